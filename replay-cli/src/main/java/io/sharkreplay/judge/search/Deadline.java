package io.sharkreplay.judge.search;

import java.time.Duration;
import java.util.OptionalLong;

/** A moment after which no new work is begun, or never. */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(OptionalLong.empty());

    private final OptionalLong nanos;

    private Deadline(OptionalLong nanos) {
        this.nanos = nanos;
    }

    public static Deadline after(Duration time) {
        return new Deadline(OptionalLong.of(System.nanoTime() + time.toNanos()));
    }

    public Deadline earlierBy(Duration time) {
        return nanos.isEmpty() ? this : new Deadline(OptionalLong.of(nanos.getAsLong() - time.toNanos()));
    }

    public Deadline orIfLater(Deadline other) {
        return nanos.isEmpty() || (other.nanos.isPresent() && nanos.getAsLong() - other.nanos.getAsLong() > 0)
                ? this
                : other;
    }

    public boolean hasPassed() {
        return nanos.isPresent() && System.nanoTime() - nanos.getAsLong() >= 0;
    }
}
