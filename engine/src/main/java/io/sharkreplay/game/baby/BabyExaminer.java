package io.sharkreplay.game.baby;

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
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.random.RandomGenerator;

/** What {@code shark check} knows of Baby Shark. Public for {@link ServiceLoader} only: this is no API. */
public final class BabyExaminer implements Examiner {
    /** For {@link ServiceLoader}. */
    public BabyExaminer() {}

    @Override
    public String game() {
        return BabyShark.ID;
    }

    @Override
    public List<BoardFamily> families() {
        return BabyExamBoards.ALL;
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        return Optional.of(BabyExamBoards.mixed(size, random));
    }

    @Override
    public List<Scenario> reductions(Scenario scenario) {
        return BabyExamReductions.of(scenario.board());
    }

    @Override
    public List<Situation> situations() {
        return List.of(BabyExamSituation.values());
    }

    @Override
    public Set<? extends Situation> situationsIn(Scenario scenario) {
        return BabyExamSurvey.situationsIn(scenario);
    }

    @Override
    public Optional<String> ruleBrokenBy(Solver mistake) {
        return BuiltInSolver.ruleBrokenBy(mistake);
    }

    @Override
    public Optional<TraceFormat> traceFormat() {
        return Optional.of(new BabyExamTraceFormat());
    }

    @Override
    public Optional<BrokenRule> ruleBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return Optional.of(BabyExamRules.firstBroken(scenario, steps));
    }

    @Override
    public Optional<WatchFacts> watchFacts() {
        return Optional.of(
                WatchFacts.MEALS.withDetails(Aspect.SIZES).withLargestTellingSize(BabyShark.LARGEST_FISH + 1));
    }

    @Override
    public List<String> rulesBrokenInStep(WorldView before, WorldView own, WorldView expected) {
        return BabyExamRules.brokenInStep(before, own).stream().toList();
    }

    @Override
    public Optional<String> sentenceOf(String rule) {
        return Optional.of(Messages.get("babyExam.broken." + rule));
    }

    /** A shark that was not seen to have the right size may rightly eat or pass a larger fish, after growing too soon. */
    @Override
    public List<BrokenRule> rulesBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        BrokenRule first = BabyExamRules.firstBroken(scenario, steps);
        boolean mayHaveGrown = steps.size() > 1
                && steps.get(0).sizes().length == 0
                && Set.of("edible", "reachable").contains(first.id());
        return mayHaveGrown ? List.of(first, BabyExamRules.rule("growth")) : List.of(first);
    }
}
