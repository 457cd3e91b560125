package io.sharkreplay.cli.events;

import io.sharkreplay.cli.json.EventJson;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.io.OutputStream;

/**
 * The lines that {@link EventJson} writes, put together from ready-made pieces. A generator spends most of its time on
 * checking and escaping names that never change.
 */
@SuppressWarnings("EnumOrdinal") // The numbers index this class's own tables.
public final class JsonPrinter extends FieldPrinter {
    private static final byte[] TURN = RecordBuffer.ascii("{\"turn\":");
    private static final byte[] COL = RecordBuffer.ascii(",\"col\":");
    private static final byte[][] TYPES =
            RecordBuffer.pieces(EventType.values(), type -> ",\"type\":\"" + type.label() + '"');
    private static final byte[][] FACINGS =
            RecordBuffer.pieces(Heading.values(), way -> ",\"facing\":\"" + way.name() + '"');
    private static final byte[][] NAMES = RecordBuffer.pieces(
            EventField.values(), field -> ",\"" + field.label() + (field.isCell() ? "\":{\"row\":" : "\":"));

    private final RecordBuffer out;

    public JsonPrinter(OutputStream target) {

        out = new RecordBuffer(target);
    }

    @Override
    void begin(int turn, EventType type) {
        out.add(TURN);
        out.addDecimal(turn);
        out.add(TYPES[type.ordinal()]);
    }

    @Override
    void number(EventField field, int value) {
        out.add(NAMES[field.ordinal()]);
        out.addDecimal(value);
    }

    @Override
    void cell(EventField field, int row, int col) {
        number(field, row);
        out.add(COL);
        out.addDecimal(col);
        out.add('}');
    }

    @Override
    void facing(Heading facing) {
        out.add(FACINGS[facing.ordinal()]);
    }

    @Override
    void end() throws IOException {
        out.add('}');
        out.add('\n');
        out.endRecord();
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
