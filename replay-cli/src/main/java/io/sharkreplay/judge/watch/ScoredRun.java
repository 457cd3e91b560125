package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Judges the steps that were read in a game whose answer is its score. How many there are tells nothing there, so what ties
 * them to the program is that they lead to its answer.
 */
record ScoredRun(WatchFacts.Scoring scoring, WatchedRun run) {
    /** Without turns past the last, and without a last one whose moves the program has spared itself. */
    List<ObservedStep> played(List<ObservedStep> steps) {
        int last = run.right().size() - 1;
        if (steps.size() <= last) {
            return steps;
        }
        boolean sparesMoves = last > 0
                && run.hasRightAnswer()
                && steps.get(last).differsIn(Aspect.SHARKS, run.right().get(last))
                && standStill(steps.get(last - 1).cells(), steps.get(last).cells());
        return steps.subList(0, sparesMoves ? last : last + 1);
    }

    /** Whether a program has the right answer, and nothing after so many steps could have changed it. */
    boolean mayEndAfter(int steps) {
        return run.hasRightAnswer()
                && (steps >= run.right().size() - 1 || run.right().get(steps).sharksLeft() == 0);
    }

    boolean leadsToAnswer(List<ObservedStep> steps) {
        return run.answer().equals(OptionalLong.of(scoring.answer(run.testCase().scenario(), steps)));
    }

    /** Whether the answer is the score that a correct run has after so many steps. */
    boolean answersAfter(int steps) {
        return run.answer()
                .equals(OptionalLong.of(
                        steps == 0 ? 0 : run.right().get(steps - 1).score().orElseThrow()));
    }

    private static boolean standStill(int[] before, int[] after) {
        return IntStream.range(0, after.length)
                .allMatch(shark -> after[shark] == before[shark] || after[shark] == WorldView.NO_CELL);
    }
}
