package io.sharkreplay.judge.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Times one case by the processor time of its process and that one's descendants, so that a busy machine changes no verdict.
 * Wall time is only a backstop, for a program that waits instead of computing.
 */
final class CaseClock {
    /** Listing processes is slow, and most cases are over before the first sample. */
    private static final long SAMPLE_NANOS = 100_000_000;

    /** A process that gets less than one part in so many of a core is sleeping, not competing for it. */
    private static final int IDLE_SHARE = 50;

    /** No case runs for more than so many times its limit. */
    private static final int BACKSTOP = 10;

    /** On a busy machine a process may wait this long for its first turn on a core. */
    private static final long GRACE_NANOS = 2_000_000_000;

    private final ProcessHandle process;
    private final boolean isWarm;
    private final long start = System.nanoTime();
    private final Map<Long, Long> nanosByProcess = new HashMap<>();
    private long sampledAt = start;
    private long earlierCases;
    private long used;

    /** Starts now. A warm process has used time on earlier cases, which does not count. */
    CaseClock(ProcessHandle process, boolean isWarm) {
        this.process = process;
        this.isWarm = isWarm;
    }

    /** Must be asked often while the case runs: a process that has ended can no longer be measured. */
    boolean isPast(Duration limit) {
        if (System.nanoTime() - sampledAt >= SAMPLE_NANOS) {
            sample();
        }
        long most = limit.toNanos();
        long wall = wallTime().toNanos();
        boolean isWaiting = wall > GRACE_NANOS && (used < wall / IDLE_SHARE || wall / BACKSTOP > most);
        return wall > most && (used > most || isWaiting);
    }

    Duration wallTime() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    /** Time since the last sample counts in full. A JVM works on several cores, so the wall time is the upper bound. */
    Duration cpuTime() {
        long now = System.nanoTime();
        return Duration.ofNanos(Math.min(used + now - sampledAt, now - start));
    }

    private void sample() {
        long now = System.nanoTime();
        boolean isFirst = nanosByProcess.isEmpty();
        if (measure(process)) {
            process.descendants().forEach(this::measure);
            long total =
                    nanosByProcess.values().stream().mapToLong(Long::longValue).sum();
            if (isFirst && isWarm) {
                earlierCases = Math.max(total - SAMPLE_NANOS, 0);
            }
            used = total - earlierCases;
        } else {
            used += now - sampledAt;
        }
        sampledAt = now;
    }

    /** Tells whether the system gave the process's time. */
    private boolean measure(ProcessHandle one) {
        Optional<Duration> time = one.info().totalCpuDuration();
        time.ifPresent(known -> nanosByProcess.put(one.pid(), known.toNanos()));
        return time.isPresent();
    }
}
