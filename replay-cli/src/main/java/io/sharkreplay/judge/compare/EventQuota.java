package io.sharkreplay.judge.compare;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;

/** Passes a turn's events on to a listener, and throws once there are too many. */
final class EventQuota implements EventSink {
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
    public void moved(int shark, int from, int to, Direction facing) {
        counted().moved(shark, from, to, facing);
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        counted().ate(shark, at, fishSize);
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        counted().grew(shark, size, eaten);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        counted().evicted(shark, by, at);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        counted().smellDecayed(shark, at);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        counted().smellLaid(shark, at, turns);
    }

    private EventSink counted() {
        if (++count > most) {
            throw new IllegalStateException("more than " + most + " events in a turn");
        }
        return listener;
    }
}
