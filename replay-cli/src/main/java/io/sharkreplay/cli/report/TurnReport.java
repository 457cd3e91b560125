package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One turn of one run: the board after it, and its events. */
public record TurnReport(Terminal terminal, RunHeader run, GameFacts facts) {
    private static final Set<EventType> DEPARTURES = Set.of(
            EventType.EVICTED, EventType.CAUGHT, EventType.SHARK_EATEN, EventType.VANISHED, EventType.PIECE_TAKEN);

    /** Prints the turn. The cells that these reasons for the answer name are in brackets. */
    public void print(int lastTurn, WorldView world, TurnEvents events, Window window, List<Reason> forAnswer) {
        Style style = terminal.style();
        String title = style.bold(Messages.get("cli.turnOf", world.turn(), lastTurn)) + "  " + RunText.solver(run);
        if (world.board().schema().isEmpty() && !facts.hasOneShark()) {
            title += "  "
                    + Messages.get(
                            "cli.sharksLeft", world.sharksLeft(), world.board().sharkCount());
        }
        terminal.println(title + "\n");
        boardLines(run, world, window, cellsOf(forAnswer), new Notation(style, facts, 0))
                .forEach(terminal::println);

        int[] shown = window.eventsWithin(events, world);
        long phases = IntStream.of(shown)
                .filter(i -> events.type(i) == EventType.PHASE_BEGAN)
                .count();
        terminal.println("\n"
                + style.bold(
                        shown.length == events.size()
                                ? Messages.get("cli.events")
                                : Messages.get("cli.eventsInWindow", shown.length - phases, events.size() - phases)));
        new EventText(run, facts).list(events, shown).forEach(terminal::println);
    }

    /** A run's last board, with the cells that the reasons for its answer name in brackets, and the legend. */
    public static List<String> answerLines(RunHeader run, WorldView world, List<Reason> forAnswer, Notation notation) {
        BitSet cells = cellsOf(forAnswer);
        return boardLines(run, world, Window.around(Math.max(cells.nextSetBit(0), 0), world.board()), cells, notation);
    }

    /** The part of a large board to show: around the answer's cells, a piece that leaves, the first piece, or the first event. */
    public Window window(WorldView world, TurnEvents events, List<Reason> forAnswer) {
        int focus = cellsOf(forAnswer).nextSetBit(0);
        for (int i = 0; focus < 0 && i < events.size(); i++) {
            focus = DEPARTURES.contains(events.type(i)) ? Window.placeOf(events, i, world) : focus;
        }
        focus = focus < 0 ? firstPiece(world, SharkGames.drawnLayers(run, facts)) : focus;
        for (int i = 0; focus < 0 && i < events.size(); i++) {
            focus = events.cell(i);
        }
        return Window.around(Math.max(focus, 0), world.board());
    }

    /** The cell of the first piece in the topmost layer that has one, or {@link WorldView#NO_CELL}. */
    static int firstPiece(WorldView world, Schema schema) {
        int cell = WorldView.NO_CELL;
        for (Layer layer : schema.layers()) {
            if (layer instanceof Pieces pieces && world.nextPiece(pieces, 0) != 0) {
                cell = world.pieceCell(pieces, world.nextPiece(pieces, 0));
            }
        }
        return cell;
    }

    private static List<String> boardLines(
            RunHeader run, WorldView world, Window window, BitSet forAnswer, Notation notation) {
        BoardPicture picture = new BoardPicture(run, world, window, forAnswer, notation);
        List<String> lines = new ArrayList<>(picture.lines());
        lines.add("");
        if (!forAnswer.isEmpty()) {
            lines.add(notation.style().dim(Messages.get("cli.legend.answer", forAnswer.cardinality())));
        }
        lines.addAll(BoardPicture.notes(picture));
        return lines;
    }

    private static BitSet cellsOf(List<Reason> reasons) {
        BitSet cells = new BitSet();
        for (Reason reason : reasons) {
            reason.cells().forEach(cells::set);
        }
        return cells;
    }
}
