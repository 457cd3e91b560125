package io.sharkreplay.cli.command;

import io.sharkreplay.cli.compare.CompareJson;
import io.sharkreplay.cli.compare.CompareOutput;
import io.sharkreplay.cli.compare.CompareText;
import io.sharkreplay.cli.compare.EntrantNames;
import io.sharkreplay.cli.compare.ExamplePage;
import io.sharkreplay.cli.files.FolderFiles;
import io.sharkreplay.cli.options.CaseBudget;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Case;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.ComparePlan;
import io.sharkreplay.judge.compare.CompareReport;
import io.sharkreplay.judge.compare.Comparer;
import io.sharkreplay.judge.compare.Entrant;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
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

    private static final Duration STANDARD_TIME_LIMIT = Duration.ofSeconds(2);

    @Parameters(index = "0", paramLabel = "GAME", descriptionKey = "gameName")
    String gameName;

    @Parameters(index = "1", paramLabel = "A", descriptionKey = "entrant")
    String nameA;

    @Parameters(index = "2", paramLabel = "B", descriptionKey = "otherEntrant")
    String nameB;

    @Option(names = "--seed", paramLabel = "S", order = 1)
    @Nullable
    Long seed;

    @Option(names = "--cases", paramLabel = "N", order = 2, descriptionKey = "compareCases")
    @Nullable
    Integer cases;

    @Option(names = "--time", paramLabel = "TIME", order = 3, descriptionKey = "compareTime")
    @Nullable
    Duration time;

    @Option(names = "--input", paramLabel = "FILE|FOLDER", order = 4, descriptionKey = "compareInput")
    List<Path> inputs = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", order = 5, descriptionKey = "compareOut")
    Path out = Path.of("shark-differences");

    @Option(names = "--strict", order = 6)
    boolean strict;

    @Mixin
    ProgramOptions programOptions = new ProgramOptions();

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException, InputException {
        Catalog catalog = catalogOption.load();
        Game game = catalog.game(gameName);
        EntrantNames names = new EntrantNames(catalog, game, programOptions);
        Entrant a = names.resolve(nameA);
        Entrant b = names.resolve(nameB);
        CaseBudget budget = CaseBudget.of(cases, time, !inputs.isEmpty(), STANDARD_CASES);
        checkOptions(a instanceof Entrant.ProgramEntrant || b instanceof Entrant.ProgramEntrant);
        List<String> origins = new ArrayList<>();
        List<Scenario> boards = new ArrayList<>();
        for (Path input : FolderFiles.expand(inputs, FolderFiles.BOARD)) {
            for (Case board : RunOptions.read(input, List.of(game), terminal)) {
                origins.add(RunOptions.nameOf(input) + ":" + board.line());
                boards.add(board.scenario());
            }
        }
        ComparePlan plan = plan(boards, budget);
        Comparer comparer = new Comparer(catalog, game, plan);
        CompareReport report = Progress.during(
                terminal,
                () -> Progress.State.counting(comparer.casesSoFar(), Messages.get("compare.progress")),
                () -> comparer.compare(a, b));
        Optional<Path> page = report.example().flatMap(example -> ExamplePage.write(example, catalog, terminal));
        print(new CompareOutput(game, a, b, plan, origins, report, page), catalog, terminal);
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

    private ComparePlan plan(List<Scenario> ownBoards, CaseBudget budget) {
        return new ComparePlan(
                ownBoards,
                Converters.seed(seed),
                budget.cases(),
                ownBoards.isEmpty() ? budget.time() : Optional.empty(),
                programOptions.timeLimitOr(STANDARD_TIME_LIMIT),
                strict,
                out,
                programOptions.settings());
    }

    private void print(CompareOutput output, Catalog catalog, Terminal terminal) throws IOException {
        if (json) {
            CompareJson.write(output, terminal);
        } else {
            new CompareText(terminal, catalog, output).print();
        }
        if (output.report().unsteady() > 0) {
            terminal.warn(Messages.get("compare.unsteady", output.report().unsteady()));
        }
    }
}
