package io.sharkreplay.internal.judge.search;

import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/**
 * How long a case is waited for. Once a program is known to hang, waiting the whole limit for each further hang would
 * leave no time to find its other faults. A case that runs out of this shorter time is never reported on that ground.
 */
final class Patience {
    private static final Duration SHORTEST = Duration.ofMillis(250);
    private static final int MARGIN = 5;
    private static final int MOST_RUNAWAYS = 4;
    private static final int SMALL_BOARD = 5;

    private final Duration timeLimit;
    private final TreeMap<Integer, LongSummaryStatistics> nanosBySize = new TreeMap<>();
    private boolean knownToHang;
    private int runaways;
    private int smallestRunaway = Integer.MAX_VALUE;

    Patience(Duration timeLimit) {
        this.timeLimit = timeLimit;
    }

    void learnFrom(Trial trial) {
        if (trial.verdict().isRunaway()) {
            runaways++;
            smallestRunaway = Math.min(smallestRunaway, trial.exercise().size());
        } else if (trial.verdict().isAnswer()) {
            nanosBySize
                    .computeIfAbsent(trial.exercise().size(), size -> new LongSummaryStatistics())
                    .accept(trial.time().toNanos());
        }
    }

    void noteConfirmedHang() {
        knownToHang = true;
    }

    boolean isKnownToHang() {
        return knownToHang;
    }

    /**
     * For a case that is run in the hope of another kind of failure. Small boards show those as well as large ones do,
     * so it gets a small board's time, or zero if it is as large as those on which the program keeps running away.
     */
    Duration limitOrSkip(Exercise exercise) {
        boolean isHopeless = runaways >= MOST_RUNAWAYS && exercise.size() >= smallestRunaway;
        return isHopeless ? Duration.ZERO : limitForSize(Math.min(exercise.size(), SMALL_BOARD));
    }

    Duration limitFor(Exercise exercise) {
        return limitForSize(exercise.size());
    }

    private Duration limitForSize(int size) {
        if (!knownToHang) {
            return timeLimit;
        }
        Map.Entry<Integer, LongSummaryStatistics> similar = nanosBySize.floorEntry(size);
        long usual = similar == null ? 0 : (long) similar.getValue().getAverage();
        return Duration.ofNanos(Math.min(Math.max(MARGIN * usual, SHORTEST.toNanos()), timeLimit.toNanos()));
    }
}
