package io.sharkreplay.replay;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;

/** Plays one block back, into a sink that applies each event to the world at once. The mirror of {@link BlockEncoder}. */
final class BlockDecoder {
    private final WorldView world;
    private final int boardSize;
    private final Block block;
    private int nextRun;
    private int emptyTurnsAhead;
    private int lastMoved;
    private int lastEvicted;
    private int lastLaid;
    private int lastSmellTurns;

    BlockDecoder(WorldView world, Block block) {
        this.world = world;
        this.block = block;
        boardSize = world.size();
    }

    boolean hasTurn() {
        return emptyTurnsAhead > 0 || nextRun < block.order.length();
    }

    void playTurn(EventSink sink) {
        if (emptyTurnsAhead > 0) {
            emptyTurnsAhead--;
            return;
        }
        lastMoved = 0;
        lastEvicted = 0;
        lastLaid = 0;
        while (true) {
            int run = block.order.get(nextRun++);
            int count = run >>> Block.TYPE_BITS;
            switch (run & Block.TYPE_MASK) {
                case Block.MOVED -> moved(count, sink);
                case Block.ATE -> ate(count, sink);
                case Block.GREW -> grew(count, sink);
                case Block.EVICTED -> evicted(count, sink);
                case Block.SMELL_DECAYED -> smellDecayed(count, sink);
                case Block.SMELL_LAID -> smellLaid(count, sink);
                default -> {
                    emptyTurnsAhead = count - 1;
                    return;
                }
            }
        }
    }

    private void moved(int count, EventSink sink) {
        Block.Table table = block.moved;
        for (int end = table.rows + count; table.rows < end; table.rows++) {
            int row = table.rows;
            lastMoved = table.shark.get(row) + world.nextShark(lastMoved);
            int from = table.second.get(row) + world.sharkCell(lastMoved);
            Direction facing = Direction.ofCode(table.fourth.get(row));
            sink.moved(lastMoved, from, table.third.get(row) + from + facing.offset(boardSize), facing);
        }
    }

    private void ate(int count, EventSink sink) {
        Block.Table table = block.ate;
        for (int end = table.rows + count; table.rows < end; table.rows++) {
            int row = table.rows;
            int shark = table.shark.get(row) + 1;
            int at = table.second.get(row) + world.sharkCell(shark);
            sink.ate(shark, at, table.third.get(row) + world.fishAt(at));
        }
    }

    private void grew(int count, EventSink sink) {
        Block.Table table = block.grew;
        for (int end = table.rows + count; table.rows < end; table.rows++) {
            int row = table.rows;
            int shark = table.shark.get(row) + 1;
            sink.grew(shark, table.second.get(row) + world.sharkSize(shark) + 1, table.third.get(row));
        }
    }

    private void evicted(int count, EventSink sink) {
        Block.Table table = block.evicted;
        for (int end = table.rows + count; table.rows < end; table.rows++) {
            int row = table.rows;
            lastEvicted += table.shark.get(row);
            sink.evicted(lastEvicted, table.second.get(row), table.third.get(row) + world.sharkCell(lastEvicted));
        }
    }

    private void smellDecayed(int count, EventSink sink) {
        Block.Table table = block.smellDecayed;
        for (int end = table.rows + count; table.rows < end; table.rows++) {
            int row = table.rows;
            int at = table.second.get(row) + world.oldestSmell();
            sink.smellDecayed(table.shark.get(row) + world.smellOwner(at), at);
        }
    }

    private void smellLaid(int count, EventSink sink) {
        Block.Table table = block.smellLaid;
        for (int end = table.rows + count; table.rows < end; table.rows++) {
            int row = table.rows;
            lastLaid = table.shark.get(row) + world.nextShark(lastLaid);
            lastSmellTurns += table.third.get(row);
            sink.smellLaid(lastLaid, table.second.get(row) + world.sharkCell(lastLaid), lastSmellTurns);
        }
    }
}
