package io.sharkreplay.replay;

import java.io.InterruptedIOException;
import java.time.Duration;

/** Paces the polling of a growing file, and tells when it has not grown for too long. */
final class IdleTimer {
    private static final long POLL_MILLIS = 10;

    private final Duration idle;
    private long lastSize = Long.MIN_VALUE;
    private long lastGrowth;

    IdleTimer(Duration idle) {
        this.idle = idle;
    }

    /** Pauses, unless the file has had this size for the whole idle time: then it gives false. */
    boolean keepWaiting(long size) throws InterruptedIOException {
        if (size != lastSize) {
            lastSize = size;
            lastGrowth = System.nanoTime();
        }
        if (Duration.ofNanos(System.nanoTime() - lastGrowth).compareTo(idle) >= 0) {
            return false;
        }
        try {
            Thread.sleep(POLL_MILLIS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while following a replay");
        }
    }
}
