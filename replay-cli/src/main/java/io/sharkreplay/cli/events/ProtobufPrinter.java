package io.sharkreplay.cli.events;

import com.google.protobuf.WireFormat;
import io.sharkreplay.proto.Ate;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.Evicted;
import io.sharkreplay.proto.Grew;
import io.sharkreplay.proto.Moved;
import io.sharkreplay.proto.SmellDecayed;
import io.sharkreplay.proto.SmellLaid;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.io.OutputStream;

/** The bytes of {@link Event#writeDelimitedTo}, without building up to four messages for each event. */
public final class ProtobufPrinter implements EventPrinter, EventSink {
    private static final int WIRE_TYPE_BITS = 3;

    private final RecordBuffer out;
    private final int boardSize;

    public ProtobufPrinter(OutputStream target, int boardSize) {
        out = new RecordBuffer(target);
        this.boardSize = boardSize;
    }

    @Override
    public void print(int turn, TurnEvents events, int index) throws IOException {
        int event = out.openLength();
        number(Event.TURN_FIELD_NUMBER, turn);
        events.send(index, this);
        out.closeLength(event);
        out.endRecord();
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        int message = open(Event.MOVED_FIELD_NUMBER);
        number(Moved.SHARK_FIELD_NUMBER, shark);
        cell(Moved.FROM_FIELD_NUMBER, from);
        cell(Moved.TO_FIELD_NUMBER, to);
        number(Moved.FACING_FIELD_NUMBER, facing.code());
        out.closeLength(message);
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        int message = open(Event.ATE_FIELD_NUMBER);
        number(Ate.SHARK_FIELD_NUMBER, shark);
        cell(Ate.AT_FIELD_NUMBER, at);
        number(Ate.FISH_SIZE_FIELD_NUMBER, fishSize);
        out.closeLength(message);
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        int message = open(Event.GREW_FIELD_NUMBER);
        number(Grew.SHARK_FIELD_NUMBER, shark);
        number(Grew.SIZE_FIELD_NUMBER, size);
        number(Grew.EATEN_FIELD_NUMBER, eaten);
        out.closeLength(message);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        int message = open(Event.EVICTED_FIELD_NUMBER);
        number(Evicted.SHARK_FIELD_NUMBER, shark);
        number(Evicted.BY_FIELD_NUMBER, by);
        if (at != WorldView.NO_CELL) {
            cell(Evicted.AT_FIELD_NUMBER, at);
        }
        out.closeLength(message);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        int message = open(Event.SMELL_DECAYED_FIELD_NUMBER);
        number(SmellDecayed.SHARK_FIELD_NUMBER, shark);
        cell(SmellDecayed.AT_FIELD_NUMBER, at);
        out.closeLength(message);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        int message = open(Event.SMELL_LAID_FIELD_NUMBER);
        number(SmellLaid.SHARK_FIELD_NUMBER, shark);
        cell(SmellLaid.AT_FIELD_NUMBER, at);
        number(SmellLaid.TURNS_FIELD_NUMBER, turns);
        out.closeLength(message);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private int open(int field) {
        out.addVarint(field << WIRE_TYPE_BITS | WireFormat.WIRETYPE_LENGTH_DELIMITED);
        return out.openLength();
    }

    private void cell(int field, int cell) {
        int message = open(field);
        number(Cell.ROW_FIELD_NUMBER, cell / boardSize);
        number(Cell.COL_FIELD_NUMBER, cell % boardSize);
        out.closeLength(message);
    }

    /** Protobuf leaves a zero out. */
    private void number(int field, int value) {
        if (value != 0) {
            out.addVarint(field << WIRE_TYPE_BITS | WireFormat.WIRETYPE_VARINT);
            out.addVarint(value);
        }
    }
}
