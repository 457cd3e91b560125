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

    // The types of a run. The first counts turns, and the others events.
    static final int EMPTY_TURNS = 0;
    static final int MOVED = 1;
    static final int ATE = 2;
    static final int GREW = 3;
    static final int EVICTED = 4;
    static final int SMELL_DECAYED = 5;
    static final int SMELL_LAID = 6;

    private static final int LAST_POSSIBLE_TYPE = 15;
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

        /** When reading: the rows from which on every prediction holds. In a correct run that is nearly all. */
        private int predictedFrom;

        private Table(int width) {
            this.width = width;
        }

        /** Counts this many more rows, and gives the first of them. */
        int nextRows(int count) {
            rows += count;
            return rows - count;
        }

        /** A row of one of the first three columns, which hold what the predictions got wrong. */
        int error(Column column, int row) {
            return row >= predictedFrom ? 0 : column.get(row);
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
            predictedFrom = Math.max(shark.length(), Math.max(second.length(), third.length()));
        }
    }

    /** An entry of the order. */
    static int run(int type, int count, boolean endsTurn) {
        return count << 5 | type << 1 | (endsTurn ? 1 : 0);
    }

    static int typeOf(int run) {
        return (run >> 1) & LAST_POSSIBLE_TYPE;
    }

    static int countOf(int run) {
        return run >>> 5;
    }

    static boolean endsTurn(int run) {
        return (run & 1) != 0;
    }

    /** A correct turn has at most three events a shark. The limit is what lets any turn fit in memory. */
    static int maxEventsPerTurn(Board board) {
        return 4 * board.sharkCount() + 100_000;
    }

    /** Drops the events after the last end of a turn. */
    void dropUnfinishedTurn() {
        for (int last = order.length() - 1; last >= 0 && !endsTurn(order.get(last)); last--) {
            Table table = tables.get(typeOf(order.get(last)) - 1);
            table.truncate(table.rows - countOf(order.get(last)));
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
                .message(ReplayFile.BLOCKS_FIELD_NUMBER, LAST_POSSIBLE_TYPE);
        Block block = new Block();
        block.order = record.column(ORDER_FIELD, 2 * FULL + maxEventsPerTurn(board));
        int[] counts = countTypes(block.order, maxEventsPerTurn(board));
        MessageReader.require(counts[EMPTY_TURNS] == turns, "its turns are not those of its label");
        for (int type = MOVED; type <= SMELL_LAID; type++) {
            Table table = block.tables.get(type - 1);
            table.decode(record.message(type + 1, table.width), counts[type]);
        }
        return block;
    }

    /** The events of each type and, in place of the empty turns, all turns. */
    private static int[] countTypes(Column order, int maxEventsPerTurn) throws IOException {
        int[] counts = new int[SMELL_LAID + 1];
        int turnsWithEvents = 0;
        int inTurn = 0;
        int inBlock = 0;
        for (int row = 0; row < order.length(); row++) {
            int run = order.get(row);
            if (typeOf(run) > SMELL_LAID) {
                throw LogException.unsupported("replay.unknownEventType", typeOf(run));
            }
            counts[typeOf(run)] += countOf(run);
            inBlock += countOf(run);
            MessageReader.require(countOf(run) > 0 && inBlock <= 2 * FULL + maxEventsPerTurn, "too many events");
            if (typeOf(run) == EMPTY_TURNS) {
                MessageReader.require(inTurn == 0 && endsTurn(run), "empty turns within a turn");
            } else {
                MessageReader.require(inTurn + countOf(run) <= maxEventsPerTurn, "too many events");
                inTurn = endsTurn(run) ? 0 : inTurn + countOf(run);
                turnsWithEvents += endsTurn(run) ? 1 : 0;
            }
        }
        MessageReader.require(inTurn == 0, "it ends within a turn");
        counts[EMPTY_TURNS] += turnsWithEvents;
        return counts;
    }
}
