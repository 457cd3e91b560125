package io.sharkreplay.cli.command;

import io.sharkreplay.cli.compare.CompareJson;
import io.sharkreplay.cli.compare.CompareOutput;
import io.sharkreplay.cli.compare.CompareText;
import io.sharkreplay.cli.compare.EntrantNames;
import io.sharkreplay.cli.compare.ExamplePage;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.GameArgument;
import io.sharkreplay.cli.options.GivenBoards;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.options.SearchOptions;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.CompareReport;
import io.sharkreplay.judge.compare.Comparer;
import io.sharkreplay.judge.compare.Entrant;
import io.sharkreplay.judge.search.SearchPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark compare}: on which of many boards two solvers or programs part. */
final class CompareCommand extends Subcommand {
    private static final int STANDARD_CASES = 5000;

    @Parameters(index = "0", arity = "0..1", paramLabel = "GAME", descriptionKey = "optionalGame")
    @Nullable
    String gameName;

    @Parameters(index = "1..*", paramLabel = "A B", hideParamSyntax = true, descriptionKey = "entrants")
    List<Path> names = new ArrayList<>();

    @Mixin
    SearchOptions searchOptions = new SearchOptions("shark-differences");

    @Option(names = "--strict", order = 6)
    boolean strict;

    @Mixin
    ProgramOptions programOptions = new ProgramOptions();

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException, InputException {
        Catalog catalog = catalogOption.load();
        GameArgument argument = GameArgument.split(catalog, gameName, names);
        EntrantNames entrants = new EntrantNames(catalog, argument, programOptions);
        Game game = entrants.game(terminal);
        Entrant a = entrants.resolve(game, 0);
        Entrant b = entrants.resolve(game, 1);
        checkOptions(a instanceof Entrant.ProgramEntrant || b instanceof Entrant.ProgramEntrant);
        GivenBoards given = searchOptions.readBoards(game, catalog, game.turnLimit(), terminal);
        SearchPlan plan = searchOptions.plan(programOptions, STANDARD_CASES, game.turnLimit(), given);
        Comparer comparer = new Comparer(catalog, game, plan, strict);
        CompareReport report = Progress.during(
                terminal,
                () -> Progress.State.counting(comparer.casesSoFar(), Messages.get("compare.progress")),
                () -> comparer.compare(a, b));
        Optional<Path> page = report.example().flatMap(example -> ExamplePage.write(example, catalog, terminal));
        CompareOutput output = new CompareOutput(game, a, b, plan, given.origins(), report, page);
        if (json) {
            CompareJson.write(output, terminal);
        } else {
            new CompareText(terminal, catalog, output).print();
        }
        if (report.unsteady() > 0) {
            terminal.warn(Messages.get("compare.unsteady", report.unsteady()));
        }
        return report.example().isPresent() ? ExitCode.DIFFERENT : ExitCode.FINE;
    }

    private void checkOptions(boolean hasProgram) {
        if (strict && hasProgram) {
            throw new UsageException("compare.strictProgram");
        }
        if (!hasProgram && (programOptions.command != null || programOptions.hasTraceSettings())) {
            throw new UsageException(
                    "compare.needsProgram", programOptions.command != null ? "--command" : "--trace-*");
        }
    }
}
