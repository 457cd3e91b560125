package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A solver, run in this process. */
final class SolverContender implements Contender {
    /** A run counts as endless after this many turns, and ten more for each turn of a correct run. */
    private static final long SPARE_TURNS = 10_000;

    private final String side;
    private final Function<Scenario, Simulation> start;
    private final Watchdog ownWatchdog;

    SolverContender(String side, Game game, Solver solver, Duration timeLimit) {
        this.side = side;
        start = board -> new Simulation(game, solver, board);
        ownWatchdog = new Watchdog(timeLimit);
    }

    /** Begins a run, within that watchdog's call. */
    GuardedRun start(TestCase board, Watchdog watchdog) {
        int lastTurn = (int) Math.min(SPARE_TURNS + 10L * board.turns(), Simulation.MAX_TURNS);
        return new GuardedRun(side, board.scenario(), start, lastTurn, watchdog::beat);
    }

    @Override
    public List<SideResult> attempt(List<TestCase> boards, Deadline deadline) throws IOException {
        List<SideResult> attempts = new ArrayList<>();
        for (TestCase board : boards) {
            SideResult attempt = confirm(board);
            attempts.add(attempt);
            if (attempt.hangs() || deadline.hasPassed()) {
                break;
            }
        }
        return attempts;
    }

    @Override
    public SideResult confirm(TestCase board) throws IOException {
        try {
            return SideResult.of(ownWatchdog.call(() ->
                    start(board, ownWatchdog).finishByItself(board.turns()).answer()));
        } catch (RunFaultException e) {
            return SideResult.of(e.fault());
        }
    }

    /** Of a run with a fault, the turns before it. */
    @Override
    public Optional<Timeline> run(TestCase board, SideResult attempt) {
        int lastTurn =
                attempt.fault().map(fault -> fault.turn().orElseThrow() - 1).orElse(Integer.MAX_VALUE);
        return lastTurn < 0
                ? Optional.empty()
                : Optional.of(new GuardedRun(side, board.scenario(), start, lastTurn, run -> {}));
    }

    @Override
    public void close() {
        ownWatchdog.close();
    }
}
