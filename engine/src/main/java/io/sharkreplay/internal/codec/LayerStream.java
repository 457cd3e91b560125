package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.EventStream.AS_CHANGES_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.ATTRIBUTE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.PIECE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.SUBJECT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.TYPE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.EventStream.VALUE_FIELD_NUMBER;

import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.io.IOException;

/**
 * The {@code EventStream} record: the events of one type on one layer, as columns. A rule tends to write similar values at
 * similar distances, so the columns of a stream compress far better than whole events do.
 */
final class LayerStream {
    static final int LAST_FIELD = VALUE_FIELD_NUMBER;

    /** The form of the values is chosen from at most this many of them. */
    private static final int SAMPLE_SIZE = 4096;

    private static final int HISTOGRAM_SIZE = 1024;

    /** Its position in the block, from 1. */
    final int number;

    final EventType type;

    /** The position of its phase or its layer in the schema. */
    final int subject;

    final int attribute;

    /** The values in a row: a new piece's attributes, or else one. */
    final int width;

    final Column pieces = new Column();
    final Column cells = new Column();
    final Column facings = new Column();
    final Column values = new Column();

    /** Only while writing: the values as changes. The file gets either these or {@link #values}. */
    final Column changes = new Column();

    /** Only while reading: whether {@link #values} holds changes. */
    boolean asChanges;

    /** The number of its events. */
    int size;

    // The previous event's fields, against which the next event's are stored.
    int lastPiece;
    int lastCell;
    final int[] lastAttributes;

    /**
     * An empty stream.
     *
     * @throws IllegalArgumentException if the schema has no such phase or layer
     */
    LayerStream(int number, EventType type, int subject, int attribute, Schema schema) {
        if (!fits(type, subject, attribute, schema)) {
            throw new IllegalArgumentException("a stream of " + type.label() + " that does not fit the schema");
        }
        this.number = number;
        this.type = type;
        this.subject = subject;
        this.attribute = attribute;
        width = type == EventType.PIECE_PUT
                ? ((Pieces) schema.layers().get(subject)).attributes().size()
                : 1;
        lastAttributes = new int[width];
    }

    private static boolean fits(EventType type, int subject, int attribute, Schema schema) {
        if (type == EventType.PHASE_BEGAN) {
            return subject >= 0 && subject < schema.phases().size();
        }
        if (subject < 0 || subject >= schema.layers().size()) {
            return false;
        }
        Layer layer = schema.layers().get(subject);
        return switch (type) {
            case CELL_SET -> layer instanceof Grid;
            case NUMBER_SET -> layer instanceof Counter;
            case PIECE_CHANGED ->
                layer instanceof Pieces table
                        && attribute >= 0
                        && attribute < table.attributes().size();
            default -> type.isLayered() && layer instanceof Pieces;
        };
    }

    /** Stores the piece of the event that is being added. */
    void setPiece(int piece) {
        pieces.set(size, piece - lastPiece);
        lastPiece = piece;
    }

    /** Stores the cell of the event that is being added. */
    void setCell(int cell) {
        cells.set(size, cell - lastCell);
        lastCell = cell;
    }

    void setValue(int index, int before, int value) {
        values.set(index, value);
        changes.set(index, value - before);
    }

    int piece(int row) {
        lastPiece += pieces.get(row);
        return lastPiece;
    }

    int cell(int row) {
        lastCell += cells.get(row);
        return lastCell;
    }

    int value(int index, int before) {
        return values.get(index) + (asChanges ? before : 0);
    }

    /** Drops its last event. */
    void dropLast() {
        size--;
        pieces.truncate(size);
        cells.truncate(size);
        facings.truncate(size);
        values.truncate(size * width);
        changes.truncate(size * width);
    }

    MessageWriter encode() {
        boolean changesAreSmaller = entropy(changes) < entropy(values);
        return new MessageWriter()
                .number(TYPE_FIELD_NUMBER, type.code())
                .number(SUBJECT_FIELD_NUMBER, subject)
                .number(ATTRIBUTE_FIELD_NUMBER, attribute)
                .number(AS_CHANGES_FIELD_NUMBER, changesAreSmaller ? 1 : 0)
                .column(PIECE_FIELD_NUMBER, pieces)
                .column(CELL_FIELD_NUMBER, cells)
                .column(FACING_FIELD_NUMBER, facings)
                .column(VALUE_FIELD_NUMBER, changesAreSmaller ? changes : values);
    }

    /** Estimates a column's size after compression as the entropy of a sample. Strict arithmetic keeps the bytes reproducible. */
    private double entropy(Column column) {
        int[] histogram = new int[HISTOGRAM_SIZE];
        int total = size * width;
        int samples = 0;
        // An odd stride does not keep hitting the same attribute or the same cell of a block.
        for (int index = 0; index < total; index += (total / SAMPLE_SIZE) | 1) {
            histogram[column.get(index) & (HISTOGRAM_SIZE - 1)]++;
            samples++;
        }
        double entropy = 0;
        for (int count : histogram) {
            entropy += count == 0 ? 0 : count * StrictMath.log((double) samples / count);
        }
        return entropy;
    }

    static LayerStream decode(MessageReader record, int number, int size, Schema schema) throws IOException {
        LayerStream stream = new LayerStream(
                number,
                EnumCodes.EVENT_TYPES.decode(record.number(TYPE_FIELD_NUMBER)),
                record.number(SUBJECT_FIELD_NUMBER),
                record.number(ATTRIBUTE_FIELD_NUMBER),
                schema);
        stream.size = size;
        stream.asChanges = record.number(AS_CHANGES_FIELD_NUMBER, 0, 1) == 1;
        stream.pieces.takeOver(record.column(PIECE_FIELD_NUMBER, size));
        stream.cells.takeOver(record.column(CELL_FIELD_NUMBER, size));
        stream.facings.takeOver(record.column(FACING_FIELD_NUMBER, size));
        stream.values.takeOver(record.column(VALUE_FIELD_NUMBER, size * stream.width));
        return stream;
    }
}
