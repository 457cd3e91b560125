package io.sharkreplay.internal.judge.search;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/**
 * How long a case is waited for. Once a program is known to hang, waiting the whole limit for each further hang would
 * leave no time to find its other faults. A case that runs out of this shorter time is never reported on that ground.
 */
final class Patience {
    private static final Duration SHORTEST = Duration.ofMillis(250);
    private static final int MARGIN = 4;
    private static final int MOST_RUNAWAYS = 4;

    private final Duration timeLimit;
    private final TreeMap<Integer, Duration> slowestBySize = new TreeMap<>();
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
            slowestBySize.merge(trial.exercise().size(), trial.time(), (a, b) -> a.compareTo(b) > 0 ? a : b);
        }
    }

    void noteConfirmedHang() {
        knownToHang = true;
    }

    boolean isKnownToHang() {
        return knownToHang;
    }

    /** As {@link #limitFor}, but zero for a board as large as those on which the program keeps running away. */
    Duration limitOrSkip(Exercise exercise) {
        return runaways >= MOST_RUNAWAYS && exercise.size() >= smallestRunaway ? Duration.ZERO : limitFor(exercise);
    }

    Duration limitFor(Exercise exercise) {
        if (!knownToHang) {
            return timeLimit;
        }
        Duration ample = slowestBySize.headMap(exercise.size(), true).values().stream()
                .map(time -> time.multipliedBy(MARGIN))
                .reduce(SHORTEST, (a, b) -> a.compareTo(b) > 0 ? a : b);
        return Collections.min(List.of(ample, timeLimit));
    }
}
