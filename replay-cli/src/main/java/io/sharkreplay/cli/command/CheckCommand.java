package io.sharkreplay.cli.command;

import io.sharkreplay.cli.check.CheckCsv;
import io.sharkreplay.cli.check.CheckJson;
import io.sharkreplay.cli.check.CheckText;
import io.sharkreplay.cli.check.ClassResults;
import io.sharkreplay.cli.check.ClassText;
import io.sharkreplay.cli.check.ReportFolder;
import io.sharkreplay.cli.check.SolutionPage;
import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.GameArgument;
import io.sharkreplay.cli.options.GivenBoards;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.options.SearchOptions;
import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.Judge;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.SearchPlan;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark check}: on which board, at which turn and by which rule a solution goes wrong. */
final class CheckCommand extends Subcommand {
    private static final String STANDARD_OUT = "shark-failures";

    /** A fast solution need not be kept waiting for the whole time. */
    private static final int STANDARD_CASES = 3000;

    @Parameters(index = "0", arity = "0..1", paramLabel = "GAME", descriptionKey = "optionalGame")
    @Nullable
    String gameName;

    @Parameters(index = "1..*", paramLabel = "SOLUTION", descriptionKey = "solutions")
    List<Path> paths = new ArrayList<>();

    @Mixin
    SearchOptions searchOptions = new SearchOptions(STANDARD_OUT);

    @Option(names = "--hint", order = 6)
    boolean hint;

    @Option(names = "--csv", paramLabel = "FILE", order = 7)
    @Nullable
    Path csv;

    @Option(names = "--max-turns", paramLabel = "N", order = 8)
    @Nullable
    Integer maxTurns;

    @Option(names = "--reports", paramLabel = "DIR", order = 9)
    @Nullable
    Path reports;

    @Mixin
    ProgramOptions programOptions = new ProgramOptions();

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException, InputException {
        Catalog catalog = catalogOption.load();
        GameArgument argument = GameArgument.split(catalog, gameName, paths);
        List<Solution> solutions = solutions(argument, catalog);
        Game game = argument.game().isPresent()
                ? argument.game().get()
                : GameArgument.guess(catalog, catalog.games(), solutions, command("GAME", argument.rest()), terminal);
        SearchPlan plan = plan(solutions.size(), game, catalog, terminal);
        OutputFile table = csv == null ? null : CheckCsv.prepare(csv, solutions);
        ReportFolder folder = reports == null ? null : new ReportFolder(reports, solutions);
        CheckSetup setup = CheckSetup.load(catalog, game, plan, hint);
        ClassResults results = new ClassResults();
        for (Solution solution : solutions) {
            try {
                results.reports().add(check(solution, solutions.size() == 1, setup, terminal));
            } catch (InterruptedIOException stoppedByCtrlC) {
                return ExitCode.BAD_INPUT;
            } catch (IOException e) {
                results.unchecked().put(solution, ErrorMessages.describe(e));
                terminal.error(ErrorMessages.describe(e));
            }
        }
        if (!json && solutions.size() > 1) {
            new ClassText(terminal, setup).printSummary(results);
        }
        if (table != null) {
            CheckCsv.write(table, results, setup);
        }
        if (folder != null) {
            terminal.note(Messages.get(
                    "report.wrote", Style.printable(folder.write(results, setup).toString())));
        }
        if (!results.unchecked().isEmpty()) {
            return ExitCode.BAD_INPUT;
        }
        return results.reports().stream().allMatch(CheckReport::passed) ? ExitCode.FINE : ExitCode.DIFFERENT;
    }

    private CheckReport check(Solution solution, boolean isAlone, CheckSetup setup, Terminal terminal)
            throws IOException {
        Judge judge = new Judge(setup);
        String note = Messages.get("check.progress", Style.printable(solution.shortName()));
        Progress progress = new Progress(terminal, () -> Progress.State.counting(judge.runsSoFar(), note));
        CheckText text = new CheckText(terminal, progress, setup, solution);
        boolean inFull = isAlone && !json;
        CheckReport report = progress.during(() -> inFull ? judge.check(solution, text) : judge.check(solution));
        Map<SolutionFailure, Path> pages = SolutionPage.writeAll(report, setup, isAlone, terminal);
        if (inFull) {
            text.finish(
                    report,
                    pages,
                    command(setup.game().id(), solution.file().stream().toList()));
        } else {
            if (json) {
                CheckJson.write(report, setup.plan(), pages, terminal);
            } else {
                new ClassText(terminal, setup).printLine(report);
            }
            CheckText.warn(report, terminal);
        }
        terminal.flush();
        return report;
    }

    private List<Solution> solutions(GameArgument argument, Catalog catalog) throws IOException {
        List<Path> files = argument.rest();
        if (files.isEmpty()) {
            if (programOptions.command == null) {
                throw new UsageException("cli.missingArgument", "SOLUTION");
            }
            return List.of(programOptions.solution(null));
        }
        if (argument.game().isEmpty() && !GameArgument.isFile(files.get(0))) {
            // This fails, with the list of games.
            catalog.game(files.get(0).toString());
        }
        for (Path file : programOptions.command == null ? files : List.<Path>of()) {
            GivenBoards.refuseAsSolution(file, argument.game().map(List::of).orElse(catalog.games()));
        }
        return SolutionFiles.expand(files, Optional.ofNullable(programOptions.command), searchOptions.out);
    }

    private SearchPlan plan(int solutions, Game game, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        int turnLimit = maxTurns == null
                ? game.turnLimit()
                : Converters.inRange("--max-turns", maxTurns, 0, CaseGenerator.MOST_TURNS);
        GivenBoards given = searchOptions.readBoards(game, catalog, turnLimit, terminal);
        // In a class, those who pass get no more cases than those who fail.
        return searchOptions.plan(
                programOptions, solutions > 1 ? SearchPlan.ONE_ROUND : STANDARD_CASES, turnLimit, given);
    }

    /** This command for these files, with the options that decide the verdict. */
    private String command(String game, List<Path> files) {
        StringJoiner line = new StringJoiner(" ").add("shark check").add(game);
        BiConsumer<String, Object> option = (name, value) -> line.add(name).add(ShellWords.quote(value.toString()));
        files.forEach(file -> line.add(ShellWords.quote(file.toString())));
        programOptions.given().forEach(option);
        searchOptions.inputs.forEach(input -> line.add("--input")
                .add(input.equals(RunOptions.STANDARD_INPUT) ? "-" : ShellWords.quote(input.toString())));
        catalogOption.jars.forEach(jar -> option.accept(CatalogOption.NAME, jar));
        if (!searchOptions.out.equals(Path.of(STANDARD_OUT))) {
            option.accept("--out", searchOptions.out);
        }
        if (maxTurns != null) {
            option.accept("--max-turns", maxTurns);
        }
        return hint ? line + " --hint" : line.toString();
    }
}
