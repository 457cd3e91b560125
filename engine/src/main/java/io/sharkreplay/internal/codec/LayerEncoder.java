package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.events.RefusedEventException;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills blocks with the events of declared layers, with a stream for each phase, layer and kind of write. Old values and a
 * piece's old cell are left out: the world has checked them, and {@link LayerDecoder} reads them from the world.
 */
final class LayerEncoder extends EventCollector implements BlockEncoder {
    // The kinds of write to a layer. Each attribute of a piece is a kind of its own, from CHANGE on.
    private static final int SET = 0;
    private static final int PUT = 1;
    private static final int MOVE = 2;
    private static final int TAKE = 3;
    private static final int CHANGE = 4;
    private static final int KINDS = CHANGE + Pieces.MAX_ATTRIBUTES;

    private final Schema schema;
    private final int maxEventsPerTurn;
    private final int slotsPerPhase;

    /** The streams of this block by phase, layer and kind. A phase's last slot is for the events that begin it. */
    private final @Nullable LayerStream[] slots;

    private List<LayerStream> streams = new ArrayList<>();
    private Column order = new Column();
    private int orderLength;
    private int turnStart;
    private int turns;

    /** The first slot of the current phase; 0 before a turn's first phase. */
    private int phaseSlot;

    LayerEncoder(Board board) {
        schema = board.schema();
        maxEventsPerTurn = LayerBlock.maxEventsPerTurn(board);
        slotsPerPhase = schema.layers().size() * KINDS + 1;
        slots = new LayerStream[(schema.phases().size() + 1) * slotsPerPhase];
    }

    @Override
    public void phaseBegan(int phase) {
        phaseSlot = (phase + 1) * slotsPerPhase;
        enter(phaseSlot + slotsPerPhase - 1, EventType.PHASE_BEGAN, phase, 0).size++;
    }

    @Override
    public void cellSet(int layer, int at, int before, int value) {
        LayerStream stream = enter(slot(layer, SET), EventType.CELL_SET, layer, 0);
        stream.setCell(at);
        stream.setValue(stream.size++, before, value);
    }

    @Override
    public void numberSet(int layer, int before, int value) {
        LayerStream stream = enter(slot(layer, SET), EventType.NUMBER_SET, layer, 0);
        stream.setValue(stream.size++, before, value);
    }

    @Override
    public void piecePut(int layer, int piece, int at, int[] attributes) {
        LayerStream stream = enter(slot(layer, PUT), EventType.PIECE_PUT, layer, 0);
        stream.setPiece(piece);
        stream.setCell(at);
        for (int i = 0; i < attributes.length; i++) {
            stream.setValue(stream.size * stream.width + i, stream.lastAttributes[i], attributes[i]);
            stream.lastAttributes[i] = attributes[i];
        }
        stream.size++;
    }

    @Override
    public void pieceMoved(int layer, int piece, int from, int to, Heading facing) {
        LayerStream stream = enter(slot(layer, MOVE), EventType.PIECE_MOVED, layer, 0);
        stream.setPiece(piece);
        stream.facings.set(stream.size, facing.code());
        stream.setValue(stream.size++, from, to);
    }

    @Override
    public void pieceChanged(int layer, int piece, int at, int attribute, int before, int value) {
        LayerStream stream = enter(slot(layer, CHANGE + attribute), EventType.PIECE_CHANGED, layer, attribute);
        stream.setPiece(piece);
        stream.setValue(stream.size++, before, value);
    }

    @Override
    public void pieceTaken(int layer, int piece, int at) {
        LayerStream stream = enter(slot(layer, TAKE), EventType.PIECE_TAKEN, layer, 0);
        stream.setPiece(piece);
        stream.size++;
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        throw new RefusedEventException("replay.sharkEvent", type.label());
    }

    @Override
    public void endTurn() {
        // The column is zero, which is END_OF_TURN, wherever nothing is set.
        turnStart = ++orderLength;
        turns++;
        phaseSlot = 0;
    }

    @Override
    public int events() {
        return turnStart - turns;
    }

    @Override
    public int turns() {
        return turns;
    }

    @Override
    public Block take() {
        while (orderLength > turnStart) {
            streams.get(order.get(--orderLength) - 1).dropLast();
        }
        order.truncate(turnStart);
        Block full = new LayerBlock(order, streams, turns);
        Arrays.fill(slots, null);
        streams = new ArrayList<>();
        order = new Column();
        orderLength = 0;
        turnStart = 0;
        turns = 0;
        return full;
    }

    private int slot(int layer, int kind) {
        return phaseSlot + layer * KINDS + kind;
    }

    /** Enters an event in the order, and gives its stream. */
    private LayerStream enter(int slot, EventType type, int subject, int attribute) {
        if (orderLength - turnStart == maxEventsPerTurn) {
            throw new RefusedEventException("replay.tooManyEvents", maxEventsPerTurn);
        }
        LayerStream stream = slots[slot];
        if (stream == null) {
            stream = open(slot, type, subject, attribute);
        }
        order.set(orderLength++, stream.number);
        return stream;
    }

    private LayerStream open(int slot, EventType type, int subject, int attribute) {
        LayerStream stream = new LayerStream(streams.size() + 1, type, subject, attribute, schema);
        streams.add(stream);
        slots[slot] = stream;
        return stream;
    }
}
