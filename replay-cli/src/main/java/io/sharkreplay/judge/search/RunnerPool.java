package io.sharkreplay.judge.search;

import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs cases on several cores, and gives the results that running them one by one would. */
public final class RunnerPool implements Closeable {
    /** A time limit is believed only if the case, running alone, takes this many times as long. */
    public static final int CONFIRMATION_FACTOR = 3;

    /** Past this, warm hosts cost more in memory than they gain. */
    private static final int MOST_WORKERS = 4;

    private final Game game;
    private final Program program;
    private final Duration timeLimit;
    private final int workers = Math.min(Runtime.getRuntime().availableProcessors(), MOST_WORKERS);
    private final ExecutorService threads = Executors.newFixedThreadPool(workers);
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
        while (runners.size() < workers) {
            runners.add(hosted ? program.fastRunner() : program.freshRunner());
        }
        Batch batch = new Batch(testCases, limits, stop, deadline);
        List<Callable<Void>> work = new ArrayList<>();
        runners.forEach(runner -> work.add(() -> batch.workWith(runner)));
        try {
            for (Future<Void> done : threads.invokeAll(work)) {
                done.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(Messages.get("judge.stopped"));
        } catch (ExecutionException e) {
            rethrow(e);
        }
        return batch.results();
    }

    /** Runs a case with nothing beside it, in a new process and with time to spare. */
    public Confirmation confirm(TestCase testCase) throws IOException {
        try (Runner runner = program.freshRunner()) {
            ProgramRun run = runner.run(game.format(testCase.scenario()), timeLimit.multipliedBy(CONFIRMATION_FACTOR));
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
        threads.shutdownNow();
        closeRunners();
    }

    private void closeRunners() {
        runners.forEach(Runner::close);
        runners.clear();
    }

    private static void rethrow(ExecutionException failure) throws IOException {
        if (failure.getCause() instanceof IOException cause) {
            throw cause;
        } else if (failure.getCause() instanceof RuntimeException cause) {
            throw cause;
        } else if (failure.getCause() instanceof Error cause) {
            throw cause;
        }
        throw new IllegalStateException(failure);
    }

    /** Workers take cases in order and finish each one that they take, so the finished ones have no gap. */
    private final class Batch {
        private final List<TestCase> testCases;
        private final Function<TestCase, Duration> limits;
        private final Predicate<Trial> stop;
        private final Deadline deadline;
        private final Map<Integer, Trial> trials = new ConcurrentHashMap<>();
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger end;

        Batch(List<TestCase> testCases, Function<TestCase, Duration> limits, Predicate<Trial> stop, Deadline deadline) {
            this.testCases = testCases;
            this.limits = limits;
            this.stop = stop;
            this.deadline = deadline;
            end = new AtomicInteger(testCases.size());
        }

        @Nullable
        Void workWith(Runner runner) throws IOException {
            while (!deadline.hasPassed()) {
                int index = next.getAndIncrement();
                if (index >= end.get()) {
                    break;
                }
                Trial trial = attempt(testCases.get(index), runner);
                trials.put(index, trial);
                if (stop.test(trial)) {
                    end.accumulateAndGet(index + 1, Math::min);
                }
            }
            return null;
        }

        private Trial attempt(TestCase testCase, Runner runner) throws IOException {
            Duration limit = limits.apply(testCase);
            if (limit.isZero()) {
                return Trial.skipped(testCase);
            }
            runs.incrementAndGet();
            return Trial.of(testCase, runner.run(game.format(testCase.scenario()), limit));
        }

        List<Trial> results() {
            return IntStream.range(0, Math.min(next.get(), end.get()))
                    .mapToObj(trials::get)
                    .toList();
        }
    }
}
