package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Carries the states of declared layers in {@link ObservedStep}s, and turns them into events. */
public final class LayerSteps {
    private LayerSteps() {}

    /** A run from the states of some layers, each after turns 1, 2 and so on. A layer may end before the others. */
    public static ObservedRun runOf(Schema schema, List<Layer> shown, List<List<LayerState>> byLayer) {
        List<ObservedStep> steps = new ArrayList<>();
        int turns = byLayer.stream().mapToInt(List::size).max().orElse(0);
        for (int turn = 1; turn <= turns; turn++) {
            IntStream.Builder packed = IntStream.builder();
            for (List<LayerState> states : byLayer) {
                if (states.size() >= turn) {
                    int[] values = states.get(turn - 1).values();
                    packed.add(schema.indexOf(states.get(turn - 1).layer())).add(values.length);
                    Arrays.stream(values).forEach(packed);
                }
            }
            steps.add(new ObservedStep(turn).with(Aspect.LAYERS, packed.build().toArray()));
        }
        return new ObservedRun(steps, Set.of(Aspect.LAYERS)).withHidden(hidden(schema, shown));
    }

    private static Set<String> hidden(Schema schema, List<Layer> shown) {
        Set<String> hidden = new HashSet<>();
        for (Layer layer : schema.layers()) {
            Optional<Layer> seen = shown.stream()
                    .filter(view -> view.name().equals(layer.name()))
                    .findFirst();
            if (seen.isEmpty()) {
                hidden.add(layer.name());
            } else if (layer instanceof Pieces pieces) {
                pieces.attributes().stream()
                        .filter(attribute -> !((Pieces) seen.get()).attributes().contains(attribute))
                        .forEach(attribute -> hidden.add(layer + "." + attribute));
            }
        }
        return hidden;
    }

    /** The states in a step of a run that hides these layers and attributes. */
    static List<LayerState> statesIn(ObservedStep step, Schema schema, Set<String> hidden) {
        int[] packed = step.part(Aspect.LAYERS);
        List<LayerState> states = new ArrayList<>();
        for (int at = 0; at < packed.length; at += 2 + packed[at + 1]) {
            Layer layer = schema.layers().get(packed[at]);
            Layer view = layer instanceof Pieces pieces
                    ? pieces.narrowedTo(pieces.attributes().stream()
                            .filter(attribute -> !hidden.contains(layer + "." + attribute))
                            .toList())
                    : layer;
            states.add(new LayerState(view, Arrays.copyOfRange(packed, at + 2, at + 2 + packed[at + 1])));
        }
        return states;
    }

    /** Writes whatever a layer needs to reach this state. A new piece has 0 for an attribute that was not seen. */
    static void write(LayerState state, LayerWriter writer) {
        if (state.layer() instanceof Grid grid) {
            IntStream.range(0, state.size()).forEach(cell -> writer.set(grid, cell, state.get(cell)));
        } else if (state.layer() instanceof Counter counter) {
            writer.set(counter, state.get(0));
        } else {
            writePieces(state, (Pieces) state.layer(), writer);
        }
    }

    private static void writePieces(LayerState state, Pieces view, LayerWriter writer) {
        Schema schema = writer.world().board().schema();
        Pieces layer = (Pieces) schema.layers().get(schema.indexOf(view));
        LayerState before = LayerState.of(writer.world(), view);
        Map<int[], Integer> leaving = new TreeMap<>(Arrays::compare);
        before.rowsNotIn(state).forEach(row -> leaving.merge(row, 1, Integer::sum));
        Map<Integer, int[]> byId = new TreeMap<>();
        List<int[]> coming = state.rowsNotIn(before);

        // Which anonymous piece became which was not seen, unless there is only one.
        boolean areTold = view.isNumbered() || (before.size() == 1 && state.size() == 1);
        if (areTold) {
            coming.forEach(row -> byId.put(row[LayerState.ID], row));
        }
        for (Piece piece : writer.world().pieces(layer)) {
            int[] own = LayerState.rowOf(piece, view);
            int[] next = byId.remove(own[LayerState.ID]);
            if (next != null) {
                writer.move(piece, next[LayerState.CELL]);
                view.attributes().forEach(attribute -> writer.set(piece, attribute, valueIn(next, view, attribute)));
            } else if (leaving.merge(own, -1, Integer::sum) >= 0) {
                writer.take(piece);
            }
        }
        for (int[] row : areTold ? byId.values() : coming) {
            writer.putNumbered(
                    layer,
                    view.isNumbered() ? row[LayerState.ID] : writer.world().freePiece(layer),
                    row[LayerState.CELL],
                    layer.attributes().stream()
                            .mapToLong(attribute -> valueIn(row, view, attribute))
                            .toArray());
        }
    }

    private static int valueIn(int[] row, Pieces view, Attribute attribute) {
        return view.attributes().contains(attribute) ? row[LayerState.ATTRIBUTES + view.indexOf(attribute)] : 0;
    }
}
