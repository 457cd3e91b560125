package io.sharkreplay.cli.check;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.BoardPicture;
import io.sharkreplay.cli.report.DifferenceReport;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;

/** The first wrong turn of a failure: the board before it, both boards after it, and the rules' reasons. */
final class WrongTurnText {
    private final Terminal terminal;
    private final Catalog catalog;

    WrongTurnText(Terminal terminal, Catalog catalog) {
        this.terminal = terminal;
        this.catalog = catalog;
    }

    void print(Path referenceReplay, SolutionFailure.WrongRun wrongRun) throws IOException {
        try (Replay right = Replay.open(referenceReplay);
                Replay wrong = Replay.open(wrongRun.replay())) {
            Difference difference =
                    Differ.compare(right.cursor(), wrong.cursor()).difference().orElseThrow();
            boolean traced = wrongRun.traceAssumptions().isPresent();
            String rightName = Messages.get("check.rightRun");
            String wrongName = traced
                    ? Messages.get("check.yourRun")
                    : Style.printable(wrong.header().solver());
            DifferenceReport report =
                    new DifferenceReport(terminal, catalog.facts(right.header()), rightName, wrongName, null);
            terminal.println("\n"
                    + terminal.style()
                            .bold(Messages.get(
                                    traced ? "check.firstTurnTraced" : "check.firstTurn", difference.turn())));
            wrongRun.traceAssumptions().ifPresent(assumed -> terminal.println("  " + assumed));
            if (difference.kind() != Difference.Kind.EVENTS && difference.kind() != Difference.Kind.STATE) {
                terminal.println("  " + DifferenceReport.headline(difference, rightName, wrongName));
            } else if (traced) {
                terminal.println("  " + Messages.get("cli.comparedOnly", RunText.aspects(difference.compared())));
            }
            printBefore(right, difference, report);
            report.printSides(difference);
            Reasons.print(Reasons.forDifference(catalog, right, wrong, difference), terminal);
        }
    }

    private void printBefore(Replay right, Difference difference, DifferenceReport report) throws IOException {
        GameFacts facts = catalog.facts(right.header());
        if (facts.step() == GameFacts.Step.MEAL) {
            report.printLastAgreement(difference, right);
        } else if (difference.turn() > 0) {
            World before = right.worldAt(difference.turn() - 1);
            Window window = Window.around(Math.max(difference.differingCells().nextSetBit(0), 0), before.size());
            terminal.println("\n" + terminal.style().bold(Messages.get("check.before", before.turn())));
            new BoardPicture(before, window, new BitSet(), terminal.style(), facts)
                    .lines()
                    .forEach(terminal::println);
        }
    }
}
