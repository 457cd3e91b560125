package io.sharkreplay.cli.check;

import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The terminal report of a class: a line for each solution, and then a summary. */
public record ClassText(Terminal terminal, CheckSetup setup) {
    public void printLine(CheckReport report) {
        Style style = terminal.style();
        String result = report.passed()
                ? Messages.get("check.caseCount", report.cases())
                : report.failures().stream()
                        .map(failure -> label(failure, report))
                        .collect(joining("; "));
        terminal.println((report.passed() ? style.good("PASS") : style.bad("FAIL")) + "  "
                + Style.printable(report.solution().name()) + "  " + style.dim(result));
    }

    public void printSummary(ClassResults results) {
        terminal.println("\n" + terminal.style().bold(results.summary(setup)));
        List<Map.Entry<String, List<FailureWords>>> groups = results.groups(setup);
        groups.forEach(group -> printGroup(
                group.getKey(),
                group.getValue().stream()
                        .map(words -> words.name()
                                + words.failure()
                                        .example()
                                        .map(example -> "  " + example.input())
                                        .orElse(""))));
        printGroup(
                Messages.get("check.unchecked"),
                results.unchecked().keySet().stream().map(Solution::name));
        printGroup(
                Messages.get("check.noFailure"),
                results.passed().stream().map(report -> report.solution().name()));
        if (!groups.isEmpty()) {
            terminal.println("\n"
                    + Messages.get(
                            "check.summaryNext", setup.game().id(), setup.plan().seed()));
        }
    }

    private void printGroup(String heading, Stream<String> members) {
        List<String> lines =
                members.map(member -> "  " + Style.printable(member)).toList();
        if (!lines.isEmpty()) {
            terminal.println("\n" + terminal.style().bold(heading + " (" + lines.size() + ")"));
            lines.forEach(terminal::println);
        }
    }

    private String label(SolutionFailure failure, CheckReport report) {
        return new FailureWords(failure, report.solution(), setup).kind()
                + failure.causeName()
                        .or(() -> failure.rule().map(BrokenRule::id))
                        .map(name -> " (" + Style.printable(name) + ")")
                        .orElse("");
    }
}
