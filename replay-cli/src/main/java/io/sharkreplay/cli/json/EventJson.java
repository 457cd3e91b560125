package io.sharkreplay.cli.json;

import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.Evicted;
import io.sharkreplay.proto.Moved;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import java.io.IOException;

/** An event as a flat object. A field that a trace did not show is left out. */
public final class EventJson {
    private EventJson() {}

    public static void write(Event event, Json out) throws IOException {
        EventType type = EventType.of(event);
        out.begin().put("turn", event.getTurn()).put("type", type.label());
        switch (type) {
            case MOVED -> write(event.getMoved(), out);
            case ATE -> {
                out.put("shark", event.getAte().getShark());
                cell("at", event.getAte().getAt(), out)
                        .put("fishSize", event.getAte().getFishSize());
            }
            case GREW ->
                out.put("shark", event.getGrew().getShark())
                        .put("size", event.getGrew().getSize())
                        .put("eaten", event.getGrew().getEaten());
            case EVICTED -> write(event.getEvicted(), out);
            case SMELL_DECAYED -> {
                out.put("shark", event.getSmellDecayed().getShark());
                cell("at", event.getSmellDecayed().getAt(), out);
            }
            case SMELL_LAID -> {
                out.put("shark", event.getSmellLaid().getShark());
                cell("at", event.getSmellLaid().getAt(), out)
                        .put("turns", event.getSmellLaid().getTurns());
            }
        }
        out.end();
    }

    public static void writeAll(String name, Iterable<Event> events, Json out) throws IOException {
        out.beginArray(name);
        for (Event event : events) {
            write(event, out);
        }
        out.endArray();
    }

    private static void write(Moved moved, Json out) throws IOException {
        out.put("shark", moved.getShark());
        cell("from", moved.getFrom(), out);
        cell("to", moved.getTo(), out);
        if (moved.getFacingValue() != Direction.NONE.code()) {
            out.put("facing", Direction.ofCode(moved.getFacingValue()).name());
        }
    }

    private static void write(Evicted evicted, Json out) throws IOException {
        out.put("shark", evicted.getShark());
        if (evicted.getBy() != 0) {
            out.put("by", evicted.getBy());
        }
        if (evicted.hasAt()) {
            cell("at", evicted.getAt(), out);
        }
    }

    private static Json cell(String name, Cell cell, Json out) throws IOException {
        return out.begin(name)
                .put("row", cell.getRow())
                .put("col", cell.getCol())
                .end();
    }
}
