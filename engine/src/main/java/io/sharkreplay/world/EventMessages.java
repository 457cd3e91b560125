package io.sharkreplay.world;

import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.sharkreplay.proto.AnglerMoved;
import io.sharkreplay.proto.Ate;
import io.sharkreplay.proto.Caught;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.Evicted;
import io.sharkreplay.proto.FishDisplaced;
import io.sharkreplay.proto.FishEaten;
import io.sharkreplay.proto.FishMoved;
import io.sharkreplay.proto.Grew;
import io.sharkreplay.proto.Moved;
import io.sharkreplay.proto.Scored;
import io.sharkreplay.proto.SharkEaten;
import io.sharkreplay.proto.SmellDecayed;
import io.sharkreplay.proto.SmellLaid;
import io.sharkreplay.proto.Turned;
import io.sharkreplay.proto.Vanished;

/** Turns the last event that it was given into a protobuf message. */
final class EventMessages implements EventSink {
    private final Event.Builder event;
    private final int boardSize;

    EventMessages(int turn, int boardSize) {
        event = Event.newBuilder().setTurn(turn);
        this.boardSize = boardSize;
    }

    Event build() {
        return event.build();
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        event.setMoved(Moved.newBuilder()
                .setShark(shark)
                .setFrom(cell(from))
                .setTo(cell(to))
                .setFacingValue(facing.code()));
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        event.setAte(Ate.newBuilder().setShark(shark).setAt(cell(at)).setFishSize(fishSize));
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        event.setGrew(Grew.newBuilder().setShark(shark).setSize(size).setEaten(eaten));
    }

    @Override
    public void evicted(int shark, int by, int at) {
        Evicted.Builder evicted = Evicted.newBuilder().setShark(shark).setBy(by);
        event.setEvicted(at == WorldView.NO_CELL ? evicted : evicted.setAt(cell(at)));
    }

    @Override
    public void smellDecayed(int shark, int at) {
        event.setSmellDecayed(SmellDecayed.newBuilder().setShark(shark).setAt(cell(at)));
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        event.setSmellLaid(
                SmellLaid.newBuilder().setShark(shark).setAt(cell(at)).setTurns(turns));
    }

    @Override
    public void turned(int shark, Heading facing) {
        event.setTurned(Turned.newBuilder().setShark(shark).setFacingValue(facing.code()));
    }

    @Override
    public void caught(int shark, int at) {
        event.setCaught(Caught.newBuilder().setShark(shark).setAt(cell(at)));
    }

    @Override
    public void sharkEaten(int shark, int by, int at) {
        event.setSharkEaten(SharkEaten.newBuilder().setShark(shark).setBy(by).setAt(cell(at)));
    }

    @Override
    public void vanished(int shark) {
        event.setVanished(Vanished.newBuilder().setShark(shark));
    }

    @Override
    public void fishMoved(int fish, int from, int to, Heading facing) {
        event.setFishMoved(FishMoved.newBuilder()
                .setFish(fish)
                .setFrom(cell(from))
                .setTo(cell(to))
                .setFacingValue(facing.code()));
    }

    @Override
    public void fishDisplaced(int fish, int from, int to) {
        event.setFishDisplaced(
                FishDisplaced.newBuilder().setFish(fish).setFrom(cell(from)).setTo(cell(to)));
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        event.setFishEaten(FishEaten.newBuilder().setShark(shark).setFish(fish).setAt(cell(at)));
    }

    @Override
    public void anglerMoved(int col) {
        event.setAnglerMoved(AnglerMoved.newBuilder().setCol(col));
    }

    @Override
    public void scored(int points) {
        event.setScored(Scored.newBuilder().setPoints(points));
    }

    /** A field of a message, by its place among its type's {@link EventType#fields() fields}, as an {@link EventSink} gets it. */
    static int value(Event event, int position, int columns) {
        Message body = (Message) event.getField(
                Event.getDescriptor().findFieldByNumber(event.getTypeCase().getNumber()));
        FieldDescriptor field = body.getDescriptorForType().findFieldByNumber(position + 1);
        Object value = body.getField(field);
        if (value instanceof Cell cell) {
            return body.hasField(field) ? cell.getRow() * columns + cell.getCol() : WorldView.NO_CELL;
        }
        return value instanceof EnumValueDescriptor facing ? facing.getNumber() : (Integer) value;
    }

    private Cell cell(int cell) {
        return Cell.newBuilder()
                .setRow(cell / boardSize)
                .setCol(cell % boardSize)
                .build();
    }
}
