package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.SolverSteps;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game of sharks, as its {@link WatchFacts} describe it. */
final class SharkSubject implements Subject {
    /** Where a step is a meal: the turn at which it ends. */
    static final Counter CLOCK = Counter.named("clock");

    private static final int MOST_DRAWS = 3000;

    /** A game's own examples have been sifted already, and need not come in every length. */
    private static final int MOST_DRAWS_OF_OWN = 60;

    private final CaseGenerator generator;
    private final WatchFacts facts;
    private final boolean byMeals;
    private final List<Layer> layers = new ArrayList<>();

    SharkSubject(CaseGenerator generator, WatchFacts facts) {
        this.generator = generator;
        this.facts = facts;
        byMeals = facts.main() == Aspect.MEALS;
        List<Attribute> attributes = new ArrayList<>();
        if (byMeals) {
            layers.add(CLOCK);
        }
        for (Aspect detail : facts.details()) {
            switch (detail) {
                case SIZES -> attributes.add(SharkLayers.SIZE);
                case FACINGS -> attributes.add(Attribute.FACING);
                case SMELLS -> layers.addAll(List.of(SharkLayers.SMELL_OWNER, SharkLayers.SMELL_TURNS));
                case SCORE -> layers.add(SharkLayers.SCORE);
                default -> {}
            }
        }
        layers.add(0, SharkLayers.SHARKS.narrowedTo(attributes));
    }

    @Override
    public List<Layer> layers() {
        return layers;
    }

    @Override
    public int requiredLayers() {
        return byMeals ? 2 : 1;
    }

    @Override
    public List<String> phases() {
        return List.copyOf(facts.phases().keySet());
    }

    @Override
    public boolean hasUniqueSizes() {
        return facts.hasUniqueSizes();
    }

    @Override
    public boolean isKeptAsDeclared() {
        return false;
    }

    /** Steps that add up to the answer are the program's own. A score says less: it is the same with sharks that are known to be dead. */
    @Override
    public boolean spoilsAnswer(int step, List<LayerState> states, WatchedRun run) {
        return facts.scoring().isEmpty();
    }

    /** The moments within a turn come from playing its events again, those of one phase at a time. */
    @Override
    public Optional<ReferenceRun> play(Scenario scenario, int mostSteps) {
        Simulation run = generator.simulate(generator.reference(), scenario);
        List<Set<EventType>> phases = List.copyOf(facts.phases().values());
        int perStep = Math.max(phases.size(), 1);
        ReferenceRun.Builder moments = new ReferenceRun.Builder();
        TurnEvents events = new TurnEvents(run.world().size());
        for (World before = run.world().copy(); run.advance(events); events.reset(0)) {
            if (run.world().turn() == 0 || !byMeals || events.hasAny(Set.of(EventType.ATE))) {
                if (moments.moments() > (long) mostSteps * perStep || moments.isFull()) {
                    return Optional.empty();
                }
                before.beginTurn();
                for (int phase = 0; phase < perStep - 1 && run.world().turn() > 0; phase++) {
                    for (int event = 0; event < events.size(); event++) {
                        if (phases.get(phase).contains(events.type(event))) {
                            events.send(event, before);
                        }
                    }
                    moments.add(statesOf(before));
                }
                moments.add(statesOf(run.world()));
                before = run.world().copy();
            }
        }
        return Optional.of(moments.build(scenario, perStep, run.outcome()));
    }

    private List<LayerState> statesOf(WorldView world) {
        return layers.stream()
                .map(layer -> layer.equals(CLOCK) ? new LayerState(CLOCK, world.turn()) : LayerState.of(world, layer))
                .toList();
    }

    /** Of two sharks, none is ever gone before the last turn. */
    @Override
    public Stream<Scenario> smallBoards(RandomGenerator random) {
        return IntStream.range(0, facts.examples().isPresent() ? MOST_DRAWS_OF_OWN : MOST_DRAWS)
                .mapToObj(draw -> facts.examples().isPresent()
                        ? facts.examples().get().draw().apply(random)
                        : generator.examiner().anyBoard(5 - draw % 2, random).orElseThrow())
                .filter(board -> board.board().sharkCount() != 2);
    }

    @Override
    public Habits habits(ReferenceRun right, boolean hasRightAnswer) {
        return (states, first) -> IntStream.range(0, states.size())
                .mapToObj(step -> withoutHabits(states.get(step), first + step * right.phases(), right, hasRightAnswer))
                .toList();
    }

    private LayerState withoutHabits(LayerState seen, int moment, ReferenceRun right, boolean hasRightAnswer) {
        Layer layer = seen.layer();
        LayerState expected = right.at(moment, layer);
        if (layer instanceof Grid) {
            // A smell that has run out may keep its owner, and go on counting down.
            int[] values = seen.values();
            boolean isOwner = layer.equals(SharkLayers.SMELL_OWNER);
            Arrays.setAll(values, cell -> expected.get(cell) == 0 && (isOwner || values[cell] < 0) ? 0 : values[cell]);
            return new LayerState(layer, values);
        }
        if (layer instanceof Pieces && facts.scoring().isPresent() && moment == right.lastMoment()) {
            boolean sparesMoves =
                    IntStream.range(1, right.phases()).anyMatch(back -> seen.equals(right.at(moment - back, layer)));
            return sparesMoves || hasRightAnswer ? expected : seen;
        }
        if (byMeals
                && layer instanceof Pieces shark
                && shark.attributes().contains(SharkLayers.SIZE)
                && seen.size() == 1) {
            int[] values = seen.values();
            int size = LayerState.ATTRIBUTES + shark.indexOf(SharkLayers.SIZE);
            values[size] = Math.min(values[size], expected.get(size)) >= facts.largestTellingSize()
                    ? expected.get(size)
                    : values[size];
            return new LayerState(layer, values);
        }
        return seen;
    }

