package io.sharkreplay.cli.check;

import io.sharkreplay.cli.report.SituationTable;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.Judge;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The terminal report of one solution. It prints each result as soon as the judge has it, and ends with the verdict. */
public final class CheckText implements Judge.Listener {
    /** One screen. The program's own debug output comes before the report, and does not count. */
    private static final int MOST_LINES = 45;

    private static final int MOST_DEBUG_LINES = 200;

    private final Terminal terminal;
    private final Style style;
    private final Progress progress;
    private final CheckSetup setup;
    private final Solution solution;
    private int printed;

    public CheckText(Terminal terminal, Progress progress, CheckSetup setup, Solution solution) {
        this.terminal = terminal;
        this.progress = progress;
        this.setup = setup;
        this.solution = solution;
        style = terminal.style();
    }

    public static void warn(CheckReport report, Terminal terminal) {
        report.warnings().forEach(warning -> terminal.warn(report.solution().name() + ": " + warning.text()));
    }

    @Override
    public void savedBoardsRun(int count, List<Path> failing) {
        print(List.of(
                failing.isEmpty()
                        ? style.good(Messages.get("check.fixed", count))
                        : style.bad(Messages.get(
                                "check.notFixed", Style.printable(failing.get(0).toString()), failing.size(), count)),
                ""));
    }

    @Override
    public void debugOutput(int board, List<String> lines) {
        if (lines.stream().anyMatch(line -> !line.isBlank())) {
            progress.aside(List.of(style.bold(Messages.get("check.debugOutput", board))));
            progress.aside(ReportParts.cut(
                    lines.stream().map(line -> "  " + Style.printable(line)).toList(),
                    MOST_DEBUG_LINES,
                    "compare.more"));
            progress.aside(List.of(""));
        }
    }

    @Override
    public void counterexample(SolutionFailure failure) {
        print(textOf(failure).counterexample());
    }

    /**
     * Prints the rest.
     *
     * @param pages those that were written
     * @param command checks the solution again
     */
    public void finish(CheckReport report, Map<SolutionFailure, Path> pages, String command) throws IOException {
        String verdict =
                (report.passed() ? style.good("PASS") : style.bad("FAIL")) + "  " + Style.printable(solution.name());
        List<String> ending =
                new ArrayList<>(List.of(report.cases() == 0 ? verdict : verdict + "  " + style.dim(scope(report))));
        ReportParts parts = new ReportParts();
        if (report.passed()) {
            addCoverage(report, parts);
            ending.add(Messages.get(report.isUnsteady() ? "judge.passedUnsteadily" : "check.passed"));
        } else {
            List<SolutionFailure> failures = report.pressingFailures();
            FailureText first = textOf(failures.get(0));
            first.explain(parts);
            failures.stream()
                    .skip(1)
                    .forEach(other -> parts.addApart(
                            ReportParts.Topic.OTHER_FAILURES, textOf(other).inBrief()));
            parts.addApart(ReportParts.Topic.COMMANDS, first.commands());
            Optional.ofNullable(pages.get(failures.get(0)))
                    .ifPresent(page -> ending.add(Messages.get("check.page", Style.printable(page.toString()))));
            ending.add(Messages.get("check.again", Style.printable(command)));
        }
        List<String> body =
                parts.within(MOST_LINES - printed - 1 - report.warnings().size() - ending.size());
        print(body);
        if (!report.passed() || !body.isEmpty()) {
            terminal.println("");
        }
        warn(report, terminal);
        print(ending);
    }

    private void addCoverage(CheckReport report, ReportParts parts) {
        if (!report.situations().isEmpty()) {
            parts.add(ReportParts.Topic.FINDING, List.of(style.bold(Messages.get("check.covered"))));
            parts.add(ReportParts.Topic.FINDING, SituationTable.lines(report.situations()));
        }
        if (report.situations().containsValue(0)) {
            parts.addApart(ReportParts.Topic.FINDING, List.of(Messages.get("check.notCovered")));
        }
    }

    private String scope(CheckReport report) {
        String title = Style.printable(setup.game().title());
        if (!setup.plan().generatesBoards()) {
            return Messages.get("check.scopeGiven", title, report.cases());
        }
        String key = report.savedCases() == 0 ? "check.scope" : "check.scopeWithSaved";
        return Messages.get(key, title, report.cases(), setup.plan().seed(), report.savedCases());
    }

    private FailureText textOf(SolutionFailure failure) {
        return new FailureText(new FailureWords(failure, solution, setup), terminal);
    }

    private void print(List<String> lines) {
        progress.aside(lines);
        printed += lines.size();
    }
}
