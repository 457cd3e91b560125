package io.sharkreplay.cli.events;

import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A table with a row for each event, and two columns for each cell. It holds only numbers and fixed words, so nothing needs quotes. */
@SuppressWarnings("EnumOrdinal") // The numbers index this class's own tables.
public final class TablePrinter extends FieldPrinter {
    private static final EventField[] FIELDS = EventField.values();
    private static final byte[][] TYPES = RecordBuffer.pieces(EventType.values(), type -> "," + type.label());
    private static final byte[][] FACINGS = RecordBuffer.pieces(Heading.values(), Heading::name);

    private final RecordBuffer out;

    // By field, since an event does not give them in the order of the columns. A cell's row is in values.
    private final boolean[] present = new boolean[FIELDS.length];
    private final int[] values = new int[FIELDS.length];
    private final int[] cols = new int[FIELDS.length];

    /** Prints the header, so that even no events are a table. */
    public TablePrinter(OutputStream target) {
        out = new RecordBuffer(target);
        StringBuilder header = new StringBuilder("turn,type");
        for (EventField field : FIELDS) {
            header.append(field.isCell() ? "," + field.label() + "Row," + field.label() + "Col" : "," + field.label());
        }
        out.add(RecordBuffer.ascii(header + "\n"));
    }

    @Override
    void begin(int turn, EventType type) {
        Arrays.fill(present, false);
        out.addDecimal(turn);
        out.add(TYPES[type.ordinal()]);
    }

    @Override
    void number(EventField field, int value) {
        present[field.ordinal()] = true;
        values[field.ordinal()] = value;
    }

    @Override
    void cell(EventField field, int row, int col) {
        number(field, row);
        cols[field.ordinal()] = col;
    }

    @Override
    void facing(Heading facing) {
        number(EventField.FACING, facing.ordinal());
    }

    @Override
    void end() throws IOException {
        for (int i = 0; i < FIELDS.length; i++) {
            addColumn(i, values[i]);
            if (FIELDS[i].isCell()) {
                addColumn(i, cols[i]);
            }
        }
        out.add('\n');
        out.endRecord();
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private void addColumn(int field, int value) {
        out.add(',');
        if (present[field] && FIELDS[field] == EventField.FACING) {
            out.add(FACINGS[value]);
        } else if (present[field]) {
            out.addDecimal(value);
        }
    }
}
