package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What follows from the reference solver of a game that declares layers: its moments, its answers, and the broken rules. */
public final class LayeredRules {
    /** Which phase writes which layer is learnt from so many small boards. */
    private static final int SAMPLED_BOARDS = 12;

    private final LayeredGame game;
    private final Solver reference;
    private final int turnLimit;

    public LayeredRules(LayeredGame game) {
        this.game = game;
        reference = game.solvers().stream()
                .filter(solver -> solver.name().equals(Solver.REFERENCE))
                .findFirst()
                .orElseThrow();
        turnLimit = Math.min(game.turnLimit(), CaseGenerator.MOST_TURNS);
    }

    /** The layers with the grids first, then the counters, then the pieces. */
    public List<Layer> sortedLayers() {
        return game.schema().layers().stream()
                .sorted(Comparator.comparingInt(layer -> layer instanceof Grid ? 0 : layer instanceof Counter ? 1 : 2))
                .toList();
    }

    /** The correct run; empty if it has more steps, or is too large to keep. */
    public Optional<ReferenceRun> play(Scenario scenario, int mostSteps) {
        return play(reference, scenario, mostSteps);
    }

    private Optional<ReferenceRun> play(Solver solver, Scenario scenario, int mostSteps) {
        Simulation run = new Simulation(game, solver, scenario, turnLimit);
        Schema schema = scenario.board().schema();
        int phases = Math.max(schema.phases().size(), 1);
        ReferenceRun.Builder moments = new ReferenceRun.Builder();
        IntConsumer fillUpTo = moment -> {
            while (moments.moments() <= moment) {
                moments.add(schema.layers().stream()
                        .map(layer -> LayerState.of(run.world(), layer))
                        .toList());
            }
        };
        EventSink listener = new EventSink() {
            @Override
            public void phaseBegan(int phase) {
                fillUpTo.accept((run.world().turn() - 1) * phases + phase);
            }
        };
        while (run.advance(listener)) {
            if (run.world().turn() > mostSteps || moments.isFull()) {
                return Optional.empty();
            }
            fillUpTo.accept(run.world().turn() * phases);
        }
        return Optional.of(moments.build(scenario, phases, run.outcome()));
    }

    /** The answer of a run that ends in these states. Its other layers are as after this step of the correct run. */
    public Optional<Answer> answerOf(ReferenceRun right, int step, List<LayerState> states) {
        return ifPlayable(() -> game.answerOf(right.scenario(), worldOf(right, step * right.phases(), states)));
    }

    /** The answer if the rules play on from these states, which follow this step. */
    public Optional<Answer> answerAfter(ReferenceRun right, int step, List<LayerState> states) {
        return ifPlayable(() -> {
            World world = worldOf(right, step * right.phases(), states);
            Solver.Play play = reference.start(right.scenario(), world);
            while (play.outcome().isEmpty() && world.turn() < turnLimit) {
                world.beginTurn();
                play.playTurn(world);
            }
            return game.answerOf(right.scenario(), world);
        });
    }

    /** Whether the answer stays the same whatever this layer holds at the end. */
    public boolean answerIgnores(ReferenceRun right, Layer layer) {
        int[] last = right.afterStep(right.steps(), layer).values();
        int[] other = layer instanceof Pieces
                ? new int[0]
                : Arrays.stream(last).map(value -> value + 1).toArray();
        return answerOf(right, right.steps(), List.of(new LayerState(layer, other)))
                .equals(right.answer());
    }

    /** The first of these states at a later moment, if the rules play on from them. */
    public Optional<LayerState> playOn(ReferenceRun right, int from, List<LayerState> states, int to) {
        return ifPlayable(() -> {
            World world = worldOf(right, from, states);
            for (int moment = from; moment < to; moment++) {
                if (moment % right.phases() == 0) {
                    world.beginTurn();
                }
                game.playPhase(right.scenario(), world, moment % right.phases());
            }
            return LayerState.of(world, states.get(0).layer());
        });
    }

    /** Empty if a program's state is one that the rules cannot play, such as a board without its only piece. */
    private static <T> Optional<T> ifPlayable(Supplier<T> play) {
        try {
            return Optional.of(play.get());
        } catch (IllegalArgumentException
                | ArithmeticException
                | IndexOutOfBoundsException
                | NoSuchElementException unplayable) {
            return Optional.empty();
        }
    }

    private static World worldOf(ReferenceRun right, int moment, List<LayerState> states) {
        World world = new World(right.board());
        while (world.turn() * right.phases() < Math.min(moment, right.lastMoment())) {
            world.beginTurn();
        }
        LayerWriter writer = new LayerWriter(world, world);
        right.board().schema().layers().forEach(layer -> LayerSteps.write(right.at(moment, layer), writer));
        states.forEach(state -> LayerSteps.write(state, writer));
        return world;
    }

