package io.sharkreplay.game.adult;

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
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.random.RandomGenerator;

/** What {@code shark check} knows of Adult Shark. Public for {@link ServiceLoader} only: this is no API. */
public final class AdultExaminer implements Examiner {
    /** For {@link ServiceLoader}. */
    public AdultExaminer() {}

    @Override
    public String game() {
        return AdultShark.ID;
    }

    @Override
    public List<BoardFamily> families() {
        return AdultExamBoards.ALL;
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        return Optional.of(AdultExamBoards.few(size, random));
    }

    @Override
    public List<Scenario> reductions(Scenario scenario) {
        return AdultExamReductions.of(AdultExamDraft.of(scenario));
    }

    @Override
    public List<Situation> situations() {
        return List.of(AdultExamSituation.values());
    }

    @Override
    public Set<? extends Situation> situationsIn(Scenario scenario) {
        return AdultExamSurvey.situationsIn(scenario);
    }

    @Override
    public Optional<String> ruleBrokenBy(Solver mistake) {
        return BuiltInSolver.ruleBrokenBy(mistake);
    }

    /** Sharks that never meet answer -1 on every board, and so does any program that never evicts. */
    @Override
    public boolean needsTrace(Solver mistake) {
        return mistake.name().equals("one-by-one");
    }

    @Override
    public Optional<TraceFormat> traceFormat() {
        return Optional.of(new AdultExamTraceFormat());
    }

    @Override
    public Optional<BrokenRule> ruleBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return rulesBrokenIn(scenario, steps, turnLimit).stream().findFirst();
    }

    @Override
    public List<BrokenRule> rulesBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return AdultExamRules.firstBroken(scenario, steps, turnLimit);
    }

    @Override
    public Optional<WatchFacts> watchFacts() {
        return Optional.of(WatchFacts.SHARKS
                .withDetails(Aspect.FACINGS, Aspect.SMELLS)
                .withSharksAtEnd(1)
                .withPhase("move", EventType.MOVED)
                .withPhase("eviction", EventType.EVICTED)
                .withPhase("smell", EventType.SMELL_DECAYED, EventType.SMELL_LAID));
    }

    @Override
    public List<String> rulesBrokenInStep(WorldView before, WorldView own, WorldView expected) {
        return AdultStepRules.broken(before, own, expected);
    }

    @Override
    public Optional<String> sentenceOf(String rule) {
        return Optional.of(Messages.get("adultExam.broken." + rule));
    }
}
