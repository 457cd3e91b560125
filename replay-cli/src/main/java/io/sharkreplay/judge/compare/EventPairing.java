package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.CaseExecutor;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.Shrinker;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.replay.Differ;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Compares two solvers event by event, as {@code diff} would their replays, in memory and on several cores. */
final class EventPairing implements Pairing {
    private final SolverContender a;
    private final SolverContender b;
    private final CaseExecutor executor = new CaseExecutor();
    private final List<Watchdog> watchdogs;

    EventPairing(SolverContender a, SolverContender b, Duration timeLimit) {
        this.a = a;
        this.b = b;
        watchdogs = Stream.generate(() -> new Watchdog(timeLimit))
                .limit(CaseExecutor.THREADS)
                .toList();
    }

    @Override
    public int pageSize() {
        return 500;
    }

    @Override
    public List<BoardResult> play(List<TestCase> boards, Predicate<BoardResult> enough, Deadline deadline)
            throws IOException {
        List<CaseExecutor.Worker<BoardResult>> workers = new ArrayList<>();
        watchdogs.forEach(watchdog -> workers.add(board -> compare(board, watchdog)));
        return executor.runUntil(boards, workers, enough.or(BoardResult::hangs), deadline);
    }

    /** There is no other way to run a solver that could tell more. */
    @Override
    public BoardResult confirm(BoardResult result) {
        return result;
    }

    @Override
    public Shrinker.Effort effort() {
        return Shrinker.Effort.ON_SOLVER;
    }

    @Override
    public void close() {
        executor.close();
        watchdogs.forEach(Watchdog::close);
    }

    private BoardResult compare(TestCase board, Watchdog watchdog) throws IOException {
        try {
            return watchdog.call(() -> {
                GuardedRun runA = a.start(board, watchdog);
                GuardedRun runB = b.start(board, watchdog);
                Verdict verdict = Differ.compare(runA, runB).verdict();
                runA.finishByItself(board.turns());
                runB.finishByItself(board.turns());
                return new BoardResult(board, verdict, List.of());
            });
        } catch (RunFaultException e) {
            return new BoardResult(board, Verdict.DIFFERENT, List.of(e.fault()));
        }
    }
}
