package io.sharkreplay.world;

import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.PiecePut;
import java.util.List;

/**
 * Converts between protobuf messages and the numbers that an {@link EventSink} gets. The fields of each message are numbered
 * as {@link EventType#fields()} lists them, so no type needs code of its own.
 */
final class EventMessages {
    private EventMessages() {}

    static Event message(TurnEvents events, int index) {
        EventType type = events.type(index);
        Event.Builder event = Event.newBuilder().setTurn(events.turn());
        Message.Builder body = event.newBuilderForField(bodyField(type));
        for (int position = 0; position < type.fields().size(); position++) {
            FieldDescriptor field = body.getDescriptorForType().findFieldByNumber(position + 1);
            int value = events.value(index, position);
            if (type.fields().get(position) == EventField.FACING) {
                body.setField(field, field.getEnumType().findValueByNumber(value));
            } else if (!type.fields().get(position).isCell()) {
                body.setField(field, value);
            } else if (value != WorldView.NO_CELL) {
                body.setField(
                        field,
                        Cell.newBuilder()
                                .setRow(value / events.columns())
                                .setCol(value % events.columns())
                                .build());
            }
        }
        if (body instanceof PiecePut.Builder put) {
            for (int attribute : events.attributes(index)) {
                put.addAttributes(attribute);
            }
        }
        return event.setField(bodyField(type), body.build()).build();
    }

    /** The message's fields in order, and then a new piece's attributes. */
    static int[] values(Event event, int columns) {
        EventType type = EventType.of(event);
        Message body = (Message) event.getField(bodyField(type));
        List<Integer> attributes = event.getPiecePut().getAttributesList();
        int count = type.fields().size();
        int[] values = new int[count + attributes.size()];
        for (int position = 0; position < values.length; position++) {
            values[position] = position < count ? value(body, position, columns) : attributes.get(position - count);
        }
        return values;
    }

    private static int value(Message body, int position, int columns) {
        FieldDescriptor field = body.getDescriptorForType().findFieldByNumber(position + 1);
        Object value = body.getField(field);
        if (value instanceof Cell cell) {
            return body.hasField(field) ? cell.getRow() * columns + cell.getCol() : WorldView.NO_CELL;
        }
        return value instanceof EnumValueDescriptor facing ? facing.getNumber() : (Integer) value;
    }

    private static FieldDescriptor bodyField(EventType type) {
        return Event.getDescriptor().findFieldByNumber(type.code() + 1);
    }
}
