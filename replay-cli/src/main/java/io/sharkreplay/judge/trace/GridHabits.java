package io.sharkreplay.judge.trace;

import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Removes from a program's grids two differences that correct programs show too: a value that goes on falling below zero,
 * and what is left on a cell that the rules empty under a piece, if the answer does not count that grid.
 */
public final class GridHabits {
    private final ReferenceRun right;
    private final Set<Layer> uncounted;
    private final List<Layer> pieces;

    public GridHabits(LayeredRules rules, ReferenceRun right) {
        this.right = right;
        List<Layer> layers = right.board().schema().layers();
        pieces = layers.stream().filter(Pieces.class::isInstance).toList();
        uncounted = layers.stream()
                .filter(layer -> layer instanceof Grid && !pieces.isEmpty() && rules.answerIgnores(right, layer))
                .collect(Collectors.toSet());
    }

    /** The states of one layer without those habits. The first belongs to this moment, and each other to one step later. */
    public List<LayerState> removedFrom(List<LayerState> states, int firstMoment) {
        if (states.isEmpty() || !(states.get(0).layer() instanceof Grid grid)) {
            return states;
        }
        int[] leftBehind = new int[right.board().cellCount()];
        List<LayerState> cleaned = new ArrayList<>();
        int before = 0;
        for (LayerState state : states) {
            int moment = firstMoment + cleaned.size() * right.phases();
            LayerState expected = right.at(moment, grid);
            int[] values = state.values();
            for (int cell = 0; cell < values.length; cell++) {
                values[cell] -= leftBehind[cell];
                if (expected.get(cell) == 0 && values[cell] < 0) {
                    values[cell] = 0;
                } else if (expected.get(cell) == 0
                        && values[cell] > 0
                        && uncounted.contains(grid)
                        && values[cell] <= right.at(before, grid).get(cell)
                        && hasPieceOn(cell, moment)) {
                    leftBehind[cell] += values[cell];
                    values[cell] = 0;
                }
            }
            cleaned.add(new LayerState(grid, values));
            before = moment;
        }
        return cleaned;
    }

    /** At the end of the last whole step, since a piece may have moved on by this moment. */
    private boolean hasPieceOn(int cell, int moment) {
        return pieces.stream()
                .flatMap(layer -> right.afterStep(moment / right.phases(), layer).rows().stream())
                .anyMatch(row -> row[LayerState.CELL] == cell);
    }
}
