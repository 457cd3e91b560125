package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.events.RefusedEventException;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;

/**
 * Fills blocks with the events of a shark game. It stores each field less what the world predicts, as replay.proto lays down.
 * {@link SharkDecoder} is its mirror.
 */
final class SharkEncoder extends EventCollector implements BlockEncoder {
    private final WorldView world;

    private final int boardSize;
    private final int maxEventsPerTurn;
    private SharkBlock block = new SharkBlock();
    private int runType = SharkBlock.EMPTY_TURNS;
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

    SharkEncoder(WorldView world) {
        this.world = world;
        boardSize = world.size();
        maxEventsPerTurn = SharkBlock.maxEventsPerTurn(world.board());
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        addRow(
                SharkBlock.MOVED,
                shark - world.nextShark(lastMoved),
                from - world.sharkCell(shark),
                to - from - facing.offset(boardSize));
        block.moved.facing.set(block.moved.rows + runLength - 1, facing.code());
        lastMoved = shark;
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        addRow(SharkBlock.ATE, shark - 1, at - world.sharkCell(shark), fishSize - world.fishAt(at));
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        addRow(SharkBlock.GREW, shark - 1, size - world.sharkSize(shark) - 1, eaten);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        addRow(SharkBlock.EVICTED, shark - lastEvicted, by, at - world.sharkCell(shark));
        lastEvicted = shark;
    }

    @Override
    public void smellDecayed(int shark, int at) {
        addRow(SharkBlock.SMELL_DECAYED, shark - world.smellOwner(at), at - world.oldestSmell(), 0);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        addRow(
                SharkBlock.SMELL_LAID,
                shark - world.nextShark(lastLaid),
                at - world.sharkCell(shark),
                turns - lastSmellTurns);
        lastLaid = shark;
        lastSmellTurns = turns;
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        addRow(SharkBlock.OTHER, type.code(), subject, first);
        block.other.second.set(block.other.rows + runLength - 1, second);
        block.other.facing.set(block.other.rows + runLength - 1, facing);
    }

    @Override
    public void endTurn() {
        if (runType != SharkBlock.EMPTY_TURNS) {
            closeRun(true);
            runType = SharkBlock.EMPTY_TURNS;
        } else {
            runLength++;
        }
        events += eventsInTurn;
        turns++;
        eventsInTurn = 0;
        lastMoved = 0;
        lastEvicted = 0;
        lastLaid = 0;
    }

    @Override
    public int events() {
        return events;
    }

    @Override
    public int turns() {
        return turns;
    }

    @Override
    public Block take() {
        closeRun(false);
        SharkBlock full = block;
        full.dropUnfinishedTurn();
        block = new SharkBlock();
        runType = SharkBlock.EMPTY_TURNS;
        events = 0;
        turns = 0;
        lastSmellTurns = 0;
        return full;
    }

    /** Adds a row with these numbers in its first three columns. A run's rows are counted only when it closes. */
    private void addRow(int type, int first, int second, int third) {
        if (type != runType || runLength == runRoom) {
            startRun(type);
        }
        if ((first | second | third) != 0) {
            block.table(type).set(runLength, first, second, third);
        }
        runLength++;
    }

    private void startRun(int type) {
        closeRun(false);
        runType = type;
        runRoom = maxEventsPerTurn - eventsInTurn;
        if (runRoom == 0) {
            throw new RefusedEventException("replay.tooManyEvents", maxEventsPerTurn);
        }
    }

    private void closeRun(boolean lastOfTurn) {
        if (runLength > 0) {
            block.addRun(runType, runLength, lastOfTurn || runType == SharkBlock.EMPTY_TURNS);
            eventsInTurn += runType == SharkBlock.EMPTY_TURNS ? 0 : runLength;
            runLength = 0;
        }
    }
}
