package io.sharkreplay.cli.events;

import io.sharkreplay.game.RunHeader;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CSV with a row for each event, and two columns for each cell. It holds only numbers and plain names, so nothing needs quotes. */
@SuppressWarnings("EnumOrdinal") // The numbers index this class's own tables.
public final class TablePrinter extends FieldPrinter {
    /** Released: programs may read these columns by position. */
    private static final List<EventField> OF_SHARK_GAMES =
            List.copyOf(EnumSet.range(EventField.SHARK, EventField.POINTS));

    private static final List<EventField> OF_LAYERED_GAMES = List.of(
            EventField.PHASE,
            EventField.LAYER,
            EventField.PIECE,
            EventField.FROM,
            EventField.TO,
            EventField.FACING,
            EventField.AT,
            EventField.ATTRIBUTE,
            EventField.BEFORE,
            EventField.VALUE);
    private static final byte[][] TYPES = RecordBuffer.pieces(EventType.values(), type -> "," + type.label());

    private final RecordBuffer out;
    private final List<Attribute> attributes = new ArrayList<>();

    /** By field: its column, or the first of a cell's two, counted from the one after {@code type}. */
    private final int[] columns = new int[EventField.values().length];

    private final int firstAttribute;

    // By column, since an event does not give its fields in the order of the columns.
    private final boolean[] present;
    private final int[] numbers;
    private final @Nullable String[] names;

    /** Prints the header, so that even no events are a table. */
    public TablePrinter(OutputStream target, RunHeader run) {
        super(run);
        Schema schema = run.scenario().board().schema();
        List<String> header = new ArrayList<>();
        for (EventField field : schema.isEmpty() ? OF_SHARK_GAMES : OF_LAYERED_GAMES) {
            columns[field.ordinal()] = header.size();
            header.addAll(
                    field.isCell() ? List.of(field.label() + "Row", field.label() + "Col") : List.of(field.label()));
        }
        firstAttribute = header.size();
        for (Layer layer : schema.layers()) {
            if (layer instanceof Pieces pieces) {
                pieces.attributes().stream()
                        .filter(attribute -> !attributes.contains(attribute))
                        .forEach(attributes::add);
            }
        }
        attributes.forEach(attribute -> header.add("attributes." + attribute));
        present = new boolean[header.size()];
        numbers = new int[header.size()];
        names = new String[header.size()];
        out = new RecordBuffer(target);
        out.add("turn,type," + String.join(",", header) + "\n");
    }

    @Override
    void begin(int turn, EventType type) {
        out.addDecimal(turn);
        out.add(TYPES[type.ordinal()]);
    }

    @Override
    void number(EventField field, int value) {
        set(columns[field.ordinal()], value, null);
    }

    @Override
    void cell(EventField field, int row, int col) {
        set(columns[field.ordinal()], row, null);
        set(columns[field.ordinal()] + 1, col, null);
    }

    @Override
    void name(EventField field, String name) {
        set(columns[field.ordinal()], 0, name);
    }

    @Override
    void attribute(Attribute attribute, int value) {
        set(
                firstAttribute + attributes.indexOf(attribute),
                value,
                attribute.isFacing() ? Heading.ofCode(value).name() : null);
    }

    @Override
    void end() throws IOException {
        for (int column = 0; column < present.length; column++) {
            out.add(',');
            if (present[column]) {
                present[column] = false;
                String name = names[column];
                if (name == null) {
                    out.addDecimal(numbers[column]);
                } else {
                    out.add(name);
                }
            }
        }
        out.add('\n');
        out.endRecord();
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private void set(int column, int number, @Nullable String name) {
        present[column] = true;
        numbers[column] = number;
        names[column] = name;
    }
}
