package io.sharkreplay.cli.json;

import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.List;

/** An event as a flat object. A field that a trace did not show is left out. */
public final class EventJson {
    private EventJson() {}

    public static void write(TurnEvents events, int index, Json out) throws IOException {
        EventType type = events.type(index);
        out.begin().put("turn", events.turn()).put("type", type.label());
        for (int position = 0; position < type.fields().size(); position++) {
            EventField field = type.fields().get(position);
            int value = events.value(index, position);
            if (!field.isKnown(value)) {
                continue;
            }
            if (field.isCell()) {
                out.begin(field.label())
                        .put("row", value / events.columns())
                        .put("col", value % events.columns())
                        .end();
            } else if (field == EventField.FACING) {
                out.put(field.label(), Heading.ofCode(value).name());
            } else {
                out.put(field.label(), value);
            }
        }
        out.end();
    }

    public static void writeAll(String name, Iterable<Event> events, Json out) throws IOException {
        out.beginArray(name);
        for (Event event : events) {
            write(TurnEvents.of(List.of(event), Board.MAX_SIZE), 0, out);
        }
        out.endArray();
    }
}
