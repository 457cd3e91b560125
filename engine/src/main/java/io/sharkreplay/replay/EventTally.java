package io.sharkreplay.replay;

import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.codec.Block;
import io.sharkreplay.internal.codec.EventCounts;
import io.sharkreplay.internal.events.RefusedEventException;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.util.Map;

/**
 * Counts a run's events, and keeps a 64-bit fingerprint of their fields, their order and their turns. Two runs can then be
 * compared on two threads that pass no events between them.
 */
final class EventTally extends EventCollector {
    private final EventCounts counts = new EventCounts();
    private final int maxEventsPerTurn;
    private final long key;
    private long fingerprint;
    private int eventsInTurn;

    /** Fingerprints are comparable if their keys are equal. With a random key, a file cannot be forged to match one. */
    EventTally(Board board, long key) {
        this.key = key;
        maxEventsPerTurn = Block.maxEventsPerTurn(board);
        restartFingerprint();
    }

    /** Leaves the events so far out of the fingerprint, but not out of the counts. */
    void restartFingerprint() {
        fingerprint = Long.reverse(key);
    }

    /** Plays a run on until its world is at this turn, or it has no more. */
    void playTo(int turn, Timeline run) throws IOException {
        while (run.world().turn() < turn && run.advance(this)) {
            mix(0, run.world().turn(), 0, 0);
            eventsInTurn = 0;
        }
    }

    long fingerprint() {
        return fingerprint;
    }

    Map<EventType, Long> counts() {
        return counts.toMap();
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        count(type);
        mix(facing << Byte.SIZE | type.code(), subject, first, second);
    }

    /** The most frequent event of layered games, without the loop of the general form. */
    @Override
    public void cellSet(int layer, int at, int before, int value) {
        add(EventType.CELL_SET, at, before, value, layer);
    }

    @Override
    protected void add(EventType type, int[] values, int count) {
        count(type);
        for (int i = 0; i < count; i += 3) {
            mix(type.code(), values[i], i + 1 < count ? values[i + 1] : 0, i + 2 < count ? values[i + 2] : 0);
        }
    }

    private void count(EventType type) {
        if (++eventsInTurn > maxEventsPerTurn) {
            throw new RefusedEventException("replay.tooManyEvents", maxEventsPerTurn);
        }
        counts.add(type, 1);
    }

    /** Folds the two halves of a 128-bit product, so that every bit of the input reaches every bit of the result. */
    private void mix(int a, int b, int c, int d) {
        long left = fingerprint ^ pair(a, b);
        long right = key ^ pair(c, d);
        fingerprint = Math.multiplyHigh(left, right) ^ (left * right);
    }

    private static long pair(int high, int low) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }
}
