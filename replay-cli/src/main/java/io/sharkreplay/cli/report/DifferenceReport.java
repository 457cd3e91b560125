package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where two runs part, in parts that a command puts together. */
public final class DifferenceReport {
    private final Terminal terminal;
    private final Notation notation;
    private final String nameA;
    private final String nameB;
    private final @Nullable Window asked;

    /** Without a window, a large board is cropped around the first cell that differs. */
    public DifferenceReport(Terminal terminal, GameFacts facts, String nameA, String nameB, @Nullable Window asked) {
        this(terminal, new Notation(terminal.style(), facts, 0), nameA, nameB, asked);
    }

    public DifferenceReport(Terminal terminal, Notation notation, String nameA, String nameB, @Nullable Window asked) {
        this.notation = notation;
        this.terminal = terminal;
        this.nameA = nameA;
        this.nameB = nameB;
        this.asked = asked;
    }

    /** How runs A and B compare, in a sentence. {@code everyEvent} is false if either is a trace. */
    public static String headline(Comparison comparison, boolean everyEvent, GameFacts facts) {
        return switch (comparison.verdict()) {
            case IDENTICAL -> Messages.get("cli.identical");
            case EQUIVALENT ->
                Messages.get(
                        everyEvent ? "cli.equivalent." + facts.step() : "cli.equivalentAsObserved",
                        comparison.firstDetour().orElse(0));
            case DIFFERENT -> headline(comparison, "A", "B");
        };
    }

    /** How two different runs with these names part, in a sentence. */
    public static String headline(Comparison comparison, String nameA, String nameB) {
        Difference difference = comparison.difference().orElseThrow();
        Ending endA = comparison.outcomeA().ending();
        Ending endB = comparison.outcomeB().ending();
        String earlyA = Messages.get(
                "difference.early." + endA, nameA, difference.worldA().turn(), nameB);
        String earlyB = Messages.get(
                "difference.early." + endB, nameB, difference.worldB().turn(), nameA);
        return switch (difference.kind()) {
            case EVENTS, STATE -> Messages.get("cli.partAt", difference.turn());
            case A_STOPS_EARLIER -> earlyA;
            case B_STOPS_EARLIER -> earlyB;
            case OUTCOME -> {
                if (endA.hasAnswer() && endB.hasAnswer()) {
                    yield Messages.get("cli.answersDiffer", difference.turn());
                }
                yield endB.hasAnswer() || endA.isCutShort() ? earlyA : earlyB;
            }
        };
    }

    /** The board at the last shared meal, or at the start: where the differing choice was made. */
    public void printLastAgreement(Difference difference, Replay either) throws IOException {
        WorldView world = either.worldAt(difference.lastSharedTurn().orElse(0));
        boolean shared = difference.lastSharedTurn().isPresent();
        terminal.println("\n"
                + terminal.style()
                        .bold(Messages.get(shared ? "cli.lastSharedMeal" : "cli.noSharedMeal", world.turn())));
        if (shared) {
            notation.recount(EventText.list(
                            either.eventsAt(world.turn()).stream()
                                    .filter(event -> either.header().decisive().contains(EventType.of(event)))
                                    .toList(),
                            notation.facts()))
                    .forEach(terminal::println);
        }
        Window window = window(difference, difference.differingCells());
        new BoardPicture(either.header(), world, window, new BitSet(), notation)
                .lines()
                .forEach(terminal::println);
    }

    /** The events that only one side has, and both boards with the differing cells marked. */
    public void printSides(Difference difference) {
        if (!difference.onlyInA().isEmpty() || !difference.onlyInB().isEmpty()) {
            terminal.println("");
            printEvents(nameA, difference.turn(), difference.onlyInA());
            printEvents(nameB, difference.turn(), difference.onlyInB());
        }
        BitSet marked = difference.differingCells();
        Window window = window(difference, marked);
        BoardPicture a = new BoardPicture(difference.headerA(), difference.worldA(), window, marked, notation);
        BoardPicture b = new BoardPicture(difference.headerB(), difference.worldB(), window, marked, notation);
        terminal.println("");
        BoardPicture.pair(
                        title(nameA, difference.worldA()),
                        a,
                        title(nameB, difference.worldB()),
                        b,
                        terminal.device().columns())
                .forEach(terminal::println);
        terminal.println("");
        if (!marked.isEmpty()) {
            terminal.println(terminal.style().dim(Messages.get("cli.legend.marked", marked.cardinality())));
        }
        BoardPicture.notes(a, b).forEach(terminal::println);
    }

    private void printEvents(String name, int turn, List<Event> events) {
        terminal.println(terminal.style().bold(Messages.get("cli.onlyIn", name, turn)));
        notation.recount(EventText.list(events, notation.facts())).forEach(terminal::println);
    }

    private Window window(Difference difference, BitSet marked) {
        WorldView world = difference.worldA();
        if (asked != null) {
            return asked.clippedTo(world.board());
        }
        int firstShark = world.sharksLeft() == 0 ? 0 : world.sharkCell(world.nextShark(0));
        return Window.around(
                marked.isEmpty() || marked.get(firstShark) ? firstShark : marked.nextSetBit(0), world.board());
    }

    private static String title(String name, WorldView world) {
        return Messages.get("cli.afterTurn", name, world.turn());
    }
}
