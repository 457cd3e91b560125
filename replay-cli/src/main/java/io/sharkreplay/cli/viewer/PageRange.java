package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import org.jspecify.annotations.Nullable;

/**
 * The turns and the cells that a page shows.
 *
 * @param from the first turn
 * @param to the last turn, which may lie past the end of a run
 * @param window the cells, all of them on the board
 */
public record PageRange(int from, int to, Window window) {
    /** The largest board of a contest. With more rows or columns, a cell is only a few pixels. */
    static final int LONGEST_SIDE = 100;

    /**
     * The part that was asked for; without a window, the whole board.
     *
     * @throws IllegalArgumentException if the window is off the board
     */
    public static PageRange of(int from, int to, @Nullable Window asked, Board board) {
        return new PageRange(from, to, asked == null ? Window.whole(board) : asked.clippedTo(board));
    }

    boolean isTooWide() {
        return Math.max(window.height(), window.width()) > LONGEST_SIDE;
    }

    /** The same part, of runs that have no turn after this one. */
    PageRange endingBy(int lastTurn) {
        if (from > lastTurn) {
            throw new IllegalArgumentException(Messages.get("input.outOfRange", "--from", from, 0, lastTurn));
        }
        return new PageRange(from, Math.min(to, lastTurn), window);
    }
}
