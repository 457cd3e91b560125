package io.sharkreplay.replay;

import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;

/** Counts events by reading them, for where a file's own counts are missing or in doubt. */
final class EventCounter {
    private EventCounter() {}

    @SuppressWarnings("EnumOrdinal") // The number never leaves this method.
    static Map<EventType, Long> countToTheEnd(Cursor cursor) throws IOException {
        long[] counts = new long[EventType.values().length];
        TurnEvents events = new TurnEvents(cursor.world().size());
        for (; cursor.advance(events); events.reset(0)) {
            for (int i = 0; i < events.size(); i++) {
                counts[events.type(i).ordinal()]++;
            }
        }
        Map<EventType, Long> byType = new EnumMap<>(EventType.class);
        for (EventType type : EventType.values()) {
            byType.put(type, counts[type.ordinal()]);
        }
        return byType;
    }
}
