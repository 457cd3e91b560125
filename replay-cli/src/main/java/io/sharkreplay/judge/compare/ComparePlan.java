package io.sharkreplay.judge.compare;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How two entrants are to be compared.
 *
 * @param ownBoards the user's boards, which are all run and never shrunk; if there are none, boards are generated
 * @param cases the most boards to generate
 * @param time how long to look for a difference; if empty, every board is run, to count those that differ
 * @param timeLimit for a program's run, and for one turn of a solver
 * @param strict whether runs that are only equivalent count as differing
 * @param out the folder for a differing board and its replays
 */
public record ComparePlan(
        List<Scenario> ownBoards,
        long seed,
        int cases,
        Optional<Duration> time,
        Duration timeLimit,
        boolean strict,
        Path out,
        TraceSettings settings) {
    public boolean generatesBoards() {
        return ownBoards.isEmpty();
    }
}
