package io.sharkreplay.cli.options;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of a board, by its top left cell and its extent. */
public record Window(int row, int col, int height, int width) {
    /** A contest's board is always shown whole. */
    private static final int LARGEST_UNCROPPED = 20;

    private static final int CROPPED_SIDE = 11;
    private static final int MARGIN = 2;

    public static Window whole(Board board) {
        return new Window(0, 0, board.rows(), board.columns());
    }

    /** All of a small board, or the part of a large one around this cell. */
    public static Window around(int cell, Board board) {
        int height = board.rows() <= LARGEST_UNCROPPED ? board.rows() : CROPPED_SIDE;
        int width = board.columns() <= LARGEST_UNCROPPED ? board.columns() : CROPPED_SIDE;
        return new Window(
                start(cell / board.columns(), height, board.rows()),
                start(cell % board.columns(), width, board.columns()),
                height,
                width);
    }

    /** The smallest part that has these cells and a margin, or all of a board that is hardly larger. */
    public static Window fitting(BitSet cells, Board board) {
        if (cells.isEmpty() || Math.max(board.rows(), board.columns()) <= CROPPED_SIDE) {
            return around(0, board);
        }
        IntSummaryStatistics cols =
                cells.stream().map(cell -> cell % board.columns()).summaryStatistics();
        int top = Math.max(cells.nextSetBit(0) / board.columns() - MARGIN, 0);
        int bottom = (cells.length() - 1) / board.columns() + MARGIN;
        int left = Math.max(cols.getMin() - MARGIN, 0);
        Window fitting = new Window(top, left, bottom - top + 1, cols.getMax() + MARGIN - left + 1).clippedTo(board);
        return Math.max(fitting.height, fitting.width) > LARGEST_UNCROPPED
                ? around(cells.nextSetBit(0), board)
                : fitting;
    }

    private static int start(int centre, int shown, int all) {
        return Math.min(Math.max(centre - shown / 2, 0), all - shown);
    }

    /** The part of this window that is on the board. */
    public Window clippedTo(Board board) {
        if (row >= board.rows() || col >= board.columns()) {
            throw new IllegalArgumentException(
                    Messages.get("cli.windowOffBoard", row, col, board.rows() - 1, board.columns() - 1));
        }
        return new Window(row, col, Math.min(height, board.rows() - row), Math.min(width, board.columns() - col));
    }

    /** Not by {@code equals}, whose first call on a record would take a tenth of the time of {@code inspect}. */
    public boolean isWhole(Board board) {
        return height == board.rows() && width == board.columns();
    }

    public boolean contains(int cell, Board board) {
        int down = cell / board.columns() - row;
        int across = cell % board.columns() - col;
        return down >= 0 && down < height && across >= 0 && across < width;
    }

    /** Its cells, row by row. */
    public int[] cells(Board board) {
        int[] cells = new int[height * width];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (row + i / width) * board.columns() + col + i % width;
        }
        return cells;
    }

    /** The pieces of a layer that are here, by rising id. */
    public List<Piece> pieces(WorldView world, Pieces layer) {
        List<Piece> here = new ArrayList<>();
        for (int id = world.nextPiece(layer, 0); id != 0; id = world.nextPiece(layer, id)) {
            if (contains(world.pieceCell(layer, id), world.board())) {
                here.add(world.piece(layer, id));
            }
        }
        return here;
    }

    /** The positions of the events that happen here. One that has no {@link #placeOf place} happens everywhere. */
    public int[] eventsWithin(TurnEvents events, WorldView world) {
        return IntStream.range(0, events.size())
                .filter(i -> {
                    int cell = placeOf(events, i, world);
                    return cell == WorldView.NO_CELL || contains(cell, world.board());
                })
                .toArray();
    }

    /** The cell of an event, or else that of its shark, or else {@link WorldView#NO_CELL}. */
    public static int placeOf(TurnEvents events, int index, WorldView world) {
        int cell = events.cell(index);
        return cell == WorldView.NO_CELL && events.shark(index) != 0 ? world.sharkCell(events.shark(index)) : cell;
    }
}
