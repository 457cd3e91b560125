package io.sharkreplay.judge;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How solutions are to be checked.
 *
 * @param cases the most cases to generate for a solution
 * @param time about how long a solution's check may take; if empty, every case is run and no clock affects the result
 * @param timeLimit the time for one case
 * @param out the folder for failing boards
 * @param hint whether to withhold everything but the board
 * @param turnLimit the last turn that counts
 * @param givenBoards if there are any, the only boards to judge on; they are never shrunk
 */
public record CheckPlan(
        long seed,
        int cases,
        Optional<Duration> time,
        Duration timeLimit,
        Path out,
        boolean hint,
        TraceSettings settings,
        int turnLimit,
        List<Scenario> givenBoards) {
    /** Enough to meet every family of boards several times. A timed search that has found a failure ends here. */
    public static final int ONE_ROUND = 600;
}
