package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the states of {@link SharkLayers} into the steps that a shark game's rules judge. */
final class SharkSteps {
    private SharkSteps() {}

    /** Each list has one layer, with the sharks first. */
    static List<ObservedStep> of(List<List<LayerState>> byLayer, Board board) {
        List<ObservedStep> steps = new ArrayList<>();
        for (LayerState sharks : byLayer.get(0)) {
            Map<Layer, LayerState> now = new HashMap<>();
            byLayer.stream()
                    .filter(states -> states.size() > steps.size())
                    .forEach(states -> now.put(states.get(0).layer(), states.get(steps.size())));
            ObservedStep step = new ObservedStep(
                    now.getOrDefault(SharkSubject.CLOCK, new LayerState(SharkSubject.CLOCK, steps.size() + 1))
                            .get(0),
                    byShark(sharks, LayerState.CELL, WorldView.NO_CELL, board));
            List<Attribute> attributes = ((Pieces) sharks.layer()).attributes();
            for (int i = 0; i < attributes.size(); i++) {
                step = step.with(
                        attributes.get(i).isFacing() ? Aspect.FACINGS : Aspect.SIZES,
                        byShark(sharks, LayerState.ATTRIBUTES + i, 0, board));
            }
            LayerState score = now.get(SharkLayers.SCORE);
            step = score == null ? step : step.with(Aspect.SCORE, score.get(0));
            LayerState owners = now.get(SharkLayers.SMELL_OWNER);
            LayerState turns = now.get(SharkLayers.SMELL_TURNS);
            steps.add(owners == null || turns == null ? step : step.with(Aspect.SMELLS, smells(owners, turns, board)));
        }
        return steps;
    }

    private static int[] smells(LayerState owners, LayerState turns, Board board) {
        int[] smells = new int[2 * owners.size()];
        for (int cell = 0; cell < owners.size(); cell++) {
            if (owners.get(cell) > 0 && owners.get(cell) <= board.sharkCount() && turns.get(cell) > 0) {
                smells[2 * cell] = owners.get(cell);
                smells[2 * cell + 1] = Math.min(turns.get(cell), ObservedRun.LATEST_TURN);
            }
        }
        return smells;
    }

    static List<int[]> cellsOf(List<LayerState> states, Board board) {
        return states.stream()
                .map(state -> byShark(state, LayerState.CELL, WorldView.NO_CELL, board))
                .toList();
    }

    private static int[] byShark(LayerState sharks, int position, int ifGone, Board board) {
        int[] values = new int[board.sharkCount()];
        Arrays.fill(values, ifGone);
        sharks.rows().forEach(row -> values[row[LayerState.ID] - 1] = row[position]);
        return values;
    }
}
