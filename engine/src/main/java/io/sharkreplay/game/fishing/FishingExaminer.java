package io.sharkreplay.game.fishing;

import static io.sharkreplay.exam.RandomChoices.between;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What {@code shark check} knows of Fishing King. Public for {@link java.util.ServiceLoader} only: this is no API. */
public final class FishingExaminer implements Examiner {
    /** Fewer single steps than this in a whole run take no language long. */
    private static final long MANY_STEPS = 1_000_000;

    /** For {@link java.util.ServiceLoader}. */
    public FishingExaminer() {}

    @Override
    public String game() {
        return FishingKing.ID;
    }

    @Override
    public List<BoardFamily> families() {
        return FishingExamBoards.ALL;
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        return Optional.of(FishingExamBoards.any(between(random, 2, size), size, random));
    }

    @Override
    public List<Scenario> reductions(Scenario scenario) {
        return FishingExamReductions.of(scenario);
    }

    @Override
    public List<Situation> situations() {
        return List.of(FishingExamSituation.values());
    }

    @Override
    public Set<? extends Situation> situationsIn(Scenario scenario) {
        return FishingExamSituation.in(scenario);
    }

    @Override
    public Optional<String> ruleBrokenBy(Solver mistake) {
        return BuiltInSolver.ruleBrokenBy(mistake);
    }

    @Override
    public Optional<BrokenRule> ruleBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return rulesBrokenIn(scenario, steps, turnLimit).stream().findFirst();
    }

    @Override
    public List<BrokenRule> rulesBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return FishingExamRules.firstBroken(scenario, steps);
    }

    @Override
    public Optional<String> adviceOnSpeed(Scenario scenario) {
        Board board = scenario.board();
        long steps = IntStream.rangeClosed(1, board.sharkCount())
                .mapToLong(board::sharkSpeed)
                .sum();
        return steps * board.columns() < MANY_STEPS
                ? Optional.empty()
                : Optional.of(Messages.get("fishingExam.slow", board.sharkCount(), steps));
    }

    /** Not the facings: correct programs differ in that of a shark at a wall. */
    @Override
    public Optional<WatchFacts> watchFacts() {
        return Optional.of(WatchFacts.SHARKS
                .withDetails(Aspect.SCORE)
                .withUniqueSizes()
                .withPhase("catch", EventType.ANGLER_MOVED, EventType.CAUGHT, EventType.SCORED)
                .withPhase("swim", EventType.MOVED)
                .withPhase("fight", EventType.SHARK_EATEN)
                .withScoring(FishingExamRules::score)
                .withExamples(FishingExamBoards.EXAMPLES));
    }

    @Override
    public Optional<TraceFormat> traceFormat() {
        return Optional.of(new FishingExamTraceFormat());
    }

    @Override
    public List<String> rulesBrokenInStep(WorldView before, WorldView own, WorldView expected) {
        return FishingStepRules.broken(before, own, expected);
    }

    @Override
    public Optional<String> sentenceOf(String rule) {
        return Optional.of(Messages.get("fishingExam.broken." + rule));
    }
}