    /** The rule that a solver breaks first. All of its moments are known, so there is at most one. */
    public List<BrokenRule> brokenBy(Solver solver, Scenario scenario) {
        Optional<ReferenceRun> right = play(scenario, turnLimit);
        Optional<ReferenceRun> own = play(solver, scenario, turnLimit);
        if (right.isEmpty() || own.isEmpty()) {
            return List.of();
        }
        Schema schema = scenario.board().schema();
        IntPredicate differs = moment -> schema.layers().stream()
                .anyMatch(
                        layer -> !right.get().at(moment, layer).equals(own.get().at(moment, layer)));
        int phases = right.get().phases();
        for (int step = 1; step <= Math.min(right.get().steps(), own.get().steps()); step++) {
            int before = (step - 1) * phases;
            if (differs.test(before + phases)) {
                return IntStream.range(0, schema.phases().size())
                        .filter(phase -> differs.test(before + phase + 1))
                        .limit(1)
                        .mapToObj(phase -> rule(schema, schema.phases().get(phase)))
                        .toList();
            }
        }
        return List.of(rule(schema, right.get().steps() == own.get().steps() ? BrokenRule.ANSWER : BrokenRule.END));
    }

    /** The rules that may be the first that a program breaks, as far as the ends of its turns show. */
    public List<BrokenRule> brokenIn(Scenario scenario, ObservedRun run) {
        Schema schema = scenario.board().schema();
        return play(scenario, turnLimit).stream()
                .flatMap(right -> suspects(right, run))
                .map(id -> rule(schema, id))
                .toList();
    }

    private Stream<String> suspects(ReferenceRun right, ObservedRun run) {
        Schema schema = right.board().schema();
        Map<String, BitSet> writers = writers(right);
        for (ObservedStep step : run.steps().subList(0, Math.min(run.steps().size(), right.steps()))) {
            Map<Boolean, List<Layer>> isRight = LayerSteps.statesIn(step, schema, run.hidden()).stream()
                    .collect(Collectors.partitioningBy(
                            state -> state.equals(right.afterStep(step.turn(), state.layer())),
                            Collectors.mapping(LayerState::layer, Collectors.toList())));
            List<Layer> wrong = isRight.getOrDefault(false, List.of());
            if (!wrong.isEmpty()) {
                return phases(schema, suspects(schema, writers, isRight.getOrDefault(true, List.of()), wrong));
            }
        }
        if (run.steps().size() != right.steps()) {
            return Stream.of(BrokenRule.END);
        }
        BitSet unseen = new BitSet();
        schema.layers().stream()
                .filter(layer -> run.hidden().contains(layer.name()) && layer instanceof Counter)
                .filter(layer -> !answerIgnores(right, layer))
                .forEach(layer -> unseen.or(writersOf(layer, writers)));
        // A last step that is skipped, or one too many, may change nothing but a counter that was not seen.
        return Stream.concat(
                phases(schema, unseen),
                unseen.isEmpty() ? Stream.of(BrokenRule.ANSWER) : Stream.of(BrokenRule.END, BrokenRule.ANSWER));
    }

    /** No phase after the last that writes a wrong layer is the first wrong one; nor one whose every result was seen right. */
    private static BitSet suspects(Schema schema, Map<String, BitSet> writers, List<Layer> right, List<Layer> wrong) {
        BitSet suspects = new BitSet();
        int end = wrong.stream()
                .mapToInt(layer -> writersOf(layer, writers).length())
                .filter(length -> length > 0)
                .min()
                .orElse(schema.phases().size());
        suspects.set(0, end);
        for (int phase = 0; phase < end; phase++) {
            int own = phase;
            List<Layer> written = schema.layers().stream()
                    .filter(layer -> writersOf(layer, writers).get(own))
                    .toList();
            if (!written.isEmpty()
                    && written.stream()
                            .allMatch(layer -> right.contains(layer)
                                    && writersOf(layer, writers).length() == own + 1)) {
                suspects.clear(phase);
            }
        }
        return suspects;
    }

    private static BitSet writersOf(Layer layer, Map<String, BitSet> writers) {
        return writers.getOrDefault(layer.name(), new BitSet());
    }

    /** By layer: the phases that change it, on this board or on others. */
    private Map<String, BitSet> writers(ReferenceRun right) {
        Examiner examiner = game.examiner();
        RandomGenerator random = new SplittableRandom(0);
        List<ReferenceRun> runs = new ArrayList<>(List.of(right));
        for (int board = 0; board < SAMPLED_BOARDS; board++) {
            examiner.anyBoard(4 + board % 2, random)
                    .flatMap(small -> play(small, turnLimit))
                    .ifPresent(runs::add);
        }
        Map<String, BitSet> writers = new HashMap<>();
        for (Layer layer : right.board().schema().layers()) {
            IntStream.range(0, right.board().schema().phases().size())
                    .filter(phase -> runs.stream().anyMatch(run -> run.everChanges(phase, layer)))
                    .forEach(writers.computeIfAbsent(layer.name(), name -> new BitSet())::set);
        }
        return writers;
    }

    private static Stream<String> phases(Schema schema, BitSet chosen) {
        return chosen.stream().mapToObj(schema.phases()::get);
    }

    /** A phase, {@code end} or {@code answer}, in the game's words. */
    public static BrokenRule rule(Schema schema, String id) {
        return new BrokenRule(id, schema.text("rule." + id).orElse(schema.phaseTitle(id)), Set.of());
    }
}
