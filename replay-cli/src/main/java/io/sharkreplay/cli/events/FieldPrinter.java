package io.sharkreplay.cli.events;

import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;

/** Takes each event apart into named fields, without making a message of it. What a trace did not show is left out. */
abstract class FieldPrinter implements EventPrinter {
    abstract void begin(int turn, EventType type);

    abstract void number(EventField field, int value);

    abstract void cell(EventField field, int row, int col);

    abstract void facing(Heading facing);

    abstract void end() throws IOException;

    @Override
    public final void print(TurnEvents events, int index) throws IOException {
        EventType type = events.type(index);
        begin(events.turn(), type);
        for (int position = 0; position < type.fields().size(); position++) {
            EventField field = type.fields().get(position);
            int value = events.value(index, position);
            if (!field.isKnown(value)) {
                continue;
            }
            if (field.isCell()) {
                cell(field, value / events.columns(), value % events.columns());
            } else if (field == EventField.FACING) {
                facing(Heading.ofCode(value));
            } else {
                number(field, value);
            }
        }
        end();
    }
}
