package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
            case EVENTS, STATE -> partAt(difference);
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

    private static String partAt(Difference difference) {
        LayerWords words = new LayerWords(difference.worldA().board().schema());
        List<String> phases = difference.phases().stream().map(words::phase).toList();
        return phases.isEmpty()
                ? Messages.get("cli.partAt", difference.turn())
                : Messages.get(
                        phases.size() == 1 ? "cli.partInPhase" : "cli.partInOneOf",
                        difference.turn(),
                        String.join(", ", phases));
    }

    /** The board at the last shared meal, or at the start: where the differing choice was made. */
    public void printLastAgreement(Difference difference, Replay either) throws IOException {
        WorldView world = either.worldAt(difference.lastSharedTurn().orElse(0));
        boolean shared = difference.lastSharedTurn().isPresent();
        terminal.println("\n"
                + terminal.style()
                        .bold(Messages.get(shared ? "cli.lastSharedMeal" : "cli.noSharedMeal", world.turn())));
        if (shared) {
            notation.recount(new EventText(either.header(), notation.facts())
                            .list(
                                    either.eventsAt(world.turn()).stream()
                                            .filter(event ->
                                                    either.header().decisive().contains(EventType.of(event)))
                                            .toList(),
                                    Optional.empty()))
                    .forEach(terminal::println);
        }
        Window window = window(difference, difference.differingCells());
        new BoardPicture(either.header(), world, window, new BitSet(), notation)
                .lines()
                .forEach(terminal::println);
    }

    /** The events that only one side has, and both boards with the differing cells marked. */
    public void printSides(Difference difference) {
        for (List<String> part : List.of(eventLines(difference), boardLines(difference))) {
            if (!part.isEmpty()) {
                terminal.println("");
                part.forEach(terminal::println);
            }
        }
    }

    /** The events that only one side has; empty if there are none. */
    public List<String> eventLines(Difference difference) {
        List<String> lines = new ArrayList<>();
        if (!difference.onlyInA().isEmpty() || !difference.onlyInB().isEmpty()) {
            lines.addAll(eventLines(nameA, difference.headerA(), difference.onlyInA(), difference));
            lines.addAll(eventLines(nameB, difference.headerB(), difference.onlyInB(), difference));
        }
        return lines;
    }

    /** Both boards with the differing cells marked, and the legend. */
    public List<String> boardLines(Difference difference) {
        BitSet marked = difference.differingCells();
        Window window = window(difference, marked);
        BoardPicture a = new BoardPicture(difference.headerA(), difference.worldA(), window, marked, notation);
        BoardPicture b = new BoardPicture(difference.headerB(), difference.worldB(), window, marked, notation);
        List<String> lines = new ArrayList<>(BoardPicture.pair(
                title(nameA, difference.worldA()),
                a,
                title(nameB, difference.worldB()),
                b,
                terminal.device().columns()));
        lines.add("");
        if (!marked.isEmpty()) {
            lines.add(terminal.style().dim(Messages.get("cli.legend.marked", marked.cardinality())));
        }
        lines.addAll(BoardPicture.notes(a, b));
        return lines;
    }

    /**
     * The smallest window with the cells that differ, and those that the numbered pieces on them came from.
     *
     * @param withEveryPiece whether all numbered pieces count, wherever they are
     */
    public static Window windowFor(Difference difference, WorldView before, boolean withEveryPiece) {
        BitSet differing = difference.differingCells();
        BitSet cells = (BitSet) differing.clone();
        for (Layer layer :
                SharkGames.drawnLayers(difference.headerA(), GameFacts.STANDARD).layers()) {
            if (!(layer instanceof Pieces pieces) || !pieces.isNumbered()) {
                continue;
            }
            for (int id = before.nextPiece(pieces, 0); id != 0; id = before.nextPiece(pieces, id)) {
                int[] places = IntStream.of(
                                before.pieceCell(pieces, id),
                                difference.worldA().pieceCell(pieces, id),
                                difference.worldB().pieceCell(pieces, id))
                        .filter(cell -> cell != WorldView.NO_CELL)
                        .toArray();
                if (withEveryPiece
                        || differing.isEmpty()
                        || IntStream.of(places).anyMatch(differing::get)) {
                    IntStream.of(places).forEach(cells::set);
                }
            }
        }
        return Window.fitting(cells, before.board());
    }

    private List<String> eventLines(String name, RunHeader run, List<Event> events, Difference difference) {
        List<String> lines =
                new ArrayList<>(List.of(terminal.style().bold(Messages.get("cli.onlyIn", name, difference.turn()))));
        lines.addAll(notation.recount(new EventText(run, notation.facts()).list(events, difference.phase())));
        return lines;
    }

    private Window window(Difference difference, BitSet marked) {
        WorldView world = difference.worldA();
        if (asked != null) {
            return asked.clippedTo(world.board());
        }
        int firstPiece = Math.max(
                TurnReport.firstPiece(world, SharkGames.drawnLayers(difference.headerA(), notation.facts())), 0);
        return Window.around(
                marked.isEmpty() || marked.get(firstPiece) ? firstPiece : marked.nextSetBit(0), world.board());
    }

    private static String title(String name, WorldView world) {
        return Messages.get("cli.afterTurn", name, world.turn());
    }
}
