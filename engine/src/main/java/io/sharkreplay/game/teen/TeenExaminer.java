package io.sharkreplay.game.teen;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** What {@code shark check} knows of Teen Shark. Public for {@link java.util.ServiceLoader} only: this is no API. */
public final class TeenExaminer implements Examiner {
    /** For {@link java.util.ServiceLoader}. */
    public TeenExaminer() {}

    @Override
    public String game() {
        return TeenShark.ID;
    }

    @Override
    public List<BoardFamily> families() {
        return TeenExamBoards.ALL;
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        return size == TeenShark.SIZE ? Optional.of(TeenDraft.lively(random).toScenario()) : Optional.empty();
    }

    @Override
    public List<Scenario> reductions(Scenario scenario) {
        return TeenExamBoards.reductions(scenario);
    }

    @Override
    public List<Situation> situations() {
        return List.of(TeenExamSituation.values());
    }

    @Override
    public Set<? extends Situation> situationsIn(Scenario scenario) {
        return TeenExamSituation.in(scenario);
    }

    @Override
    public Optional<String> ruleBrokenBy(Solver mistake) {
        return BuiltInSolver.ruleBrokenBy(mistake);
    }

    /** A fish that either shark ate no longer shows its cell, but still shows the way that it swam. */
    @Override
    public List<String> rulesBrokenInStep(WorldView before, WorldView own, WorldView expected) {
        for (int fish = 1; fish <= TeenShark.FISH; fish++) {
            boolean isEaten = own.fishCell(fish) == WorldView.NO_CELL || expected.fishCell(fish) == WorldView.NO_CELL;
            if (own.fishHeading(fish) != expected.fishHeading(fish)
                    || (!isEaten && own.fishCell(fish) != expected.fishCell(fish))) {
                return List.of("swim");
            }
        }
        return List.of("eat");
    }

    @Override
    public Optional<SearchRules> searchRules() {
        return Optional.of(new TeenExamSearch());
    }

    @Override
    public Optional<String> sentenceOf(String rule) {
        return Optional.of(TeenExamSearch.rule(rule).text());
    }
}
