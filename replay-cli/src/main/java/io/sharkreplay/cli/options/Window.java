package io.sharkreplay.cli.options;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** A rectangle of a board, by its top left cell and its extent. */
public record Window(int row, int col, int height, int width) {
    /** A contest's board is always shown whole. */
    private static final int LARGEST_UNCROPPED = 20;

    private static final int CROPPED_SIDE = 11;
    private static final int MARGIN = 2;

    public static Window whole(int boardSize) {
        return new Window(0, 0, boardSize, boardSize);
    }

    /** All of a small board, or the part of a large one around this cell. */
    public static Window around(int cell, int boardSize) {
        if (boardSize <= LARGEST_UNCROPPED) {
            return whole(boardSize);
        }
        return new Window(
                start(cell / boardSize, boardSize), start(cell % boardSize, boardSize), CROPPED_SIDE, CROPPED_SIDE);
    }

    /** The smallest part that has these cells and a margin, or all of a board that is hardly larger. */
    public static Window fitting(BitSet cells, int boardSize) {
        if (cells.isEmpty() || boardSize <= CROPPED_SIDE) {
            return around(0, boardSize);
        }
        IntSummaryStatistics cols = cells.stream().map(cell -> cell % boardSize).summaryStatistics();
        int top = Math.max(cells.nextSetBit(0) / boardSize - MARGIN, 0);
        int bottom = (cells.length() - 1) / boardSize + MARGIN;
        int left = Math.max(cols.getMin() - MARGIN, 0);
        Window fitting =
                new Window(top, left, bottom - top + 1, cols.getMax() + MARGIN - left + 1).clippedTo(boardSize);
        return Math.max(fitting.height, fitting.width) > LARGEST_UNCROPPED
                ? around(cells.nextSetBit(0), boardSize)
                : fitting;
    }

    private static int start(int centre, int boardSize) {
        return Math.min(Math.max(centre - CROPPED_SIDE / 2, 0), boardSize - CROPPED_SIDE);
    }

    /** The part of this window that is on the board. */
    public Window clippedTo(int boardSize) {
        if (row >= boardSize || col >= boardSize) {
            throw new IllegalArgumentException(Messages.get("cli.windowOffBoard", row, col, boardSize - 1));
        }
        return new Window(row, col, Math.min(height, boardSize - row), Math.min(width, boardSize - col));
    }

    public boolean isWhole(int boardSize) {
        return equals(whole(boardSize));
    }

    public boolean contains(int cell, int boardSize) {
        int down = cell / boardSize - row;
        int across = cell % boardSize - col;
        return down >= 0 && down < height && across >= 0 && across < width;
    }

    /** Its cells, row by row. */
    public int[] cells(int boardSize) {
        int[] cells = new int[height * width];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (row + i / width) * boardSize + col + i % width;
        }
        return cells;
    }

    /** The positions of the events that happen here. One without a cell happens where its shark is. */
    public int[] eventsWithin(TurnEvents events, WorldView world) {
        return IntStream.range(0, events.size())
                .filter(i -> contains(
                        events.cell(i) == WorldView.NO_CELL ? world.sharkCell(events.shark(i)) : events.cell(i),
                        world.size()))
                .toArray();
    }
}
