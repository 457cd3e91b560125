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
import org.jspecify.annotations.Nullable;

/**
 * Plays solvers on a thread of its own, so that one that never returns can be left behind. The limit is on one turn and
 * not on a run, since a large board may rightly take long. For one caller at a time.
 */
final class Watchdog implements Closeable {
    /** The limit is counted in looks, so that a pause of the whole process uses up only one of them. */
    private static final int LOOKS = 20;

    private final Duration limit;
    private final AtomicInteger beats = new AtomicInteger();
    private volatile @Nullable GuardedRun playing;
    private volatile @Nullable Thread thread;
    private ExecutorService executor = newExecutor();

    Watchdog(Duration limit) {
        this.limit = limit;
    }

    /** The heartbeat of the runs that {@link #call} plays. */
    void beat(GuardedRun run) {
        if (!Thread.currentThread().equals(thread)) {
            throw new CancellationException("this thread has been left behind");
        }
        playing = run;
        beats.lazySet(beats.get() + 1);
    }

    /**
     * Does work that plays guarded runs.
     *
     * @throws RunFaultException if one of them fails, or stays in a turn for longer than the limit
     */
    <T> T call(Callable<T> work) throws IOException {
        playing = null;
        Future<T> result = executor.submit(work);
        int seen = beats.get();
        for (int quietLooks = 0; ; ) {
            try {
                return result.get(limit.toNanos() / LOOKS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException stillRunning) {
                int now = beats.get();
                quietLooks = now == seen ? quietLooks + 1 : 0;
                seen = now;
                GuardedRun run = playing;
                if (quietLooks >= LOOKS && run != null) {
                    abandonThread();
                    throw run.stuck(limit);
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

    private ExecutorService newExecutor() {
        return Executors.newSingleThreadExecutor(task -> {
            Thread daemon = new Thread(task, "solver");
            daemon.setDaemon(true);
            thread = daemon;
            return daemon;
        });
    }
}
