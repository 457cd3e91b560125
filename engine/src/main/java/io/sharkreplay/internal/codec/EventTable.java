package io.sharkreplay.internal.codec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The events of one type in a {@link SharkBlock}: a row for each, and a column for each field, in the order of replay.proto. */
abstract sealed class EventTable {
    private final List<Column> columns = new ArrayList<>();
    private final List<Column> predictedColumns = new ArrayList<>();

    /** Its rows; once a decoder has begun, the rows that have been played. */
    int rows;

    /** When reading: the row from which on every prediction holds. In a correct run that is one of the first. */
    private int predictedFrom;

    static final class MovedTable extends EventTable {
        final Column shark = addPredicted();
        final Column from = addPredicted();
        final Column to = addPredicted();
        final Column facing = addPlain();
    }

    static final class AteTable extends EventTable {
        final Column shark = addPredicted();
        final Column at = addPredicted();
        final Column fishSize = addPredicted();
    }

    static final class GrewTable extends EventTable {
        final Column shark = addPredicted();
        final Column size = addPredicted();
        final Column eaten = addPredicted();
    }

    static final class EvictedTable extends EventTable {
        final Column shark = addPredicted();
        final Column by = addPredicted();
        final Column at = addPredicted();
    }

    static final class SmellDecayedTable extends EventTable {
        final Column shark = addPredicted();
        final Column at = addPredicted();
    }

    static final class SmellLaidTable extends EventTable {
        final Column shark = addPredicted();
        final Column at = addPredicted();
        final Column turns = addPredicted();
    }

    static final class OtherTable extends EventTable {
        final Column type = addPlain();
        final Column subject = addPlain();
        final Column first = addPlain();
        final Column second = addPlain();
        final Column facing = addPlain();
    }

    /** A column that holds its field's values. */
    final Column addPlain() {
        Column column = new Column();
        columns.add(column);
        return column;
    }

    /** A column that holds by how much its field differs from what the world predicts. */
    final Column addPredicted() {
        Column column = addPlain();
        predictedColumns.add(column);
        return column;
    }

    final int columnCount() {
        return columns.size();
    }

    /** Counts this many more rows, and gives the first of them. */
    final int nextRows(int count) {
        rows += count;
        return rows - count;
    }

    /** Sets the first three columns of the row that lies so far past those counted. A table of two takes a 0 for the third. */
    final void set(int ahead, int first, int second, int third) {
        columns.get(0).set(rows + ahead, first);
        columns.get(1).set(rows + ahead, second);
        if (third != 0) {
            columns.get(2).set(rows + ahead, third);
        }
    }

    /** A row of a predicted column. */
    final int error(Column column, int row) {
        return row >= predictedFrom ? 0 : column.get(row);
    }

    final void truncate(int rows) {
        this.rows = rows;
        columns.forEach(column -> column.truncate(rows));
    }

    final MessageWriter encode() {
        MessageWriter message = new MessageWriter();
        for (int field = 1; field <= columns.size(); field++) {
            message.column(field, columns.get(field - 1));
        }
        return message;
    }

    final void decode(MessageReader message, int count) throws IOException {
        rows = count;
        for (int field = 1; field <= columns.size(); field++) {
            columns.get(field - 1).takeOver(message.column(field, count));
        }
        for (Column column : predictedColumns) {
            predictedFrom = Math.max(predictedFrom, column.length());
        }
    }
}
