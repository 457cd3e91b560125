package io.sharkreplay.internal.codec;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.World;

/** Plays a {@link SharkBlock}. The mirror of {@link SharkEncoder}. */
final class SharkDecoder implements BlockDecoder {
    private final SharkBlock block;
    private final World world;
    private final int boardSize;

    private int nextRun;
    private int emptyTurnsAhead;
    private int lastMoved;
    private int lastEvicted;
    private int lastLaid;
    private int lastSmellTurns;

    SharkDecoder(SharkBlock block, World world) {
        this.block = block;
        this.world = world;
        boardSize = world.size();
    }

    @Override
    public boolean hasTurn() {
        return emptyTurnsAhead > 0 || nextRun < block.order.length();
    }

    @Override
    public void playTurn() {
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
            int count = SharkBlock.countOf(run);
            switch (SharkBlock.typeOf(run)) {
                case SharkBlock.MOVED -> moved(count);
                case SharkBlock.ATE -> ate(count);
                case SharkBlock.GREW -> grew(count);
                case SharkBlock.EVICTED -> evicted(count);
                case SharkBlock.SMELL_DECAYED -> smellDecayed(count);
                case SharkBlock.SMELL_LAID -> smellLaid(count);
                case SharkBlock.OTHER -> other(count);
                default -> emptyTurnsAhead = count - 1;
            }
        } while (!SharkBlock.endsTurn(run));
    }

    private void moved(int count) {
        EventTable.MovedTable table = block.moved;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            lastMoved = table.error(table.shark, row) + world.nextShark(lastMoved);
            int from = table.error(table.from, row) + world.sharkCell(lastMoved);
            Direction facing = Direction.ofCode(table.facing.get(row));
            world.moved(lastMoved, from, table.error(table.to, row) + from + facing.offset(boardSize), facing);
        }
    }

    private void ate(int count) {
        EventTable.AteTable table = block.ate;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            int shark = table.error(table.shark, row) + 1;
            int at = table.error(table.at, row) + world.sharkCell(shark);
            world.ate(shark, at, table.error(table.fishSize, row) + world.fishAt(at));
        }
    }

    private void grew(int count) {
        EventTable.GrewTable table = block.grew;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            int shark = table.error(table.shark, row) + 1;
            world.grew(shark, table.error(table.size, row) + world.sharkSize(shark) + 1, table.error(table.eaten, row));
        }
    }

    private void evicted(int count) {
        EventTable.EvictedTable table = block.evicted;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            lastEvicted += table.error(table.shark, row);
            world.evicted(
                    lastEvicted, table.error(table.by, row), table.error(table.at, row) + world.sharkCell(lastEvicted));
        }
    }

    private void smellDecayed(int count) {
        EventTable.SmellDecayedTable table = block.smellDecayed;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            int at = table.error(table.at, row) + world.oldestSmell();
            world.smellDecayed(table.error(table.shark, row) + world.smellOwner(at), at);
        }
    }

    private void smellLaid(int count) {
        EventTable.SmellLaidTable table = block.smellLaid;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            lastLaid = table.error(table.shark, row) + world.nextShark(lastLaid);
            lastSmellTurns += table.error(table.turns, row);
            world.smellLaid(lastLaid, table.error(table.at, row) + world.sharkCell(lastLaid), lastSmellTurns);
        }
    }

    private void other(int count) {
        EventTable.OtherTable table = block.other;
        for (int row = table.nextRows(count); row < table.rows; row++) {
            EventType.ofCode(table.type.get(row))
                    .send(
                            world,
                            table.subject.get(row),
                            table.first.get(row),
                            table.second.get(row),
                            table.facing.get(row));
        }
    }
}
