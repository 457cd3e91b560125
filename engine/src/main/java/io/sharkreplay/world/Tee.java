package io.sharkreplay.world;

/** Gives each event to two sinks in turn. */
record Tee(EventSink first, EventSink second) implements EventSink {
    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        first.moved(shark, from, to, facing);
        second.moved(shark, from, to, facing);
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        first.ate(shark, at, fishSize);
        second.ate(shark, at, fishSize);
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        first.grew(shark, size, eaten);
        second.grew(shark, size, eaten);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        first.evicted(shark, by, at);
        second.evicted(shark, by, at);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        first.smellDecayed(shark, at);
        second.smellDecayed(shark, at);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        first.smellLaid(shark, at, turns);
        second.smellLaid(shark, at, turns);
    }
}
