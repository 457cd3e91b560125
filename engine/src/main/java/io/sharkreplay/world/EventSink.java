package io.sharkreplay.world;

/**
 * Takes events as primitives, so that passing one on allocates nothing. A cell is the number {@code row * size + col},
 * and sharks count from 1.
 *
 * <p>Every method does nothing by default: a listener overrides the events that it wants.
 */
public interface EventSink {
    /** The shark goes to {@code to} and faces {@code facing}. */
    default void moved(int shark, int from, int to, Direction facing) {}

    /** The fish at {@code at} is gone, and the shark has one more meal. */
    default void ate(int shark, int at, int fishSize) {}

    /** The shark has this size, and counts its meals on from {@code eaten}. */
    default void grew(int shark, int size, int eaten) {}

    /** The shark leaves the board. Where they are not known, {@code by} is 0 and {@code at} {@link WorldView#NO_CELL}. */
    default void evicted(int shark, int by, int at) {}

    /** The smell at {@code at} is gone. No other event removes a smell. */
    default void smellDecayed(int shark, int at) {}

    /** The shark's smell lies at {@code at} for this many turns, in place of any other. */
    default void smellLaid(int shark, int at, int turns) {}

    /** A sink that gives each event to this one and then to {@code next}. */
    default EventSink andThen(EventSink next) {
        return new Tee(this, next);
    }
}
