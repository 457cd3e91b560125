package io.sharkreplay.judge.search;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Which boards {@code check} or {@code compare} tries, and how a program is run on them.
 *
 * @param cases the most boards to generate
 * @param time about how long to search; if empty, every board is run and no clock affects the result
 * @param timeLimit the processor time for one run of a program, or the time for one turn of a solver
 * @param out the folder for counterexamples
 * @param turnLimit the last turn that counts
 * @param givenBoards the user's boards, which are all run and never shrunk; if there are none, boards are generated
 */
public record SearchPlan(
        long seed,
        int cases,
        Optional<Duration> time,
        Duration timeLimit,
        Path out,
        TraceSettings settings,
        int turnLimit,
        List<Scenario> givenBoards) {
    /** Enough cases to meet every family of boards several times. */
    public static final int ONE_ROUND = 600;

    public boolean generatesBoards() {
        return givenBoards.isEmpty();
    }
}
