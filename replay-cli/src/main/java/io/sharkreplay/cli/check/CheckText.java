package io.sharkreplay.cli.check;

import io.sharkreplay.cli.report.SituationTable;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The reports of {@code check} for people: one solution in full, or a class in a line each and a summary. */
public final class CheckText {
    private final Terminal terminal;
    private final Style style;
    private final Game game;
    private final CheckPlan plan;
    private final FailureText failureText;

    public CheckText(Terminal terminal, Catalog catalog, Game game, CheckPlan plan) {
        this.terminal = terminal;
        this.game = game;
        this.plan = plan;
        style = terminal.style();
        failureText = new FailureText(terminal, catalog, game, plan);
    }

    public void printInFull(CheckReport report) throws IOException {
        String headline =
                verdict(report) + "  " + Style.printable(report.solution().name());
        terminal.println(report.cases() == 0 ? headline : headline + "  " + style.dim(scope(report)));
        for (SolutionFailure failure : report.failures()) {
            terminal.println("");
            failureText.print(failure, report);
        }
        if (report.passed()) {
            printCoverage(report);
        }
    }

    public void printLine(CheckReport report) {
        String result = report.passed()
                ? Messages.get("check.caseCount", report.cases())
                : report.failures().stream().map(this::label).collect(Collectors.joining("; "));
        terminal.println(
                verdict(report) + "  " + Style.printable(report.solution().name()) + "  " + style.dim(result));
    }

    /** The largest group first: that is the rule to go over with the class. */
    public void printSummary(ClassResults results) {
        Map<String, List<String>> groups = new TreeMap<>();
        List<String> passed = new ArrayList<>();
        for (CheckReport report : results.reports()) {
            String name = Style.printable(report.solution().name());
            if (report.passed()) {
                passed.add(name);
            }
            for (SolutionFailure failure : report.failures()) {
                String board = failure.example()
                        .map(example -> Style.printable(example.input().toString()))
                        .orElse("");
                groups.computeIfAbsent(heading(failure), key -> new ArrayList<>())
                        .add(name + "  " + style.dim(board));
            }
        }
        int total = results.reports().size() + results.unchecked().size();
        terminal.println("\n" + style.bold(Messages.get("check.summary", passed.size(), total, plan.seed())));
        groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .forEach(group -> printGroup(group.getKey(), group.getValue()));
        printGroup(
                Messages.get("check.unchecked"),
                results.unchecked().keySet().stream()
                        .map(solution -> Style.printable(solution.name()))
                        .toList());
        printGroup(Messages.get("check.noFailure"), passed);
        if (!groups.isEmpty()) {
            terminal.println("\n" + Messages.get("check.summaryNext", game.id(), plan.seed()));
        }
    }

    private void printGroup(String heading, List<String> members) {
        if (!members.isEmpty()) {
            terminal.println("\n" + style.bold(heading + " (" + members.size() + ")"));
            members.forEach(member -> terminal.println("  " + member.stripTrailing()));
        }
    }

    private void printCoverage(CheckReport report) {
        terminal.println("\n" + Messages.get(report.isUnsteady() ? "judge.passedUnsteadily" : "check.passed"));
        if (!report.situations().isEmpty()) {
            terminal.println("\n" + style.bold(Messages.get("check.covered")));
            SituationTable.lines(report.situations()).forEach(terminal::println);
        }
        if (report.situations().containsValue(0)) {
            terminal.println("\n" + Messages.get("check.notCovered"));
        }
    }

    private String verdict(CheckReport report) {
        return report.passed() ? style.good("PASS") : style.bad("FAIL");
    }

    private String scope(CheckReport report) {
        if (!plan.givenBoards().isEmpty()) {
            return Messages.get("check.scopeGiven", Style.printable(game.title()), report.cases());
        }
        String key = report.savedCases() == 0 ? "check.scope" : "check.scopeWithSaved";
        return Messages.get(key, Style.printable(game.title()), report.cases(), plan.seed(), report.savedCases());
    }

    private String label(SolutionFailure failure) {
        return FailureText.kind(failure.kind())
                + failure.causeName()
                        .or(() -> failure.rule().map(BrokenRule::id))
                        .map(name -> " (" + Style.printable(name) + ")")
                        .orElse("");
    }

    private String heading(SolutionFailure failure) {
        String kind = FailureText.kind(failure.kind());
        boolean hasCause = failure.kind() == TrialResult.WRONG_ANSWER && !plan.hint();
        return failure.cause()
                .map(cause -> FailureText.mistake(cause.mistake()))
                .or(() -> failure.rule().map(rule -> Messages.get("check.ruleGroup", kind, rule.id(), rule.text())))
                .orElse(hasCause ? Messages.get("check.unknownGroup", kind) : kind);
    }
}
