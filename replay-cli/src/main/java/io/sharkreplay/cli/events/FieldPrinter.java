package io.sharkreplay.cli.events;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;

/** Takes each event apart into named fields, without making a message of it. What a trace did not show is left out. */
abstract class FieldPrinter implements EventPrinter, EventSink {
    private final int boardSize;

    FieldPrinter(int boardSize) {
        this.boardSize = boardSize;
    }

    abstract void begin(int turn, EventType type);

    abstract void number(EventField field, int value);

    abstract void cell(EventField field, int row, int col);

    abstract void facing(Direction facing);

    abstract void end() throws IOException;

    @Override
    public final void print(int turn, TurnEvents events, int index) throws IOException {
        begin(turn, events.type(index));
        number(EventField.SHARK, events.shark(index));
        events.send(index, this);
        end();
    }

    @Override
    public final void moved(int shark, int from, int to, Direction facing) {
        place(EventField.FROM, from);
        place(EventField.TO, to);
        if (facing != Direction.NONE) {
            facing(facing);
        }
    }

    @Override
    public final void ate(int shark, int at, int fishSize) {
        place(EventField.AT, at);
        number(EventField.FISH_SIZE, fishSize);
    }

    @Override
    public final void grew(int shark, int size, int eaten) {
        number(EventField.SIZE, size);
        number(EventField.EATEN, eaten);
    }

    @Override
    public final void evicted(int shark, int by, int at) {
        if (by != 0) {
            number(EventField.BY, by);
        }
        if (at != WorldView.NO_CELL) {
            place(EventField.AT, at);
        }
    }

    @Override
    public final void smellDecayed(int shark, int at) {
        place(EventField.AT, at);
    }

    @Override
    public final void smellLaid(int shark, int at, int turns) {
        place(EventField.AT, at);
        number(EventField.TURNS, turns);
    }

    private void place(EventField field, int cell) {
        cell(field, cell / boardSize, cell % boardSize);
    }
}
