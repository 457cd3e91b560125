package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Carries the states of declared layers in {@link ObservedStep}s, and turns them into events. */
public final class LayerSteps {
    /** In a step, a record has a layer's position, a length and that many values. With this position it marks a phase. */
    private static final int PHASE = -1;

    private LayerSteps() {}

    /** A run from the states of some layers, each after turns 1, 2 and so on. A layer may end before the others. */
    public static ObservedRun runOf(Schema schema, List<Layer> shown, List<List<LayerState>> byLayer) {
        List<ObservedStep> steps = new ArrayList<>();
        int turns = byLayer.stream().mapToInt(List::size).max().orElse(0);
        for (int turn = 1; turn <= turns; turn++) {
            IntStream.Builder packed = IntStream.builder();
            for (List<LayerState> states : byLayer) {
                if (states.size() >= turn) {
                    pack(states.get(turn - 1), schema, packed);
                }
            }
            steps.add(new ObservedStep(turn).with(Aspect.LAYERS, packed.build().toArray()));
        }
        return new ObservedRun(steps, Set.of(Aspect.LAYERS)).withHidden(hidden(schema, shown));
    }

    /**
     * A run in which one turn also shows where some of its phases begin.
     *
     * @param before by phase: the states that had changed when it began
     */
    public static ObservedRun withPhases(
            ObservedRun run, int turn, Schema schema, SortedMap<Integer, List<LayerState>> before) {
        IntStream.Builder packed = IntStream.builder();
        before.forEach((phase, states) -> {
            states.forEach(state -> pack(state, schema, packed));
            packed.add(PHASE).add(1).add(phase);
        });
        List<ObservedStep> steps = new ArrayList<>(run.steps());
        Arrays.stream(steps.get(turn - 1).part(Aspect.LAYERS)).forEach(packed);
        steps.set(
                turn - 1,
                new ObservedStep(turn).with(Aspect.LAYERS, packed.build().toArray()));
        return new ObservedRun(steps, run.aspects()).withHidden(run.hidden());
    }

    private static void pack(LayerState state, Schema schema, IntStream.Builder packed) {
        int[] values = state.values();
        packed.add(schema.indexOf(state.layer())).add(values.length);
        Arrays.stream(values).forEach(packed);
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

    /** The states at the end of a step, in a run that hides these layers and attributes. */
    static Collection<LayerState> statesIn(ObservedStep step, Schema schema, Set<String> hidden) {
        Map<Layer, LayerState> last = new LinkedHashMap<>();
        unpack(step, schema, hidden, phase -> {}, state -> last.put(state.layer(), state));
        return last.values();
    }

    /** Emits the events of a step, into a sink that applies them to the world. */
    static void emit(ObservedStep step, Set<String> hidden, WorldView world, EventSink sink) {
        unpack(
                step,
                world.board().schema(),
                hidden,
                sink::phaseBegan,
                state -> write(state, new LayerWriter(world, sink)));
    }

    private static void unpack(
            ObservedStep step, Schema schema, Set<String> hidden, IntConsumer phases, Consumer<LayerState> states) {
        int[] packed = step.part(Aspect.LAYERS);
        for (int at = 0; at < packed.length; at += 2 + packed[at + 1]) {
            if (packed[at] == PHASE) {
                phases.accept(packed[at + 2]);
                continue;
            }
            Layer layer = schema.layers().get(packed[at]);
            Layer view = layer instanceof Pieces pieces
                    ? pieces.narrowedTo(pieces.attributes().stream()
                            .filter(attribute -> !hidden.contains(layer + "." + attribute))
                            .toList())
                    : layer;
            states.accept(new LayerState(view, Arrays.copyOfRange(packed, at + 2, at + 2 + packed[at + 1])));
        }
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
