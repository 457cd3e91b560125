package io.sharkreplay.world;

import io.sharkreplay.proto.Ate;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.Evicted;
import io.sharkreplay.proto.Grew;
import io.sharkreplay.proto.Moved;
import io.sharkreplay.proto.SmellDecayed;
import io.sharkreplay.proto.SmellLaid;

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

    private Cell cell(int cell) {
        return Cell.newBuilder()
                .setRow(cell / boardSize)
                .setCol(cell % boardSize)
                .build();
    }
}
