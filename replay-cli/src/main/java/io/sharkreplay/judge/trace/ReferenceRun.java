package io.sharkreplay.judge.trace;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Layer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * A solver's run, as the states of its layers at each <em>moment</em>. Moment 0 is the start, and each phase of each step
 * leads to the next moment. Steps count from 1. Thread-safe.
 */
public final class ReferenceRun {
    /** The most integers that a run may keep in memory. */
    public static final long MOST_VALUES = 10_000_000;

    private final Scenario scenario;
    private final int phases;
    private final Map<String, List<LayerState>> byName;
    private final int lastMoment;
    private final Outcome outcome;
    private final Map<Layer, List<LayerState>> views = new ConcurrentHashMap<>();

    /** Collects the moments of a run as it is played. */
    public static final class Builder {
        private final Map<String, List<LayerState>> byName = new HashMap<>();
        private int moments;
        private long values;

        /** Adds the next moment, as a state of every layer. */
        public void add(List<LayerState> states) {
            for (LayerState state : states) {
                List<LayerState> earlier = byName.computeIfAbsent(state.layer().name(), name -> new ArrayList<>());
                boolean isSame = moments > 0 && earlier.get(moments - 1).equals(state);
                earlier.add(isSame ? earlier.get(moments - 1) : state);
                values += isSame ? 1 : 1 + state.size();
            }
            moments++;
        }

        public int moments() {
            return moments;
        }

        public boolean isFull() {
            return values > MOST_VALUES;
        }

        /** The run, in which each step has so many phases. */
        public ReferenceRun build(Scenario scenario, int phases, Outcome outcome) {
            return new ReferenceRun(scenario, phases, this, outcome);
        }
    }

    private ReferenceRun(Scenario scenario, int phases, Builder moments, Outcome outcome) {
        this.scenario = scenario;
        this.phases = phases;
        this.outcome = outcome;
        byName = moments.byName;
        lastMoment = moments.moments - 1;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Board board() {
        return scenario.board();
    }

    public Optional<Answer> answer() {
        return outcome.wholeAnswer();
    }

    /** How many moments each step has. */
    public int phases() {
        return phases;
    }

    public int steps() {
        return lastMoment / phases;
    }

    public int lastMoment() {
        return lastMoment;
    }

    /** The state of a layer, with the attributes that this view of it has. Moments outside the run count as its ends. */
    public LayerState at(int moment, Layer view) {
        return views.computeIfAbsent(
                        view,
                        first -> Objects.requireNonNull(byName.get(view.name())).stream()
                                .map(state -> state.narrowedTo(view))
                                .toList())
                .get(Math.max(0, Math.min(moment, lastMoment)));
    }

    public LayerState afterStep(int step, Layer view) {
        return at(step * phases, view);
    }

    /** Whether the phase that leads to this moment changes the layer. */
    public boolean changes(int moment, Layer view) {
        return !at(moment, view).equals(at(moment - 1, view));
    }

    /** Whether this phase, counted from 0, changes the layer in any step. */
    public boolean everChanges(int phase, Layer view) {
        return IntStream.range(0, steps()).anyMatch(step -> changes(step * phases + phase + 1, view));
    }

    /** How many of these states of one layer, which are those after steps 1, 2 and so on, are right before one is not. */
    public int agreement(List<LayerState> states) {
        int steps = 0;
        while (steps < Math.min(states.size(), steps())
                && states.get(steps)
                        .equals(afterStep(steps + 1, states.get(steps).layer()))) {
            steps++;
        }
        return steps;
    }
}
