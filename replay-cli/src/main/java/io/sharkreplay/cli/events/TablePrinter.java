package io.sharkreplay.cli.events;

import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;

/** A table with a row for each event, and two columns for each cell. It holds only numbers and fixed words. */
public final class TablePrinter extends FieldPrinter {
    /** Nothing needs quotes, and looking for what does would take most of the time. */
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setQuote(null).setRecordSeparator('\n').get();

    private final RecordBuffer out;
    private final StringBuilder line = new StringBuilder();
    private final Map<EventField, Integer> columns = new EnumMap<>(EventField.class);
    private final Object[] cells;

    /** Prints the header, so that even no events are a table. */
    public TablePrinter(OutputStream target) throws IOException {

        List<String> header = new ArrayList<>(List.of("turn", "type"));
        for (EventField field : EventField.values()) {
            columns.put(field, header.size());
            header.addAll(
                    field.isCell() ? List.of(field.label() + "Row", field.label() + "Col") : List.of(field.label()));
        }
        cells = new Object[header.size()];
        out = new RecordBuffer(target);
        printRow(header.toArray());
    }

    @Override
    void begin(int turn, EventType type) {
        Arrays.fill(cells, "");
        cells[0] = turn;
        cells[1] = type.label();
    }

    @Override
    void number(EventField field, int value) {
        cells[column(field)] = value;
    }

    @Override
    void cell(EventField field, int row, int col) {
        cells[column(field)] = row;
        cells[column(field) + 1] = col;
    }

    @Override
    void facing(Heading facing) {
        cells[column(EventField.FACING)] = facing.name();
    }

    @Override
    void end() throws IOException {
        printRow(cells);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private void printRow(Object[] row) throws IOException {
        line.setLength(0);
        FORMAT.printRecord(line, row);
        out.add(line.toString().getBytes(StandardCharsets.US_ASCII));
        out.endRecord();
    }

    private int column(EventField field) {
        return Objects.requireNonNull(columns.get(field));
    }
}
