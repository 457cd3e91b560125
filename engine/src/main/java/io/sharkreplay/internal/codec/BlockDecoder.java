package io.sharkreplay.internal.codec;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;

/** Plays blocks back, into a sink that applies each event to the world at once. The mirror of {@link BlockEncoder}. */
public final class BlockDecoder {
    private final WorldView world;
    private final int boardSize;

    private Block block = new Block();
    private int nextRun;
    private int emptyTurnsAhead;
    private int lastMoved;
    private int lastEvicted;
    private int lastLaid;
    private int lastSmellTurns;

    public BlockDecoder(WorldView world) {
        this.world = world;
        boardSize = world.size();
    }

    /** Goes on with the next block, once the last has no more turns. */
    public void load(Block next) {
        block = next;
        nextRun = 0;
        lastSmellTurns = 0;
    }

    public boolean hasTurn() {
        return emptyTurnsAhead > 0 || nextRun < block.order.length();
    }

    public void playTurn(EventSink sink) {
        if (emptyTurnsAhead > 0) {
            emptyTurnsAhead--;
            return;
        }
        lastMoved = 0;
        lastEvicted = 0;
        lastLaid = 0;
        int run;
        do {
            run = block.order.get(nextRun++);
            int count = Block.countOf(run);
            switch (Block.typeOf(run)) {
                case Block.MOVED -> moved(count, sink);
                case Block.ATE -> ate(count, sink);
                case Block.GREW -> grew(count, sink);
                case Block.EVICTED -> evicted(count, sink);
                case Block.SMELL_DECAYED -> smellDecayed(count, sink);
                case Block.SMELL_LAID -> smellLaid(count, sink);
                case Block.OTHER -> other(count, sink);
                default -> emptyTurnsAhead = count - 1;
            }
        } while (!Block.endsTurn(run));
    }

    private void moved(int count, EventSink sink) {
        EventTable.MovedTable table = block.moved;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            lastMoved = table.error(table.shark, row) + world.nextShark(lastMoved);
            int from = table.error(table.from, row) + world.sharkCell(lastMoved);
            Direction facing = Direction.ofCode(table.facing.get(row));
            sink.moved(lastMoved, from, table.error(table.to, row) + from + facing.offset(boardSize), facing);
        }
    }

    private void ate(int count, EventSink sink) {
        EventTable.AteTable table = block.ate;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            int shark = table.error(table.shark, row) + 1;
            int at = table.error(table.at, row) + world.sharkCell(shark);
            sink.ate(shark, at, table.error(table.fishSize, row) + world.fishAt(at));
        }
    }

    private void grew(int count, EventSink sink) {
        EventTable.GrewTable table = block.grew;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            int shark = table.error(table.shark, row) + 1;
            sink.grew(shark, table.error(table.size, row) + world.sharkSize(shark) + 1, table.error(table.eaten, row));
        }
    }

    private void evicted(int count, EventSink sink) {
        EventTable.EvictedTable table = block.evicted;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            lastEvicted += table.error(table.shark, row);
            sink.evicted(
                    lastEvicted, table.error(table.by, row), table.error(table.at, row) + world.sharkCell(lastEvicted));
        }
    }

    private void smellDecayed(int count, EventSink sink) {
        EventTable.SmellDecayedTable table = block.smellDecayed;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            int at = table.error(table.at, row) + world.oldestSmell();
            sink.smellDecayed(table.error(table.shark, row) + world.smellOwner(at), at);
        }
    }

    private void smellLaid(int count, EventSink sink) {
        EventTable.SmellLaidTable table = block.smellLaid;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            lastLaid = table.error(table.shark, row) + world.nextShark(lastLaid);
            lastSmellTurns += table.error(table.turns, row);
            sink.smellLaid(lastLaid, table.error(table.at, row) + world.sharkCell(lastLaid), lastSmellTurns);
        }
    }

    private void other(int count, EventSink sink) {
        EventTable.OtherTable table = block.other;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            EventType.ofCode(table.type.get(row))
                    .send(
                            sink,
                            table.subject.get(row),
                            table.first.get(row),
                            table.second.get(row),
                            table.facing.get(row));
        }
    }
}
