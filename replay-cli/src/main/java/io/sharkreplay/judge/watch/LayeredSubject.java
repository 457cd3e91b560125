package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.trace.GridHabits;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.LayerSteps;
import io.sharkreplay.judge.trace.LayeredRules;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Derives all that the watcher needs from a game's schema and its reference solver. */
final class LayeredSubject implements Subject {
    private static final int DRAWS = 150;

    private final Examiner examiner;
    private final LayeredRules rules;
    private final Schema schema;

    private final List<Layer> layers;

    /** The main layer is the first grid or, if there is none, the first layer of pieces. */
    LayeredSubject(LayeredGame game) {
        examiner = game.examiner();
        rules = new LayeredRules(game);
        schema = game.schema();
        layers = rules.sortedLayers().stream()
                .sorted(Comparator.comparing(Counter.class::isInstance))
                .toList();
    }

    @Override
    public List<Layer> layers() {
        return layers;
    }

    @Override
    public List<String> phases() {
        return schema.phases();
    }

    @Override
    public boolean isKeptAsDeclared() {
        return true;
    }

    @Override
    public Optional<ReferenceRun> play(Scenario scenario, int mostSteps) {
        return rules.play(scenario, mostSteps);
    }

    @Override
    public Stream<Scenario> smallBoards(RandomGenerator random) {
        return IntStream.range(0, DRAWS).boxed().flatMap(draw -> examiner.anyBoard(3 + draw % 3, random).stream());
    }

    @Override
    public Habits habits(ReferenceRun right, boolean hasRightAnswer) {
        return new GridHabits(rules, right)::removedFrom;
    }

    /** A step past the end counts only if it makes the answer wrong. Many loops go round once more, to no effect. */
    @Override
    public int stepsPlayed(List<List<LayerState>> byLayer, WatchedRun run) {
        int seen = byLayer.get(0).size();
        int steps = run.right().steps();
        boolean goesOn = seen > steps
                && run.hasWrongAnswer()
                && leadsToAnswer(byLayer, run)
                && byLayer.stream()
                        .anyMatch(states -> states.size() == seen
                                && !(states.get(0).layer() instanceof Pieces && layers().get(0) instanceof Grid)
                                && !states.get(seen - 1).equals(states.get(steps - 1)));
        return goesOn ? seen : Math.min(seen, steps);
    }

    /** Only the first number is compared, since a program may also be wrong in how it makes the others. */
    @Override
    public boolean leadsToAnswer(List<List<LayerState>> byLayer, WatchedRun run) {
        int step = byLayer.get(0).size();
        List<LayerState> last = byLayer.stream()
                .filter(states -> step > 0 && states.size() == step)
                .map(states -> states.get(step - 1))
                .toList();
        Optional<OptionalLong> made = rules.answerOf(run.right(), step, last).map(Answer::first);
        return made.equals(run.answer().map(Answer::first))
                || (!last.isEmpty()
                        && last.stream().noneMatch(state -> state.layer() instanceof Counter)
                        && layers().stream()
                                .anyMatch(
                                        layer -> layer instanceof Counter && !rules.answerIgnores(run.right(), layer)));
    }

    @Override
    public boolean spoilsAnswer(int step, List<LayerState> states, WatchedRun run) {
        return rules.answerAfter(run.right(), step, states)
                .filter(answer -> !Optional.of(answer).equals(run.right().answer()))
                .isPresent();
    }

    @Override
    public Optional<LayerState> playOn(ReferenceRun right, int from, List<LayerState> states, int to) {
        return rules.playOn(right, from, states, to);
    }

    @Override
    public ObservedRun observed(List<Layer> shown, List<List<LayerState>> byLayer, Board board) {
        return LayerSteps.runOf(schema, shown, byLayer);
    }
}
