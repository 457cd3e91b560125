package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Grid;
import java.util.List;
import java.util.Optional;

/**
 * A grid in rows of columns, in one list row after row, or in a map. A cell that holds no number counts as 0.
 *
 * @param base the index of the first row and column, which is the width of a wall
 */
record GridReading(Grid layer, VariablePath path, int base) implements Reading {
    @Override
    public Optional<LayerState> read(Value scope, Board board) {
        if (!path.isIn(scope)) {
            return Optional.empty();
        }
        int[] values = new int[board.cellCount()];
        for (int cell = 0; cell < values.length; cell++) {
            Value value = path.follow(scope, keyOf(cell, board));
            if (value.isCut()) {
                return Optional.empty();
            }
            values[cell] = value.number() == Value.NO_NUMBER ? 0 : value.number();
        }
        return Optional.of(new LayerState(layer, values));
    }

    /** Whether the variables have at least three quarters of the values other than 0 that a sample has. */
    boolean resembles(Sample sample) {
        int filled = 0;
        int matched = 0;
        for (int cell = 0; cell < sample.expected().size(); cell++) {
            if (sample.expected().get(cell) != 0) {
                filled++;
                matched +=
                        path.follow(sample.scope(), keyOf(cell, sample.board())).number()
                                        == sample.expected().get(cell)
                                ? 1
                                : 0;
            }
        }
        return filled > 0 && 4 * matched >= 3 * filled;
    }

    private int[] keyOf(int cell, Board board) {
        return path.opens() == 1
                ? new int[] {cell}
                : new int[] {cell / board.columns() + base, cell % board.columns() + base};
    }

    @Override
    public List<VariablePath> variables() {
        return List.of(path);
    }

    @Override
    public List<Object> partsAt(int cell, Value scope, Board board) {
        return path.filled(keyOf(cell, board));
    }

    @Override
    public boolean isGrid() {
        return true;
    }
}
