package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** How much of some runs a page can hold, and which part to offer in place of one that is too large. */
record PageLimits(List<PageRun> runs, Optional<Difference> difference, GameFacts facts) {
    static final int MOST_TURNS = 100_000;

    /** A contest's board has at most 400 sharks with three events a turn, so its 1000 turns always fit. */
    private static final int MOST_EVENTS = 2_000_000;

    /** An offer stays well under the limit, so that its page is written and opened quickly. */
    private static final int OFFERED_EVENTS = 300_000;

    private static final int OFFERED_SIDE = 20;

    /** Offered with a window, of a board that may not have been played. */
    static final int OFFERED_TURNS = 400;

    private static final int TURNS_BEFORE_DIFFERENCE = 10;

    /**
     * Checks that a page can hold a range.
     *
     * @throws IllegalArgumentException if it cannot; the message names a part that it can hold
     */
    void check(PageRange range) throws IOException {
        if (range.isTooWide() || lastTurnWithin(range, MOST_EVENTS) < range.to()) {
            throw refusal(range);
        }
    }

    private IllegalArgumentException refusal(PageRange range) throws IOException {
        PageRange offer = offer(range);
        String turns = "--from " + offer.from() + " --to " + offer.to();
        if (!range.isTooWide()) {
            String end = runs.stream().anyMatch(PageRun::isUnfinished) ? "" : Messages.get("view.orEnd", range.to());
            return new IllegalArgumentException(Messages.get("view.tooLong", MOST_EVENTS, MOST_TURNS, turns) + end);
        }
        Window part = offer.window();
        String options =
                "--window " + part.row() + "," + part.col() + "," + part.height() + "," + part.width() + " " + turns;
        return new IllegalArgumentException(Messages.get(
                "view.tooWide", range.window().height(), range.window().width(), PageRange.LONGEST_SIDE, options));
    }

    /** A part that is allowed. It has the first difference, if the range has it. */
    private PageRange offer(PageRange range) throws IOException {
        Optional<Difference> wanted =
                difference.filter(found -> found.turn() >= range.from() && found.turn() <= range.to());
        Window window = range.isTooWide() ? windowOn(wanted, range) : range.window();
        int turn = wanted.map(Difference::turn).orElse(range.from());
        PageRange offer = range;
        for (int from : new int[] {range.from(), Math.max(turn - TURNS_BEFORE_DIFFERENCE, range.from()), turn}) {
            int to = range.isTooWide() ? Math.min(from + OFFERED_TURNS, range.to()) : range.to();
            offer = new PageRange(from, lastTurnWithin(new PageRange(from, to, window), OFFERED_EVENTS), window);
            if (offer.to() >= turn) {
                break;
            }
        }
        return offer;
    }

    /** Around a cell that differs, or else around the first piece. */
    private Window windowOn(Optional<Difference> wanted, PageRange range) throws IOException {
        Replay replay = runs.get(0).replay();
        Board board = replay.header().scenario().board();
        int cell = wanted.map(found -> found.differingCells().nextSetBit(0)).orElse(WorldView.NO_CELL);
        WorldView world = replay.cursorAt(wanted.map(Difference::turn).orElse(range.from()) + 1)
                .world();
        for (Layer layer : replay.header().layers(facts).layers()) {
            if (cell == WorldView.NO_CELL && layer instanceof Pieces pieces) {
                cell = world.pieceCell(pieces, world.nextPiece(pieces, 0));
            }
        }
        int height = Math.min(OFFERED_SIDE, board.rows());
        int width = Math.min(OFFERED_SIDE, board.columns());
        int row = cell == WorldView.NO_CELL ? range.window().row() : cell / board.columns() - height / 2;
        int col = cell == WorldView.NO_CELL ? range.window().col() : cell % board.columns() - width / 2;
        return new Window(
                Math.max(Math.min(row, board.rows() - height), 0),
                Math.max(Math.min(col, board.columns() - width), 0),
                height,
                width);
    }

    /** The last turn of the range up to which no run has too many turns, or more than so many events in the window. */
    private int lastTurnWithin(PageRange range, int mostEvents) throws IOException {
        int last = range.to();
        for (PageRun run : runs) {
            Cursor cursor = run.replay().cursorAt(range.from());
            WorldView world = cursor.world();
            TurnEvents events = new TurnEvents(world.size());
            for (long count = 0; world.turn() < last && cursor.advance(events); events.reset(0)) {
                count += range.window().eventsWithin(events, world).length;
                if (count > mostEvents || world.turn() - range.from() >= MOST_TURNS) {
                    // A page has at least one turn, however large.
                    last = Math.max(world.turn() - 1, range.from());
                }
            }
        }
        return last;
    }
}
