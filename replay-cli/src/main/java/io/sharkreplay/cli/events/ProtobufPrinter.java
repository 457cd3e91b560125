package io.sharkreplay.cli.events;

import com.google.protobuf.WireFormat;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.PiecePut;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.io.OutputStream;

/** The bytes of {@link Event#writeDelimitedTo}, without building up to four messages for each event. */
public final class ProtobufPrinter implements EventPrinter {
    private static final int WIRE_TYPE_BITS = 3;

    private final RecordBuffer out;

    public ProtobufPrinter(OutputStream target) {
        out = new RecordBuffer(target);
    }

    @Override
    public void print(TurnEvents events, int index, int phase) throws IOException {
        int event = out.openLength();
        number(Event.TURN_FIELD_NUMBER, events.turn());
        EventType type = events.type(index);
        int message = open(type.code() + 1);
        for (int position = 0; position < type.fields().size(); position++) {
            int value = events.value(index, position);
            if (!type.fields().get(position).isCell()) {
                number(position + 1, value);
            } else if (value != WorldView.NO_CELL) {
                cell(position + 1, value, events.columns());
            }
        }
        if (type == EventType.PIECE_PUT) {
            packed(PiecePut.ATTRIBUTES_FIELD_NUMBER, events.attributes(index));
        }
        out.closeLength(message);
        out.closeLength(event);
        out.endRecord();
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private int open(int field) {
        out.addVarint(field << WIRE_TYPE_BITS | WireFormat.WIRETYPE_LENGTH_DELIMITED);
        return out.openLength();
    }

    private void cell(int field, int cell, int columns) {
        int message = open(field);
        number(Cell.ROW_FIELD_NUMBER, cell / columns);
        number(Cell.COL_FIELD_NUMBER, cell % columns);
        out.closeLength(message);
    }

    private void packed(int field, int[] values) {
        if (values.length > 0) {
            int list = open(field);
            for (int value : values) {
                out.addVarint(value);
            }
            out.closeLength(list);
        }
    }

    /** Protobuf leaves a zero out. */
    private void number(int field, int value) {
        if (value != 0) {
            out.addVarint(field << WIRE_TYPE_BITS | WireFormat.WIRETYPE_VARINT);
            out.addVarint(value);
        }
    }
}
