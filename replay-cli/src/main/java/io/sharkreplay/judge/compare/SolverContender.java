package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.compare.Counterexample.Account;
import io.sharkreplay.judge.search.Deadline;
import java.io.IOException;
import java.nio.file.Path;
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
        return new GuardedRun(side, board.scenario(), start, lastTurnOn(board), watchdog);
    }

    private static int lastTurnOn(TestCase board) {
        return (int) Math.min(SPARE_TURNS + 10L * board.turns(), Simulation.MAX_TURNS);
    }

    @Override
    public List<SideResult> attempt(List<TestCase> boards, Deadline deadline) throws IOException {
        List<SideResult> results = new ArrayList<>();
        for (TestCase board : boards) {
            SideResult result = confirm(board);
            results.add(result);
            if (result.hangs() || deadline.hasPassed()) {
                break;
            }
        }
        return results;
    }

    @Override
    public SideResult confirm(TestCase board) throws IOException {
        try {
            return SideResult.of(ownWatchdog.call(() ->
                    start(board, ownWatchdog).finishByItself(board.turns()).wholeAnswer()));
        } catch (RunFaultException e) {
            return SideResult.of(e.fault());
        }
    }

    /** Of a run with a fault, the replay holds the turns before it. */
    @Override
    public Account examine(TestCase board, ReplayWriter replay) throws IOException {
        SideResult result = confirm(board);
        int lastTurn =
                result.fault().map(fault -> fault.turn().orElseThrow() - 1).orElse(lastTurnOn(board));
        if (lastTurn < 0) {
            return new Account(side, result, Optional.empty(), List.of());
        }
        try {
            Path file = ownWatchdog.call(
                    () -> replay.write(new GuardedRun(side, board.scenario(), start, lastTurn, ownWatchdog)));
            return new Account(side, result, Optional.of(file), List.of());
        } catch (RunFaultException onlyThisTime) {
            return new Account(side, SideResult.of(onlyThisTime.fault()), Optional.empty(), List.of());
        }
    }

    @Override
    public void close() {
        ownWatchdog.close();
    }
}
