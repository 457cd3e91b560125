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

    @Override
    public void turned(int shark, Heading facing) {
        first.turned(shark, facing);
        second.turned(shark, facing);
    }

    @Override
    public void caught(int shark, int at) {
        first.caught(shark, at);
        second.caught(shark, at);
    }

    @Override
    public void sharkEaten(int shark, int by, int at) {
        first.sharkEaten(shark, by, at);
        second.sharkEaten(shark, by, at);
    }

    @Override
    public void vanished(int shark) {
        first.vanished(shark);
        second.vanished(shark);
    }

    @Override
    public void fishMoved(int fish, int from, int to, Heading facing) {
        first.fishMoved(fish, from, to, facing);
        second.fishMoved(fish, from, to, facing);
    }

    @Override
    public void fishDisplaced(int fish, int from, int to) {
        first.fishDisplaced(fish, from, to);
        second.fishDisplaced(fish, from, to);
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        first.fishEaten(shark, fish, at);
        second.fishEaten(shark, fish, at);
    }

    @Override
    public void anglerMoved(int col) {
        first.anglerMoved(col);
        second.anglerMoved(col);
    }

    @Override
    public void scored(int points) {
        first.scored(points);
        second.scored(points);
    }

    @Override
    public void phaseBegan(int phase) {
        first.phaseBegan(phase);
        second.phaseBegan(phase);
    }

    @Override
    public void cellSet(int layer, int at, int before, int value) {
        first.cellSet(layer, at, before, value);
        second.cellSet(layer, at, before, value);
    }

    @Override
    public void numberSet(int layer, int before, int value) {
        first.numberSet(layer, before, value);
        second.numberSet(layer, before, value);
    }

    @Override
    public void piecePut(int layer, int piece, int at, int[] attributes) {
        first.piecePut(layer, piece, at, attributes);
        second.piecePut(layer, piece, at, attributes);
    }

    @Override
    public void pieceMoved(int layer, int piece, int from, int to, Heading facing) {
        first.pieceMoved(layer, piece, from, to, facing);
        second.pieceMoved(layer, piece, from, to, facing);
    }

    @Override
    public void pieceChanged(int layer, int piece, int at, int attribute, int before, int value) {
        first.pieceChanged(layer, piece, at, attribute, before, value);
        second.pieceChanged(layer, piece, at, attribute, before, value);
    }

    @Override
    public void pieceTaken(int layer, int piece, int at) {
        first.pieceTaken(layer, piece, at);
        second.pieceTaken(layer, piece, at);
    }
}
