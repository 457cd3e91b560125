package io.sharkreplay.cli.command;

import io.sharkreplay.cli.check.CheckCsv;
import io.sharkreplay.cli.check.CheckJson;
import io.sharkreplay.cli.check.CheckText;
import io.sharkreplay.cli.check.ClassResults;
import io.sharkreplay.cli.check.FailurePage;
import io.sharkreplay.cli.check.ReportFolder;
import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.options.CaseBudget;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.GivenBoards;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.Judge;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark check}: on which board, at which turn and by which rule a solution goes wrong. */
final class CheckCommand extends Subcommand {

    private static final Duration STANDARD_TIME_LIMIT = Duration.ofSeconds(2);

    /** A fast solution need not be kept waiting for the whole time. */
    private static final int STANDARD_CASES = 3000;

    @Parameters(index = "0", paramLabel = "GAME", descriptionKey = "gameName")
    String gameName;

    @Parameters(index = "1..*", paramLabel = "SOLUTION", descriptionKey = "solutions")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "S", order = 1)
    @Nullable
    Long seed;

    @Option(names = "--cases", paramLabel = "N", order = 2)
    @Nullable
    Integer cases;

    @Option(names = "--time", paramLabel = "TIME", order = 3)
    @Nullable
    Duration time;

    @Option(names = "--out", paramLabel = "DIR", order = 4)
    Path out = Path.of("shark-failures");

    @Option(names = "--hint", order = 5)
    boolean hint;

    @Option(names = "--csv", paramLabel = "FILE", order = 6)
    @Nullable
    Path csv;

    @Option(names = "--input", paramLabel = "FILE", order = 7, descriptionKey = "checkInput")
    @Nullable
    Path input;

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
        Game game = catalog.game(gameName);
        List<Solution> solutions = solutions(game);
        CheckPlan plan = plan(solutions.size(), game, catalog, terminal);
        OutputFile table = csv == null ? null : CheckCsv.prepare(csv, solutions);
        ReportFolder folder = reports == null ? null : new ReportFolder(reports, solutions);
        Judge judge = new Judge(catalog, game, plan);
        CheckText text = new CheckText(terminal, catalog, game, plan);
        ClassResults results = new ClassResults();
        for (Solution solution : solutions) {
            CheckReport report;
            try {
                report = Progress.during(terminal, gauge(solution, judge), () -> judge.check(solution));
            } catch (InterruptedIOException stoppedByCtrlC) {
                return ExitCode.BAD_INPUT;
            } catch (IOException e) {
                results.addUnchecked(solution, ErrorMessages.describe(e));
                terminal.error(ErrorMessages.describe(e));
                continue;
            }
            results.add(report);
            Map<SolutionFailure, Path> pages = writePages(report, solutions, plan, catalog, game, terminal);
            print(report, solutions.size() == 1, plan, pages, text, terminal);
        }
        if (!json && solutions.size() > 1) {
            text.printSummary(results);
        }
        if (table != null) {
            CheckCsv.write(table, results, plan.seed());
        }
        if (folder != null) {
            terminal.note(Messages.get(
                    "report.wrote",
                    Style.printable(folder.write(results, catalog, game, plan).toString())));
        }
        if (!results.unchecked().isEmpty()) {
            return ExitCode.BAD_INPUT;
        }
        return results.reports().stream().allMatch(CheckReport::passed) ? ExitCode.FINE : ExitCode.DIFFERENT;
    }

    private List<Solution> solutions(Game game) throws IOException {
        if (!paths.isEmpty()) {
            for (Path path : programOptions.command == null ? paths : List.<Path>of()) {
                GivenBoards.refuseAsSolution(path, game);
            }
            return SolutionFiles.expand(paths, programOptions.command != null, out).stream()
                    .map(programOptions::solution)
                    .toList();
        }
        if (programOptions.command == null) {
            throw new UsageException("cli.missingArgument", "SOLUTION");
        }
        return List.of(programOptions.solution(null));
    }

    private CheckPlan plan(int solutions, Game game, Catalog catalog, Terminal terminal)
            throws IOException, InputException {

        // In a class, those who pass get no more cases than those who fail.
        CaseBudget budget =
                CaseBudget.of(cases, time, input != null, solutions > 1 ? CheckPlan.ONE_ROUND : STANDARD_CASES);
        int turnLimit = maxTurns == null
                ? game.turnLimit()
                : Converters.inRange("--max-turns", maxTurns, 0, CaseGenerator.MOST_TURNS);
        return new CheckPlan(
                Converters.seed(seed),
                budget.cases(),
                budget.time(),
                programOptions.timeLimitOr(STANDARD_TIME_LIMIT),
                out,
                hint,
                programOptions.settings(),
                turnLimit,
                input == null ? List.of() : GivenBoards.read(input, game, catalog, turnLimit, terminal));
    }

    /** A page is an extra: one that cannot be made, as of a saved board that is too large, must not cost the report. */
    private static Map<SolutionFailure, Path> writePages(
            CheckReport report,
            List<Solution> solutions,
            CheckPlan plan,
            Catalog catalog,
            Game game,
            Terminal terminal) {
        Map<SolutionFailure, Path> pages = new HashMap<>();
        for (SolutionFailure failure : report.failures()) {
            Optional<FailurePage> page = FailurePage.of(failure, plan);
            try {
                if (page.isPresent()) {
                    pages.put(
                            failure,
                            page.get().among(solutions, report.solution()).write(report, catalog, game));
                }
            } catch (IOException | IllegalArgumentException e) {
                terminal.warn(ErrorMessages.describe(e));
            }
        }
        return pages;
    }

    private void print(
            CheckReport report,
            boolean inFull,
            CheckPlan plan,
            Map<SolutionFailure, Path> pages,
            CheckText text,
            Terminal terminal)
            throws IOException {
        if (json) {
            CheckJson.write(report, plan, pages, terminal);
        } else if (inFull) {
            text.printInFull(report);
        } else {
            text.printLine(report);
        }
        report.warnings().forEach(warning -> terminal.warn(report.solution().name() + ": " + warning.text()));
        terminal.flush();
    }

    private static Progress.Gauge gauge(Solution solution, Judge judge) {
        String name = Style.printable(
                solution.file().map(file -> String.valueOf(file.getFileName())).orElse("--command"));
        return () -> Progress.State.counting(judge.runsSoFar(), Messages.get("check.progress", name));
    }
}
