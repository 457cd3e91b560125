package io.sharkreplay.world;

/** A sink that takes events of every type in one form, which {@link EventType#send} undoes. */
public abstract class EventCollector implements EventSink {
    /** For subclasses. */
    protected EventCollector() {}

    /**
     * Takes one event. What its type does not have is 0.
     *
     * @param subject the shark or the fish that its fields start with
     * @param first the next of its {@link EventType#fields() fields} that is no facing
     * @param second the one after that
     * @param facing a {@link Heading#code()}
     */
    protected abstract void add(EventType type, int subject, int first, int second, int facing);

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
}
