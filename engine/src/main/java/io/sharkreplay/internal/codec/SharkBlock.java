package io.sharkreplay.internal.codec;

import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.World;
import java.io.IOException;

/** A block of a shark game: an order, and a table for each type of event. */
public final class SharkBlock implements Block {
    // The order lists stretches of events of one type, or of empty turns. These are the types.
    public static final int EMPTY_TURNS = 0;
    public static final int MOVED = 1;
    static final int ATE = 2;
    static final int GREW = 3;
    static final int EVICTED = 4;
    static final int SMELL_DECAYED = 5;
    static final int SMELL_LAID = 6;
    static final int OTHER = 7;

    private static final int LAST_POSSIBLE_TYPE = 15;
    private static final int ORDER_FIELD = 1;

    Column order = new Column();
    final EventTable.MovedTable moved = new EventTable.MovedTable();
    final EventTable.AteTable ate = new EventTable.AteTable();
    final EventTable.GrewTable grew = new EventTable.GrewTable();
    final EventTable.EvictedTable evicted = new EventTable.EvictedTable();
    final EventTable.SmellDecayedTable smellDecayed = new EventTable.SmellDecayedTable();
    final EventTable.SmellLaidTable smellLaid = new EventTable.SmellLaidTable();

    final EventTable.OtherTable other = new EventTable.OtherTable();

    /** By type - 1. A table's field in the record is its type + 1. */
    private final EventTable[] tables = {moved, ate, grew, evicted, smellDecayed, smellLaid, other};

    /** An entry of the order. */
    public static int run(int type, int count, boolean endsTurn) {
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

    /** A correct turn has at most three events a shark or fish. The limit is what lets any turn fit in memory. */
    static int maxEventsPerTurn(Board board) {
        return 4 * (board.sharkCount() + board.fishCount()) + 100_000;
    }

    @Override
    public void addCountsTo(EventCounts tally) {
        for (int type = MOVED; type < OTHER; type++) {
            tally.add(EventType.ofCode(type), tables[type - 1].rows);
        }
        for (int row = 0; row < other.rows; row++) {
            tally.add(EventType.ofCode(other.type.get(row)), 1);
        }
    }

    @Override
    public BlockDecoder decoder(World world) {
        for (EventTable table : tables) {
            table.rows = 0;
        }
        return new SharkDecoder(this, world);
    }

    EventTable table(int type) {
        return tables[type - 1];
    }

    void addRun(int type, int count, boolean endsTurn) {
        order.set(order.length(), run(type, count, endsTurn));
        if (type != EMPTY_TURNS) {
            tables[type - 1].nextRows(count);
        }
    }

    /** Drops the events after the last end of a turn. */
    void dropUnfinishedTurn() {
        for (int last = order.length() - 1; last >= 0 && !endsTurn(order.get(last)); last--) {
            EventTable table = tables[typeOf(order.get(last)) - 1];
            table.truncate(table.rows - countOf(order.get(last)));
            order.truncate(last);
        }
    }

    @Override
    public byte[] encode() {
        MessageWriter block = new MessageWriter().column(ORDER_FIELD, order);
        for (int type = MOVED; type <= OTHER; type++) {
            block.message(type + 1, tables[type - 1].encode());
        }
        return new MessageWriter()
                .message(ReplayFile.BLOCKS_FIELD_NUMBER, block)
                .toByteArray();
    }

    static SharkBlock decode(MessageReader record, int turns, Board board) throws IOException {
        SharkBlock block = new SharkBlock();
        block.order = record.column(ORDER_FIELD, 2 * FULL + maxEventsPerTurn(board));
        int[] counts = countTypes(block.order, maxEventsPerTurn(board));
        MessageReader.require(counts[EMPTY_TURNS] == turns, "its turns are not those of its label");
        for (int type = MOVED; type <= OTHER; type++) {
            EventTable table = block.tables[type - 1];
            table.decode(record.message(type + 1, table.columnCount()), counts[type]);
        }
        for (int row = 0; row < counts[OTHER]; row++) {
            int code = block.other.type.get(row);
            MessageReader.require(
                    code >= OTHER && !EnumCodes.EVENT_TYPES.decode(code).isLayered(), "an event in the wrong table");
        }
        return block;
    }

    /** The events of each type and, in place of the empty turns, all turns. */
    private static int[] countTypes(Column order, int maxEventsPerTurn) throws IOException {
        int[] counts = new int[OTHER + 1];
        int turnsWithEvents = 0;
        int inTurn = 0;
        int inBlock = 0;
        for (int row = 0; row < order.length(); row++) {
            int run = order.get(row);
            if (typeOf(run) > OTHER) {
                throw RecordFault.UNKNOWN_EVENT_TYPE.ofFile(typeOf(run));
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
