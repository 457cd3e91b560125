package io.sharkreplay.judge.compare;

import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;

/** Passes a turn's events on to a listener, and throws once there are too many. */
final class EventQuota extends EventCollector {
    private final int most;
    private EventSink listener = new EventSink() {};
    private int count;

    EventQuota(int most) {
        this.most = most;
    }

    /** This sink, at the start of a turn. */
    EventSink renewedFor(EventSink next) {
        listener = next;
        count = 0;
        return this;
    }

    int most() {
        return most;
    }

    boolean isExceeded() {
        return count > most;
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        type.send(counted(), subject, first, second, facing);
    }

    @Override
    protected void add(EventType type, int[] values, int length) {
        type.send(counted(), values, 0, length);
    }

    private EventSink counted() {
        if (++count > most) {
            throw new IllegalStateException("more than " + most + " events in a turn");
        }
        return listener;
    }
}
