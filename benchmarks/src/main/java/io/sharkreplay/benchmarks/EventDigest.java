package io.sharkreplay.benchmarks;

import io.sharkreplay.game.Timeline;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventType;
import java.io.IOException;

/** A hash of events and their order, to tell whether two long runs are the same without keeping either. */
final class EventDigest extends EventCollector {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private long value;

    static long of(Timeline run) throws IOException {
        EventDigest digest = new EventDigest();
        boolean more = true;
        while (more) {
            more = run.advance(digest);
        }
        return digest.value;
    }

    long value() {
        return value;
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        mix(type.code());
        mix(subject);
        mix(first);
        mix(second);
        mix(facing);
    }

    private void mix(int number) {
        value = Long.rotateLeft((value + number) * MULTIPLIER, 31);
    }
}
