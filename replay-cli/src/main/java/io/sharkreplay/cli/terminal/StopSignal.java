package io.sharkreplay.cli.terminal;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request: the JVM waits with its exit until the work has been wound up and this has been closed. */
public final class StopSignal implements AutoCloseable {
    /** A solver may be stuck within a turn, and Ctrl-C must still end the process. */
    private static final long PATIENCE_SECONDS = 10;

    private final CountDownLatch raised = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::raiseAndWait, "stop-signal");

    public StopSignal() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public boolean isRaised() {
        return raised.getCount() == 0;
    }

    /** Waits this long, or until the signal comes. An interrupt counts as the signal. */
    public void pause(Duration time) {
        try {
            raised.await(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            raised.countDown();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and has just been let go.
        }
    }

    private void raiseAndWait() {
        raised.countDown();
        try {
            closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
