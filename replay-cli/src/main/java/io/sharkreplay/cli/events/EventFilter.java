package io.sharkreplay.cli.events;

import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Keeps the events that are of one of these types, of one of these sharks and on one of these cells. Naming none keeps all. */
public final class EventFilter {
    private final Set<EventType> types = EnumSet.allOf(EventType.class);
    private final BitSet sharks = new BitSet();
    private final int[] cells;

    public EventFilter(List<EventType> types, List<Integer> sharks, int[] cells) {
        if (!types.isEmpty()) {
            this.types.retainAll(types);
        }
        sharks.forEach(this.sharks::set);
        this.cells = cells.clone();
    }

    public boolean keeps(TurnEvents events, int index) {
        return types.contains(events.type(index))
                && (sharks.isEmpty() || sharks.get(events.shark(index)))
                && (cells.length == 0 || touchesACell(events, index));
    }

    private boolean touchesACell(TurnEvents events, int index) {
        for (int cell : cells) {
            if (events.touches(index, cell)) {
                return true;
            }
        }
        return false;
    }
}
