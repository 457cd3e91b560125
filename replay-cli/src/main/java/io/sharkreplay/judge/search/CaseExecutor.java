package io.sharkreplay.judge.search;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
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
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs cases on several cores, and gives the results that running them one by one would. */
public final class CaseExecutor implements Closeable {
    /** Past four, warm hosts cost more in memory than they gain. */
    public static final int THREADS = Math.min(Runtime.getRuntime().availableProcessors(), 4);

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

    /** Runs cases on one thread, one at a time. */
    public interface Worker<R> {
        R run(TestCase testCase) throws IOException;
    }

    /** The results of the cases in order, up to and including the first that is a reason to stop. */
    public <R> List<R> runUntil(List<TestCase> testCases, List<Worker<R>> workers, Predicate<R> stop, Deadline deadline)
            throws IOException {
        Batch<R> batch = new Batch<>(testCases, stop, deadline);
        List<Callable<Void>> work = new ArrayList<>();
        workers.forEach(worker -> work.add(() -> batch.workWith(worker)));
        try {
            for (Future<Void> done : threads.invokeAll(work)) {
                done.get();
            }
        } catch (InterruptedException e) {
            throw stopped();
        } catch (ExecutionException e) {
            throw unwrap(e);
        }
        return batch.results();
    }

    /** What a thread throws that was interrupted as it waited for a case. It stays interrupted. */
    public static InterruptedIOException stopped() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException(Messages.get("judge.stopped"));
    }

    /** What another thread threw: to be thrown if it is checked, and thrown from here if it is not. */
    public static IOException unwrap(ExecutionException failure) {
        if (failure.getCause() instanceof IOException cause) {
            return cause;
        } else if (failure.getCause() instanceof RuntimeException cause) {
            throw cause;
        } else if (failure.getCause() instanceof Error cause) {
            throw cause;
        }
        throw new IllegalStateException(failure);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** Workers take cases in order and finish each one that they take, so the finished ones have no gap. */
    private static final class Batch<R> {
        private final List<TestCase> testCases;
        private final Predicate<R> stop;
        private final Deadline deadline;
        private final Map<Integer, R> results = new ConcurrentHashMap<>();
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger end;

        Batch(List<TestCase> testCases, Predicate<R> stop, Deadline deadline) {
            this.testCases = testCases;
            this.stop = stop;
            this.deadline = deadline;
            end = new AtomicInteger(testCases.size());
        }

        @Nullable
        Void workWith(Worker<R> worker) throws IOException {
            while (!deadline.hasPassed()) {
                int index = next.getAndIncrement();
                if (index >= end.get()) {
                    break;
                }
                R result = worker.run(testCases.get(index));
                results.put(index, result);
                if (stop.test(result)) {
                    end.accumulateAndGet(index + 1, Math::min);
                }
            }
            return null;
        }

        List<R> results() {
            return IntStream.range(0, Math.min(next.get(), end.get()))
                    .mapToObj(results::get)
                    .toList();
        }
    }
}
