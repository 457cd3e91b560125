package io.sharkreplay.judge.search;

import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs one program on cases, with a runner for each core. */
public final class RunnerPool implements Closeable {
    /** A time limit is believed only if the case, running alone, takes this many times as long. */
    private static final int CONFIRMATION_FACTOR = 3;

    private final Game game;
    private final Program program;
    private final Duration timeLimit;
    private final CaseExecutor executor = new CaseExecutor();
    private final List<Runner> runners = new ArrayList<>();
    private final AtomicInteger runs;
    private boolean hosted;

    /** A pool that counts each run in {@code runs}, where a progress display can see it. */
    public RunnerPool(Game game, Program program, Duration timeLimit, AtomicInteger runs) {
        this.game = game;
        this.program = program;
        this.timeLimit = timeLimit;
        this.runs = runs;
        hosted = program.hasHost();
    }

    /** How long a case with this limit is waited for, when it runs alone. */
    public static Duration confirmationLimit(Duration timeLimit) {
        return timeLimit.multipliedBy(CONFIRMATION_FACTOR);
    }

    public Duration timeLimit() {
        return timeLimit;
    }

    /**
     * The trials of the cases in order, up to and including the first that is a reason to stop.
     *
     * @param limits the time for each; zero skips it
     */
    public List<Trial> runUntil(
            List<TestCase> testCases, Function<TestCase, Duration> limits, Predicate<Trial> stop, Deadline deadline)
            throws IOException {
        while (runners.size() < CaseExecutor.THREADS) {
            runners.add(hosted ? program.fastRunner() : program.freshRunner());
        }
        List<CaseExecutor.Worker<Trial>> workers = new ArrayList<>();
        runners.forEach(runner -> workers.add(testCase -> attempt(testCase, runner, limits.apply(testCase))));
        return executor.runUntil(testCases, workers, stop, deadline);
    }

    /** Runs a case with nothing beside it, in a new process and with time to spare. */
    public Confirmation confirm(TestCase testCase) throws IOException {
        try (Runner runner = program.freshRunner()) {
            ProgramRun run = runner.run(game.format(testCase.scenario()), confirmationLimit(timeLimit));
            return new Confirmation(Trial.of(testCase, run), run);
        }
    }

    /** Gives each case a process of its own from now on, and tells whether that is a change. */
    boolean stopHosting() {
        if (!hosted) {
            return false;
        }
        hosted = false;
        closeRunners();
        return true;
    }

    @Override
    public void close() {
        executor.close();
        closeRunners();
    }

    private void closeRunners() {
        runners.forEach(Runner::close);
        runners.clear();
    }

    private Trial attempt(TestCase testCase, Runner runner, Duration limit) throws IOException {
        if (limit.isZero()) {
            return Trial.skipped(testCase);
        }
        runs.incrementAndGet();
        return Trial.of(testCase, runner.run(game.format(testCase.scenario()), limit));
    }
}
