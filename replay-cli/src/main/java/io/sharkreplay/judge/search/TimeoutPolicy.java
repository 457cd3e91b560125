package io.sharkreplay.judge.search;

import io.sharkreplay.internal.exam.TestCase;
import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/**
 * How long a case is waited for. Once a program has a timeout or a wrong answer to report, waiting the whole limit
 * for each slow case would only delay the report. A case that runs out of this shorter time is never reported on that ground.
 */
final class TimeoutPolicy {
    private static final Duration SHORTEST = Duration.ofMillis(250);
    private static final int MARGIN = 5;
    private static final int MOST_STOPPED_RUNS = 4;
    private static final int SMALL_BOARD = 5;

    private final Duration timeLimit;
    private final TreeMap<Integer, LongSummaryStatistics> nanosBySize = new TreeMap<>();
    private boolean shortened;
    private int stoppedRuns;
    private int smallestStopped = Integer.MAX_VALUE;

    TimeoutPolicy(Duration timeLimit) {
        this.timeLimit = timeLimit;
    }

    void learnFrom(Trial trial) {
        if (trial.result().brokeALimit()) {
            stoppedRuns++;
            smallestStopped = Math.min(smallestStopped, trial.testCase().size());
        } else if (trial.result().isAnswer()) {
            nanosBySize
                    .computeIfAbsent(trial.testCase().size(), size -> new LongSummaryStatistics())
                    .accept(trial.time().toNanos());
        }
    }

    void shorten() {
        shortened = true;
    }

    boolean isShortened() {
        return shortened;
    }

    /**
     * For a case that is run in the hope of another kind of failure. Small boards show those as well as large ones do,
     * so it gets a small board's time, or zero if it is as large as those on which the program keeps having to be stopped.
     */
    Duration limitOrSkip(TestCase testCase) {
        boolean isHopeless = stoppedRuns >= MOST_STOPPED_RUNS && testCase.size() >= smallestStopped;
        return isHopeless ? Duration.ZERO : limitForSize(Math.min(testCase.size(), SMALL_BOARD));
    }

    Duration limitFor(TestCase testCase) {
        return limitForSize(testCase.size());
    }

    private Duration limitForSize(int size) {
        if (!shortened) {
            return timeLimit;
        }
        Map.Entry<Integer, LongSummaryStatistics> similar = nanosBySize.floorEntry(size);
        long usual = similar == null ? 0 : (long) similar.getValue().getAverage();
        return Duration.ofNanos(Math.min(Math.max(MARGIN * usual, SHORTEST.toNanos()), timeLimit.toNanos()));
    }
}