    private boolean countsTurns() {
        return !byMeals && facts.scoring().isEmpty();
    }

    @Override
    public int likelySteps(ReferenceRun right, Optional<Answer> answer) {
        long printed = answer.map(Answer::first).orElse(OptionalLong.empty()).orElse(0);
        return countsTurns() && printed != 0 && !answer.equals(right.answer())
                ? (int) Math.min(printed < 0 ? generator.turnLimit() : printed, generator.turnLimit())
                : right.steps();
    }

    @Override
    public int mostSteps(ReferenceRun right) {
        int longest = byMeals
                ? right.board().cellCount()
                : countsTurns() ? generator.game().turnLimit() : 0;
        return SolverSteps.fit(right.board(), longest) ? Math.max(longest, right.steps()) : right.steps();
    }

    @Override
    public int stepsPlayed(List<List<LayerState>> byLayer, WatchedRun run) {
        List<int[]> cells = SharkSteps.cellsOf(byLayer.get(0), run.right().board());
        int count = cells.size();
        if (facts.scoring().isPresent()) {
            return Math.min(count, run.right().steps());
        }
        if (byMeals) {
            count = (int) cells.stream()
                    .takeWhile(meal -> meal[0] != WorldView.NO_CELL)
                    .count();
            count = byLayer.size() > 1 ? Math.min(count, byLayer.get(1).size()) : count;
        }
        // Many loops go round once more, only to find that nothing is left to do.
        int[] start = SharkSteps.cellsOf(
                        List.of(run.right().at(0, layers.get(0))), run.right().board())
                .get(0);
        while (count > 0
                && Arrays.equals(cells.get(count - 1), count > 1 ? cells.get(count - 2) : start)
                && (byMeals || count == cells.size())) {
            count--;
        }
        // Some programs play one more turn before they look whether it is over, and leave that turn out of their
        // answer.
        long answer = run.firstNumber().orElse(0);
        boolean endedAtAnswer = !byMeals
                && answer > 0
                && answer < count
                && byLayer.get(0).get((int) answer - 1).size()
                        <= facts.sharksAtEnd().orElse(-1);
        boolean playsPastTheLimit = !byMeals && answer < 0 && run.hasRightAnswer();
        return endedAtAnswer
                ? (int) answer
                : playsPastTheLimit ? Math.min(count, run.right().steps()) : count;
    }

    @Override
    public boolean leadsToAnswer(List<List<LayerState>> byLayer, WatchedRun run) {
        List<ObservedStep> steps = SharkSteps.of(byLayer, run.right().board());
        long answer = run.firstNumber().orElse(Long.MIN_VALUE);
        if (facts.scoring().isPresent()) {
            return answer == facts.scoring().get().answer(run.right().scenario(), steps)
                    || steps.stream()
                            .skip(Math.max(steps.size() - 1, 0))
                            .anyMatch(last -> last.score().orElse(-1) == answer)
                    || (steps.size() < run.right().steps()
                            && run.right().agreement(byLayer.get(0)) == steps.size()
                            && layers.contains(SharkLayers.SCORE)
                            && answer
                                    == run.right()
                                            .afterStep(steps.size(), SharkLayers.SCORE)
                                            .get(0));
        }
        // A program that counts turns answers with a negative number when it gives up.
        return (answer < 0 && !byMeals)
                || answer == (steps.isEmpty() ? 0 : steps.get(steps.size() - 1).turn());
    }

    @Override
    public boolean isCoherent(List<LayerState> main, WatchedRun run) {
        List<ObservedStep> steps = SharkSteps.of(List.of(main), run.right().board());
        if (byMeals) {
            Set<Integer> eaten = new HashSet<>();
            return (!steps.isEmpty() || run.firstNumber().orElse(0) == 0)
                    && steps.stream()
                            .map(step -> step.cells()[0])
                            .allMatch(cell -> run.right().board().fishAt(cell) != 0 && eaten.add(cell));
        }
        boolean endsRightly = run.firstNumber().orElse(-1) < 0
                || facts.sharksAtEnd().stream()
                        .allMatch(left ->
                                !main.isEmpty() && main.get(main.size() - 1).size() == left);
        return Subject.super.isCoherent(main, run)
                && endsRightly
                && IntStream.range(1, steps.size())
                        .allMatch(step -> Trace.sharkThatIsBack(steps.get(step - 1), steps.get(step))
                                .isEmpty());
    }

    @Override
    public ObservedRun observed(List<Layer> shown, List<List<LayerState>> byLayer, Board board) {
        List<Attribute> attributes = ((Pieces) shown.get(0)).attributes();
        Set<Aspect> aspects = EnumSet.of(facts.main());
        Map.of(
                        Aspect.SIZES, attributes.contains(SharkLayers.SIZE),
                        Aspect.FACINGS, attributes.contains(Attribute.FACING),
                        Aspect.SMELLS, shown.containsAll(List.of(SharkLayers.SMELL_OWNER, SharkLayers.SMELL_TURNS)),
                        Aspect.SCORE, shown.contains(SharkLayers.SCORE))
                .forEach((aspect, isShown) -> aspects.addAll(isShown ? Set.of(aspect) : Set.of()));
        return new ObservedRun(SharkSteps.of(byLayer, board), aspects);
    }
}
