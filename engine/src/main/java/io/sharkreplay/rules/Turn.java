package io.sharkreplay.rules;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import org.jspecify.annotations.Nullable;

/**
 * A position that a phase can write to. Each write emits one event, which the world applies at once; a write that changes
 * nothing emits none. A value that does not fit an {@code int} is an error.
 */
public final class Turn extends Position {
    private LayerWriter writer;
    private EventSink sink;

    Turn(InputFormat format, Scenario scenario, WorldView world, EventSink sink, @Nullable Explanation explanation) {
        super(format, scenario, world, explanation);
        this.sink = sink;
        writer = new LayerWriter(world, sink);
    }

    /** Sets the value of a cell. */
    public void set(Grid grid, int cell, long value) {
        writer.set(grid, cell, value);
    }

    /** Adds to the value of a cell. */
    public void add(Grid grid, int cell, long amount) {
        writer.add(grid, cell, amount);
    }

    /** Sets a counter. */
    public void set(Counter counter, long value) {
        writer.set(counter, value);
    }

    /** Adds to a counter. */
    public void add(Counter counter, long amount) {
        writer.add(counter, amount);
    }

    /** Puts a new piece on a cell, with the lowest free id and a value for each of its layer's attributes. */
    public void put(Pieces layer, int cell, long... attributes) {
        writer.put(layer, cell, attributes);
    }

    /** Moves a piece straight to a cell. */
    public void move(Piece piece, int to) {
        writer.move(piece, to);
    }

    /** Moves a piece so many cells one way, with opposite edges joined. */
    public void fly(Piece piece, Heading way, int distance) {
        writer.fly(piece, way, distance);
    }

    /** Sets an attribute of a piece. */
    public void set(Piece piece, Attribute attribute, long value) {
        writer.set(piece, attribute, value);
    }

    /** Takes a piece off the board. */
    public void take(Piece piece) {
        writer.take(piece);
    }

    /** Sends the events that follow to this sink. */
    @SuppressWarnings("ReferenceEquality") // Nearly every turn of a run has the same sink.
    void emitTo(EventSink next) {
        if (next != sink) {
            sink = next;
            writer = new LayerWriter(world(), next);
        }
    }

    /** Plays a phase, which has this position among those of a turn. */
    void play(Phase phase, int index) {
        explain(phase.name());
        sink.phaseBegan(index);
        phase.action().accept(this);
    }
}
