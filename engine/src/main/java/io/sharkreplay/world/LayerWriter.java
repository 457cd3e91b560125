package io.sharkreplay.world;

/**
 * Writes to the declared layers of a world. Each write is one event, whose other fields are filled in from the world; a write
 * that changes nothing emits none. The sink must apply each event to that world at once.
 *
 * <p>A method throws {@link IllegalArgumentException} for an undeclared layer, a cell off the board, a piece that has been
 * taken, and a value that does not fit an {@code int}.
 */
public class LayerWriter {
    private final WorldView world;
    private final EventSink sink;
    private final Schema schema;

    /** A writer that emits into a sink. {@code new LayerWriter(world, world)} edits a {@link World} directly. */
    public LayerWriter(WorldView world, EventSink sink) {
        this.world = world;
        this.sink = sink;
        schema = world.board().schema();
    }

    /** The world that is written to. It shows each write at once. */
    public final WorldView world() {
        return world;
    }

    /** Sets the value of a cell. */
    public final void set(Grid grid, int cell, long value) {
        int before = world.get(grid, cell);
        if (value != before) {
            sink.cellSet(indexOf(grid), cell, before, fitted(grid, value));
        }
    }

    /** Adds to the value of a cell. */
    public final void add(Grid grid, int cell, long amount) {
        int before = world.get(grid, cell);
        if (amount != 0) {
            sink.cellSet(indexOf(grid), cell, before, fitted(grid, Math.addExact(before, amount)));
        }
    }

    /** Sets a counter. */
    public final void set(Counter counter, long value) {
        long before = world.get(counter);
        if (value != before) {
            sink.numberSet(indexOf(counter), (int) before, fitted(counter, value));
        }
    }

    /** Adds to a counter. */
    public final void add(Counter counter, long amount) {
        set(counter, Math.addExact(world.get(counter), amount));
    }

    /** Puts a new piece on a cell, with the lowest id that is free, and a value for each of its layer's attributes. */
    public final void put(Pieces layer, int cell, long... attributes) {
        putNumbered(layer, world.freePiece(layer), cell, attributes);
    }

    /** Puts a new piece with this id, which must be free. */
    public final void putNumbered(Pieces layer, int id, int cell, long... attributes) {
        int[] values = new int[attributes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fitted(layer, attributes[i]);
        }
        sink.piecePut(indexOf(layer), id, cell, values);
    }

    /** Moves a piece straight to a cell. */
    public final void move(Piece piece, int to) {
        int from = world.pieceCell(piece.layer(), piece.id());
        if (from != to) {
            sink.pieceMoved(indexOf(piece.layer()), piece.id(), from, to, Heading.NONE);
        }
    }

    /**
     * Moves a piece so many cells one way, on a board whose opposite edges are joined. This is an event even if the piece comes
     * back to its own cell.
     */
    public final void fly(Piece piece, Heading way, int distance) {
        int from = world.pieceCell(piece.layer(), piece.id());
        sink.pieceMoved(indexOf(piece.layer()), piece.id(), from, way.wrapped(from, distance, world.board()), way);
    }

    /** Sets an attribute of a piece. */
    public final void set(Piece piece, Attribute attribute, long value) {
        int layer = indexOf(piece.layer());
        int before = world.pieceValue(piece.layer(), piece.id(), attribute);
        if (value != before) {
            sink.pieceChanged(
                    layer,
                    piece.id(),
                    world.pieceCell(piece.layer(), piece.id()),
                    ((Pieces) schema.layers().get(layer)).indexOf(attribute),
                    before,
                    fitted(piece.layer(), value));
        }
    }

    /** Takes a piece off the board. */
    public final void take(Piece piece) {
        sink.pieceTaken(indexOf(piece.layer()), piece.id(), world.pieceCell(piece.layer(), piece.id()));
    }

    private int indexOf(Layer layer) {
        int index = schema.indexOf(layer);
        if (index < 0) {
            throw WorldErrors.about("world.noLayer", layer);
        }
        return index;
    }

    private static int fitted(Layer layer, long value) {
        if ((int) value != value) {
            throw WorldErrors.about("world.overflow", layer, value, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        return (int) value;
    }
}
