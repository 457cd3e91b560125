package io.sharkreplay.replay;

import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import java.io.IOException;
import java.util.List;

/** The {@code Block} record in memory: the events of some whole turns, as an order and a table for each type. */
final class Block {
    /** A block is closed after the turn in which it reaches this many events, or this many turns. */
    static final int FULL = 64_000;

    // An entry of the order is count << TYPE_BITS | type.
    static final int TYPE_BITS = 4;
    static final int TYPE_MASK = (1 << TYPE_BITS) - 1;
    static final int END_OF_TURN = 0;
    static final int MOVED = 1;
    static final int ATE = 2;
    static final int GREW = 3;
    static final int EVICTED = 4;
    static final int SMELL_DECAYED = 5;
    static final int SMELL_LAID = 6;

    private static final int ORDER_FIELD = 1;

    Column order = new Column();
    final Table moved = new Table(4);
    final Table ate = new Table(3);
    final Table grew = new Table(3);
    final Table evicted = new Table(3);
    final Table smellDecayed = new Table(2);
    final Table smellLaid = new Table(3);

    /** By type - 1. A table's field in the record is its type + 1. */
    final List<Table> tables = List.of(moved, ate, grew, evicted, smellDecayed, smellLaid);

    /** The columns of one type, in the order of that type's fields. */
    static final class Table {
        private final int width;
        Column shark = new Column();
        Column second = new Column();
        Column third = new Column();
        Column fourth = new Column();

        /** The rows written so far, or read so far. */
        int rows;

        private Table(int width) {
            this.width = width;
        }

        private void truncate(int rows) {
            this.rows = rows;
            List.of(shark, second, third, fourth).forEach(column -> column.truncate(rows));
        }

        private MessageWriter encode() {
            return new MessageWriter()
                    .column(1, shark)
                    .column(2, second)
                    .column(3, third)
                    .column(4, fourth);
        }

        private void decode(MessageReader columns, int count) throws IOException {
            shark = columns.column(1, count);
            second = columns.column(2, count);
            third = columns.column(3, count);
            fourth = columns.column(4, count);
        }
    }

    /** A correct turn has at most three events a shark. The limit is what lets any turn fit in memory. */
    static int maxEventsPerTurn(Board board) {
        return 4 * board.sharkCount() + 100_000;
    }

    /** Drops the events after the last end of a turn. */
    void dropUnfinishedTurn() {
        for (int last = order.length() - 1; last >= 0 && (order.get(last) & TYPE_MASK) != END_OF_TURN; last--) {
            Table table = tables.get((order.get(last) & TYPE_MASK) - 1);
            table.truncate(table.rows - (order.get(last) >>> TYPE_BITS));
            order.truncate(last);
        }
    }

    byte[] encode() {
        MessageWriter block = new MessageWriter().column(ORDER_FIELD, order);
        for (int type = MOVED; type <= SMELL_LAID; type++) {
            block.message(type + 1, tables.get(type - 1).encode());
        }
        return new MessageWriter()
                .message(ReplayFile.BLOCKS_FIELD_NUMBER, block)
                .toByteArray();
    }

    static Block decode(byte[] payload, int turns, Board board) throws IOException {
        MessageReader record = new MessageReader(payload, ReplayFile.END_FIELD_NUMBER)
                .message(ReplayFile.BLOCKS_FIELD_NUMBER, TYPE_MASK);
        Block block = new Block();
        block.order = record.column(ORDER_FIELD, 2 * FULL + maxEventsPerTurn(board));
        int[] counts = countTypes(block.order, maxEventsPerTurn(board));
        MessageReader.require(counts[END_OF_TURN] == turns, "its turns are not those of its label");
        for (int type = MOVED; type <= SMELL_LAID; type++) {
            Table table = block.tables.get(type - 1);
            table.decode(record.message(type + 1, table.width), counts[type]);
        }
        return block;
    }

    private static int[] countTypes(Column order, int maxEventsPerTurn) throws IOException {
        int[] counts = new int[SMELL_LAID + 1];
        int inTurn = 0;
        int inBlock = 0;
        for (int row = 0; row < order.length(); row++) {
            int type = order.get(row) & TYPE_MASK;
            int count = order.get(row) >>> TYPE_BITS;
            if (type > SMELL_LAID) {
                throw LogException.unsupported("replay.unknownEventType", type);
            }
            counts[type] += count;
            inTurn = type == END_OF_TURN ? 0 : inTurn + count;
            inBlock += count;
            MessageReader.require(
                    count > 0 && inTurn <= maxEventsPerTurn && inBlock <= 2 * FULL + maxEventsPerTurn,
                    "too many events");
        }
        MessageReader.require(inTurn == 0, "it ends within a turn");
        return counts;
    }
}
