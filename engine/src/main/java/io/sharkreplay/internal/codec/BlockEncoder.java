package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;

/**
 * Fills blocks. It must get each event before the world does, and stores each field less what the world predicts, as
 * replay.proto lays down. {@link BlockDecoder} is its mirror.
 */
public final class BlockEncoder extends EventCollector {
    private final WorldView world;
    private final int boardSize;
    private final int maxEventsPerTurn;
    private final int formatVersion;
    private Block block = new Block();
    private int runType = Block.EMPTY_TURNS;
    private int runLength;
    
/** How long the run may get before its turn has too many events. */
private int runRoom;

/** Not counting those of the run. */
private int eventsInTurn;


    private int events;
    private int turns;
    private int lastMoved;
    private int lastEvicted;
    private int lastLaid;
    private int lastSmellTurns;

    public BlockEncoder(WorldView world, int formatVersion) {
        this.formatVersion = formatVersion;
        this.world = world;
        boardSize = world.size();
        maxEventsPerTurn = Block.maxEventsPerTurn(world.board());
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        EventTable.MovedTable table = block.moved;
        int row = addRow(Block.MOVED, table);
        table.shark.set(row, shark - world.nextShark(lastMoved));
        table.from.set(row, from - world.sharkCell(shark));
        table.to.set(row, to - from - facing.offset(boardSize));
        table.facing.set(row, facing.code());
        lastMoved = shark;
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        EventTable.AteTable table = block.ate;
        int row = addRow(Block.ATE, table);
        table.shark.set(row, shark - 1);
        table.at.set(row, at - world.sharkCell(shark));
        table.fishSize.set(row, fishSize - world.fishAt(at));
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        EventTable.GrewTable table = block.grew;
        int row = addRow(Block.GREW, table);
        table.shark.set(row, shark - 1);
        table.size.set(row, size - world.sharkSize(shark) - 1);
        table.eaten.set(row, eaten);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        EventTable.EvictedTable table = block.evicted;
        int row = addRow(Block.EVICTED, table);
        table.shark.set(row, shark - lastEvicted);
        table.by.set(row, by);
        table.at.set(row, at - world.sharkCell(shark));
        lastEvicted = shark;
    }

    @Override
    public void smellDecayed(int shark, int at) {
        EventTable.SmellDecayedTable table = block.smellDecayed;
        int row = addRow(Block.SMELL_DECAYED, table);
        table.at.set(row, at - world.oldestSmell());
        table.shark.set(row, shark - world.smellOwner(at));
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        EventTable.SmellLaidTable table = block.smellLaid;
        int row = addRow(Block.SMELL_LAID, table);
        table.shark.set(row, shark - world.nextShark(lastLaid));
        table.at.set(row, at - world.sharkCell(shark));
        table.turns.set(row, turns - lastSmellTurns);
        lastLaid = shark;
        lastSmellTurns = turns;
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        if (formatVersion == 1) {
            throw new IllegalArgumentException(Messages.get("replay.undeclaredEvent", type.label()));
        }
        EventTable.OtherTable table = block.other;
        int row = addRow(Block.OTHER, table);
        table.type.set(row, type.code());
        table.subject.set(row, subject);
        table.first.set(row, first);
        table.second.set(row, second);
        table.facing.set(row, facing);
    }

    public void endTurn() {
        if (runType != Block.EMPTY_TURNS) { closeRun(true); runType = Block.EMPTY_TURNS; } else { runLength++; }
        events += eventsInTurn;
        turns++;
        eventsInTurn = 0;
        lastMoved = 0;
        lastEvicted = 0;
        lastLaid = 0;
    }

    /** The events in the whole turns since the last {@link #take}. */
    public int events() {
        return events;
    }

    /** The whole turns since the last {@link #take}. */
    public int turns() {
        return turns;
    }

    /** Gives out the whole turns so far, and starts a new block. */
    public Block take() {
        closeRun(false);
        Block full = block;
        full.dropUnfinishedTurn();
        block = new Block(); runType = Block.EMPTY_TURNS; events = 0;
        turns = 0;
        lastSmellTurns = 0;
        return full;
    }

/** Gives the event's row. A run's events are added to the counts only when it closes. */
private int addRow(int type, EventTable table) {
if (type != runType || runLength == runRoom) { startRun(type); }
return table.rows + runLength++;
}

private void startRun(int type) {
closeRun(false);
runType = type;
runRoom = maxEventsPerTurn - eventsInTurn;
if (runRoom == 0) { throw new IllegalArgumentException(Messages.get("replay.tooManyEvents", maxEventsPerTurn)); }
}

private void closeRun(boolean lastOfTurn) {
if (runLength > 0) {
block.addRun(runType, runLength, lastOfTurn || runType == Block.EMPTY_TURNS);
eventsInTurn += runType == Block.EMPTY_TURNS ? 0 : runLength;
runLength = 0;
}
}
}
