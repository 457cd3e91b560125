package io.sharkreplay.cli.compare;

import io.sharkreplay.cli.report.ComparisonReport;
import io.sharkreplay.cli.report.SituationTable;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Table;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.CompareReport;
import io.sharkreplay.judge.compare.Counterexample;
import io.sharkreplay.judge.compare.Counterexample.Account;
import io.sharkreplay.judge.compare.RunFault;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The report of {@code compare} for people. */
public final class CompareText {
    /** More would push the rest off the screen. The saved file has every line, and JSON every input. */
    private static final int MOST_LINES = 30;

    private static final String INDENT = "  ";

    private final Terminal terminal;
    private final Style style;
    private final Catalog catalog;
    private final CompareOutput output;
    private final CompareReport report;

    public CompareText(Terminal terminal, Catalog catalog, CompareOutput output) {
        this.terminal = terminal;
        this.catalog = catalog;
        this.output = output;
        style = terminal.style();
        report = output.report();
    }

    public void print() throws IOException {
        String scope = Messages.get(
                output.plan().generatesBoards() ? "compare.scope" : "compare.scopeOwn",
                output.game().title(),
                output.plan().seed());
        terminal.println(Style.printable(Messages.get(
                        "compare.names", output.a().name(), output.b().name())) + "  "
                + style.dim(Style.printable(scope)) + "\n");
        if (report.example().isPresent()) {
            printDifference(report.example().get());
        } else {
            printAgreement();
        }
    }

    private void printAgreement() {
        String key = report.byEvents() ? "compare.agree." + report.verdict() : "compare.agree.answers";
        terminal.println(style.good(Messages.get(key, report.cases(), report.equivalent())));
        if (!report.situations().isEmpty()) {
            boolean all = report.surveyed() == report.cases();
            terminal.println("\n"
                    + style.bold(Messages.get(all ? "compare.covered" : "compare.coveredSample", report.surveyed())));
            SituationTable.lines(report.situations()).forEach(terminal::println);
        }
    }

    private void printDifference(Counterexample example) throws IOException {
        terminal.println(
                style.bad(Messages.get("compare.differ", report.differing().cardinality(), report.cases())));
        printIndented(output.differingOrigins());
        int untried = output.origins().size() - report.cases();
        if (untried > 0) {
            terminal.println(Messages.get("compare.untried", untried));
        }
        String title = output.plan().generatesBoards()
                ? Messages.get("compare.shrunk")
                : Messages.get("compare.ownBoard", output.origins().get(example.position()));
        terminal.println("\n" + style.bold(Style.printable(title)));
        printIndented(
                output.game().format(example.testCase().scenario()).lines().toList());
        terminal.println("");
        printRuns(example);
        printFiles(example);
    }

    private void printRuns(Counterexample example) throws IOException {
        for (RunFault fault : example.faults()) {
            terminal.println(style.bad(Messages.get("compare.fails", fault.side())));
            printIndented(fault.text().lines().toList());
            terminal.println("");
        }
        if (example.comparison().isPresent()) {
            Path fileA = example.a().replay().orElseThrow();
            Path fileB = example.b().replay().orElseThrow();
            try (Replay a = Replay.open(fileA);
                    Replay b = Replay.open(fileB)) {
                new ComparisonReport(terminal, catalog, null)
                        .print(fileA, a, fileB, b, example.comparison().get());
            }
            terminal.println("");
        } else {
            for (Account account : example.accounts()) {
                account.result()
                        .answer()
                        .ifPresent(answer -> terminal.println(Messages.get("compare.answers", account.side(), answer)));
            }
        }
        terminal.println(Messages.get("compare.rightAnswer", example.testCase().answer()));
        for (Account account : example.accounts()) {
            account.notes().forEach(note -> terminal.println(account.side() + ": " + Style.printable(note)));
        }
    }

    private void printFiles(Counterexample example) {
        Table files = new Table().row(Messages.get("compare.file.board"), printable(example.input()));
        // Where diff's report is shown, it has named the replays.
        for (Account account : example.comparison().isPresent() ? List.<Account>of() : example.accounts()) {
            account.replay()
                    .ifPresent(file -> files.row(Messages.get("compare.file.replay", account.side()), printable(file)));
        }
        output.page().ifPresent(page -> files.row(Messages.get("compare.file.page"), printable(page)));
        terminal.println("");
        files.lines().forEach(terminal::println);
    }

    private void printIndented(List<String> lines) {
        lines.stream().limit(MOST_LINES).forEach(line -> terminal.println(INDENT + Style.printable(line)));
        if (lines.size() > MOST_LINES) {
            terminal.println(INDENT + Messages.get("compare.more", lines.size() - MOST_LINES));
        }
    }

    private static String printable(Path file) {
        return Style.printable(file.toString());
    }
}
