package io.sharkreplay.internal.codec;

import io.sharkreplay.world.EventType;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** A tally of events by type. */
public final class EventCounts {
    private final long[] byCode = new long[EventType.values().length + 1];

    public void add(EventType type, long count) {
        byCode[type.code()] += count;
    }

    /** A copy of the counts, with an entry for every type. */
    public Map<EventType, Long> toMap() {
        Map<EventType, Long> counts = new EnumMap<>(EventType.class);
        for (EventType type : EventType.values()) {
            counts.put(type, byCode[type.code()]);
        }
        return Collections.unmodifiableMap(counts);
    }
}
