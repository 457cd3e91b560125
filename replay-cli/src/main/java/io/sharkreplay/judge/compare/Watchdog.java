package io.sharkreplay.judge.compare;

import io.sharkreplay.judge.search.CaseExecutor;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Plays solvers on a thread of its own, so that one that never returns can be left behind. The limit is on one turn and
 * not on a run, since a large board may rightly take long. For one caller at a time.
 */
final class Watchdog implements Closeable {
    /** The limit is counted in looks, so that a pause of the whole process uses up only one of them. */
    private static final int LOOKS = 20;

    private final Duration limit;
    private final AtomicInteger calls = new AtomicInteger();
    private final AtomicReference<@Nullable GuardedRun> playing = new AtomicReference<>();
    private volatile @Nullable Thread thread;
    private ExecutorService executor = newExecutor();

    Watchdog(Duration limit) {
        this.limit = limit;
    }

    /** Before each call into a solver. */
    void enter(GuardedRun run) {
        if (!isWatched()) {
            throw new CancellationException("this thread has been left behind");
        }
        calls.lazySet(calls.get() + 1);
        playing.lazySet(run);
    }

    /** After each, so that the time for comparing and writing is not held against the solver. */
    void leave() {
        if (isWatched()) {
            playing.lazySet(null);
        }
    }

    /**
     * Does work that plays guarded runs.
     *
     * @throws RunFaultException if one of them fails, or stays in a turn for longer than the limit
     */
    <T> T call(Callable<T> work) throws IOException {
        playing.set(null);
        Future<T> result = executor.submit(work);
        int seen = calls.get();
        for (int quietLooks = 0; ; ) {
            try {
                return result.get(limit.toNanos() / LOOKS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillRunning) {
                int now = calls.get();
                GuardedRun run = playing.get();
                quietLooks = now == seen && run != null ? quietLooks + 1 : 0;
                seen = now;
                if (quietLooks >= LOOKS && run != null) {
                    // In this order, since an interrupt may set the solver going again.
                    RunFaultException fault = run.stuck(limit);
                    abandonThread();
                    throw fault;
                }
            } catch (InterruptedException e) {
                throw CaseExecutor.stopped();
            } catch (ExecutionException e) {
                throw CaseExecutor.unwrap(e);
            }
        }
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }

    /** A loop that heeds no interrupt would keep a core, and maybe fill the heap. It shares nothing that stopping could break. */
    @SuppressWarnings({"deprecation", "removal"})
    private void abandonThread() {
        Thread stuck = Objects.requireNonNull(thread);
        thread = null;
        executor.shutdownNow();
        executor = newExecutor();
        try {
            stuck.stop();
        } catch (UnsupportedOperationException | NoSuchMethodError sinceJava20) {
            // As a daemon, it at least lets the process end.
        }
    }

    private boolean isWatched() {
        return Thread.currentThread().equals(thread);
    }

    private ExecutorService newExecutor() {
        return Executors.newSingleThreadExecutor(task -> {
            Thread daemon = new Thread(task, "solver");
            daemon.setDaemon(true);
            thread = daemon;
            return daemon;
        });
    }
}
