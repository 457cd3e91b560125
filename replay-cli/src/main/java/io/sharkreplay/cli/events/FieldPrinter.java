package io.sharkreplay.cli.events;

import io.sharkreplay.game.RunHeader;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.Set;

/**
 * Takes each event apart into named fields, without making a message of it. Phases, layers, attributes and facings are given
 * by name, and what the run did not show is left out. All names are ASCII letters, digits and underscores.
 */
abstract class FieldPrinter implements EventPrinter {
    private final Schema schema;
    private final Set<String> hidden;

    FieldPrinter(RunHeader run) {
        schema = run.scenario().board().schema();
        hidden = run.hidden();
    }

    abstract void begin(int turn, EventType type);

    abstract void number(EventField field, int value);

    abstract void cell(EventField field, int row, int col);

    abstract void name(EventField field, String name);

    /** An attribute of a new piece. These come after all other fields. */
    abstract void attribute(Attribute attribute, int value);

    abstract void end() throws IOException;

    @Override
    public final void print(TurnEvents events, int index, int phase) throws IOException {
        EventType type = events.type(index);
        begin(events.turn(), type);
        if (phase != Phases.NONE && type != EventType.PHASE_BEGAN) {
            name(EventField.PHASE, schema.phases().get(phase));
        }
        boolean changesFacing = type == EventType.PIECE_CHANGED
                && changedAttribute(events, index).isFacing();
        for (int position = 0; position < type.fields().size(); position++) {
            EventField field = type.fields().get(position);
            int value = events.value(index, position);
            if (!field.isKnown(value)) {
                continue;
            }
            if (field.isCell()) {
                cell(field, value / events.columns(), value % events.columns());
            } else if (field == EventField.FACING
                    || (changesFacing && (field == EventField.BEFORE || field == EventField.VALUE))) {
                name(field, Heading.ofCode(value).name());
            } else if (field == EventField.PHASE) {
                name(field, schema.phases().get(value));
            } else if (field == EventField.LAYER) {
                name(field, schema.layers().get(value).name());
            } else if (field == EventField.ATTRIBUTE) {
                name(field, changedAttribute(events, index).name());
            } else {
                number(field, value);
            }
        }
        if (type == EventType.PIECE_PUT) {
            attributes(piecesOf(events, index), events.attributes(index));
        }
        end();
    }

    private void attributes(Pieces layer, int[] values) {
        for (int i = 0; i < values.length; i++) {
            Attribute attribute = layer.attributes().get(i);
            if (hidden.isEmpty() || !hidden.contains(layer + "." + attribute)) {
                attribute(attribute, values[i]);
            }
        }
    }

    private Attribute changedAttribute(TurnEvents events, int index) {
        int position = EventType.PIECE_CHANGED.fields().indexOf(EventField.ATTRIBUTE);
        return piecesOf(events, index).attributes().get(events.value(index, position));
    }

    private Pieces piecesOf(TurnEvents events, int index) {
        return (Pieces) schema.layers().get(events.value(index, 0));
    }
}
