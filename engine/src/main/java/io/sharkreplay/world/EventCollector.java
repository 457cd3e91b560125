package io.sharkreplay.world;

/**
 * A sink that takes events of every type in two general forms, one for the shark games and one for declared layers.
 * {@link EventType#send} converts either form back to a call of a sink.
 */
public abstract class EventCollector implements EventSink {
    private final int[] fields = new int[EventType.PIECE_PUT.fields().size() + Pieces.MAX_ATTRIBUTES];

    /** For subclasses. */
    protected EventCollector() {}

    /**
     * Takes one event of a shark game. An argument that the type does not use is 0.
     *
     * @param subject the shark or the fish that its fields start with
     * @param first the next of its {@link EventType#fields() fields}, not counting the facing
     * @param second the one after that
     * @param facing a {@link Heading#code()}
     */
    protected abstract void add(EventType type, int subject, int first, int second, int facing);

    /**
     * Takes one event of a declared layer or phase. A collector that does not override this refuses such events.
     *
     * @param values holds its {@link EventType#fields() fields} in order, and then a new piece's attributes. The array is reused
     * @param count how many of the values belong to the event
     */
    protected void add(EventType type, int[] values, int count) {
        throw new UnsupportedOperationException(getClass().getName() + " does not collect " + type.label());
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        add(EventType.MOVED, shark, from, to, facing.code());
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        add(EventType.ATE, shark, at, fishSize, 0);
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        add(EventType.GREW, shark, size, eaten, 0);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        add(EventType.EVICTED, shark, by, at, 0);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        add(EventType.SMELL_DECAYED, shark, at, 0, 0);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        add(EventType.SMELL_LAID, shark, at, turns, 0);
    }

    @Override
    public void turned(int shark, Heading facing) {
        add(EventType.TURNED, shark, 0, 0, facing.code());
    }

    @Override
    public void caught(int shark, int at) {
        add(EventType.CAUGHT, shark, at, 0, 0);
    }

    @Override
    public void sharkEaten(int shark, int by, int at) {
        add(EventType.SHARK_EATEN, shark, by, at, 0);
    }

    @Override
    public void vanished(int shark) {
        add(EventType.VANISHED, shark, 0, 0, 0);
    }

    @Override
    public void fishMoved(int fish, int from, int to, Heading facing) {
        add(EventType.FISH_MOVED, fish, from, to, facing.code());
    }

    @Override
    public void fishDisplaced(int fish, int from, int to) {
        add(EventType.FISH_DISPLACED, fish, from, to, 0);
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        add(EventType.FISH_EATEN, shark, fish, at, 0);
    }

    @Override
    public void anglerMoved(int col) {
        add(EventType.ANGLER_MOVED, 0, col, 0, 0);
    }

    @Override
    public void scored(int points) {
        add(EventType.SCORED, 0, points, 0, 0);
    }

    @Override
    public void phaseBegan(int phase) {
        fields[0] = phase;
        add(EventType.PHASE_BEGAN, fields, 1);
    }

    @Override
    public void cellSet(int layer, int at, int before, int value) {
        fields[0] = layer;
        fields[1] = at;
        fields[2] = before;
        fields[3] = value;
        add(EventType.CELL_SET, fields, 4);
    }

    @Override
    public void numberSet(int layer, int before, int value) {
        fields[0] = layer;
        fields[1] = before;
        fields[2] = value;
        add(EventType.NUMBER_SET, fields, 3);
    }

    @Override
    public void piecePut(int layer, int piece, int at, int[] attributes) {
        fields[0] = layer;
        fields[1] = piece;
        fields[2] = at;
        System.arraycopy(attributes, 0, fields, 3, attributes.length);
        add(EventType.PIECE_PUT, fields, 3 + attributes.length);
    }

    @Override
    public void pieceMoved(int layer, int piece, int from, int to, Heading facing) {
        fields[0] = layer;
        fields[1] = piece;
        fields[2] = from;
        fields[3] = to;
        fields[4] = facing.code();
        add(EventType.PIECE_MOVED, fields, 5);
    }

    @Override
    public void pieceChanged(int layer, int piece, int at, int attribute, int before, int value) {
        fields[0] = layer;
        fields[1] = piece;
        fields[2] = at;
        fields[3] = attribute;
        fields[4] = before;
        fields[5] = value;
        add(EventType.PIECE_CHANGED, fields, 6);
    }

    @Override
    public void pieceTaken(int layer, int piece, int at) {
        fields[0] = layer;
        fields[1] = piece;
        fields[2] = at;
        add(EventType.PIECE_TAKEN, fields, 3);
    }
}
