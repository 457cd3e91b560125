package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.world.Board;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * What a program's variables held on one board, beside what a correct run does there.
 *
 * @param right the steps of the correct run
 * @param mostHits the log has no more hits of any site than this
 */
record WatchedRun(TestCase testCase, List<ObservedStep> right, ProbeLog log, int mostHits) {
    Board board() {
        return testCase.scenario().board();
    }

    OptionalLong answer() {
        return log.run().answer();
    }

    boolean hasRightAnswer() {
        return answer().equals(OptionalLong.of(testCase.expected()));
    }

    /** In how many steps, from the first on, these values are those of the correct run. */
    int agreement(List<int[]> values, Function<ObservedStep, int[]> part) {
        int steps = 0;
        while (steps < Math.min(values.size(), right.size())
                && Arrays.equals(values.get(steps), part.apply(right.get(steps)))) {
            steps++;
        }
        return steps;
    }
}
