package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.stream.Stream;

/**
 * A number for each cell: in rows of columns, or in one list row after row.
 *
 * @param base the index of the first row and column
 */
record GridVariable(VariablePath path, int base) {
    static List<GridVariable> allAt(Viewpoint viewpoint) {
        return Stream.concat(
                        viewpoint.pathsWith(2).stream()
                                .flatMap(path -> Stream.of(new GridVariable(path, 0), new GridVariable(path, 1))),
                        viewpoint.pathsWith(1).stream().map(path -> new GridVariable(path, 0)))
                .toList();
    }

    /** The cell in this row and column as a program counts them, or {@link WorldView#NO_CELL} off the board. */
    static int cell(long row, long col, int base, Board board) {
        boolean isOnBoard = Math.min(row, col) >= base && row < board.rows() + base && col < board.columns() + base;
        return isOnBoard ? (int) ((row - base) * board.columns() + col - base) : WorldView.NO_CELL;
    }

    /** The cell with this number, or {@link WorldView#NO_CELL} off the board. */
    static int cell(int number, Board board) {
        return number >= 0 && number < board.cellCount() ? number : WorldView.NO_CELL;
    }

    int at(Value scope, int cell, Board board) {
        return path.openIndexes() == 1
                ? path.read(scope, cell)
                : path.read(scope, cell / board.columns() + base, cell % board.columns() + base);
    }
}
