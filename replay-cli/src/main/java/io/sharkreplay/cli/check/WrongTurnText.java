package io.sharkreplay.cli.check;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.BoardPicture;
import io.sharkreplay.cli.report.DifferenceReport;
import io.sharkreplay.cli.report.Notation;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;

/** The boards of a failure's first wrong turn: the one before it, both after it, and the rules' reasons. */
final class WrongTurnText {
    private final Terminal terminal;
    private final Catalog catalog;

    WrongTurnText(Terminal terminal, Catalog catalog) {
        this.terminal = terminal;
        this.catalog = catalog;
    }

    /** Where no replay can hold the wrong turn, the wrong run ends before it, although the program does not. */
    void print(Path referenceReplay, SolutionFailure.WrongRun wrongRun, int base, boolean lacksTheTurn)
            throws IOException {
        try (Replay right = Replay.open(referenceReplay);
                Replay wrong = Replay.open(wrongRun.replay())) {
            Comparison comparison = Differ.compare(right.cursor(), wrong.cursor());
            Difference difference = comparison.difference().orElseThrow();
            Notation notation = new Notation(terminal.style(), catalog.facts(right.header()), base);
            String rightName = Messages.get("check.rightRun");
            String wrongName = wrongRun.isOwn()
                    ? Messages.get("check.yourRun")
                    : Style.printable(wrong.header().solver());
            boolean byMeals = notation.facts().step() == GameFacts.Step.MEAL;
            World before = right.worldAt(
                    byMeals
                            ? difference.lastSharedTurn().orElse(0)
                            : Math.max(Math.min(difference.turn() - 1, right.lastTurn()), 0));
            Window window = window(difference, before, byMeals);
            DifferenceReport report = new DifferenceReport(terminal, notation, rightName, wrongName, window);

            if (lacksTheTurn && !byMeals) {
                printBefore(right, before, window, notation);
                return;
            }
            if (difference.kind() != Difference.Kind.EVENTS && difference.kind() != Difference.Kind.STATE) {
                terminal.println("\n" + DifferenceReport.headline(comparison, rightName, wrongName));
            } else if (!byMeals && difference.turn() > 0) {
                printBefore(right, before, window, notation);
            }
            if (byMeals && difference.kind() != Difference.Kind.OUTCOME) {
                report.printLastAgreement(difference, right);
            }
            report.printSides(difference);
            Reasons.print(notation.recount(Reasons.forDifference(catalog, right, wrong, difference)), terminal);
        }
    }

    private void printBefore(Replay right, World before, Window window, Notation notation) {
        terminal.println("\n" + terminal.style().bold(Messages.get("check.before", before.turn())));
        new BoardPicture(right.header(), before, window, new BitSet(), notation)
                .lines()
                .forEach(terminal::println);
    }

    /** The cells that differ, and those that the sharks on them came from. */
    private static Window window(Difference difference, World before, boolean withEveryShark) {
        BitSet differing = difference.differingCells();
        BitSet cells = (BitSet) differing.clone();
        for (int shark = before.nextShark(0); shark != 0; shark = before.nextShark(shark)) {
            if (withEveryShark
                    || differing.isEmpty()
                    || differing.get(difference.worldA().sharkCell(shark))) {
                cells.set(before.sharkCell(shark));
                cells.set(difference.worldA().sharkCell(shark));
                cells.set(difference.worldB().sharkCell(shark));
            }
        }
        return Window.fitting(cells, before.board());
    }
}
