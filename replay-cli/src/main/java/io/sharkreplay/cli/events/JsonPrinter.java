package io.sharkreplay.cli.events;

import io.sharkreplay.game.RunHeader;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.io.OutputStream;

/**
 * An object for each event, put together from ready-made bytes. A JSON generator would spend most of its time on checking and
 * escaping names that never change.
 */
@SuppressWarnings("EnumOrdinal") // The numbers index this class's own tables.
public final class JsonPrinter extends FieldPrinter {
    private static final byte[] TURN = RecordBuffer.ascii("{\"turn\":");
    private static final byte[] COL = RecordBuffer.ascii(",\"col\":");
    private static final byte[] ATTRIBUTES = RecordBuffer.ascii(",\"attributes\":");
    private static final byte[][] TYPES =
            RecordBuffer.pieces(EventType.values(), type -> ",\"type\":\"" + type.label() + '"');
    private static final byte[][] NAMES = RecordBuffer.pieces(
            EventField.values(), field -> ",\"" + field.label() + (field.isCell() ? "\":{\"row\":" : "\":"));

    private final RecordBuffer out;
    private final boolean asLines;
    private boolean isFirst = true;
    private boolean inAttributes;

    private JsonPrinter(OutputStream target, RunHeader run, boolean asLines) {
        super(run);
        this.asLines = asLines;
        out = new RecordBuffer(target);
    }

    /** Prints JSON Lines. */
    public static JsonPrinter lines(OutputStream target, RunHeader run) {
        return new JsonPrinter(target, run, true);
    }

    /** Prints the items of an array, without its brackets. */
    public static JsonPrinter items(OutputStream target, RunHeader run) {
        return new JsonPrinter(target, run, false);
    }

    @Override
    void begin(int turn, EventType type) {
        if (!asLines && !isFirst) {
            out.add(',');
        }
        isFirst = false;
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
    void name(EventField field, String name) {
        out.add(NAMES[field.ordinal()]);
        quote(name);
    }

    @Override
    void attribute(Attribute attribute, int value) {
        if (!inAttributes) {
            out.add(ATTRIBUTES);
        }
        out.add(inAttributes ? ',' : '{');
        inAttributes = true;
        quote(attribute.name());
        out.add(':');
        if (attribute.isFacing()) {
            quote(Heading.ofCode(value).name());
        } else {
            out.addDecimal(value);
        }
    }

    @Override
    void end() throws IOException {
        if (inAttributes) {
            out.add('}');
            inAttributes = false;
        }
        out.add('}');
        if (asLines) {
            out.add('\n');
        }
        out.endRecord();
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private void quote(String name) {
        out.add('"');
        out.add(name);
        out.add('"');
    }
}
