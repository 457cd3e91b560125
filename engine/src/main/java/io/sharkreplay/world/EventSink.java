package io.sharkreplay.world;

/**
 * Takes events as primitives, so that passing one on allocates nothing. A cell is the number {@code row * columns + col}, and sharks and numbered fish count from 1.
 *
 * <p>The methods up to {@link #scored} are the events of the shark games. Those from {@link #phaseBegan} on are the events of
 * every game that declares layers, and name layers, attributes and phases by their positions in its {@link Schema}.
 *
 * <p>Every method does nothing by default: a listener overrides the events that it wants.
 */
public interface EventSink {
    /** The shark goes to {@code to} and faces {@code facing}. */
    default void moved(int shark, int from, int to, Direction facing) {}

    /** The fish at {@code at} is gone, and the shark has one more meal. */
    default void ate(int shark, int at, int fishSize) {}

    /** The shark's size becomes {@code size}, and its count of meals becomes {@code eaten}. */
    default void grew(int shark, int size, int eaten) {}

    /** The shark leaves the board. Where they are not known, {@code by} is 0 and {@code at} {@link WorldView#NO_CELL}. */
    default void evicted(int shark, int by, int at) {}

    /** The smell at {@code at} is gone. No other event removes a smell. */
    default void smellDecayed(int shark, int at) {}

    /** The shark's smell lies at {@code at} for this many turns, in place of any other. */
    default void smellLaid(int shark, int at, int turns) {}

    /** The shark stays where it is, and faces {@code facing}. */
    default void turned(int shark, Heading facing) {}

    /** The angler takes the shark off the board. */
    default void caught(int shark, int at) {}

    /** The shark is eaten by another, which does not change. */
    default void sharkEaten(int shark, int by, int at) {}

    /** The shark is gone, and the run does not show how. */
    default void vanished(int shark) {}

    /** The fish with this number goes to {@code to} and faces {@code facing}. */
    default void fishMoved(int fish, int from, int to, Heading facing) {}

    /** The fish with this number has to give up its cell for {@code to}, and faces as before. */
    default void fishDisplaced(int fish, int from, int to) {}

    /** The shark eats the fish with this number, which is gone. */
    default void fishEaten(int shark, int fish, int at) {}

    /** The angler stands over this column. */
    default void anglerMoved(int col) {}

    /** The score rises by so many points. */
    default void scored(int points) {}

    /** A phase of the turn begins. It changes nothing. */
    default void phaseBegan(int phase) {}

    /** The value of a cell of a grid goes from {@code before} to {@code value}. */
    default void cellSet(int layer, int at, int before, int value) {}

    /** A counter goes from {@code before} to {@code value}. */
    default void numberSet(int layer, int before, int value) {}

    /** A new piece comes on the board. The array is valid only during the call, and must not be changed. */
    default void piecePut(int layer, int piece, int at, int[] attributes) {}

    /**
     * A piece moves to {@code to}. It travels in the direction {@code facing}, wrapping around the edges, or jumps if
     * that is {@link Heading#NONE}.
     */
    default void pieceMoved(int layer, int piece, int from, int to, Heading facing) {}

    /** An attribute of a piece goes from {@code before} to {@code value}. */
    default void pieceChanged(int layer, int piece, int at, int attribute, int before, int value) {}

    /** A piece leaves the board. */
    default void pieceTaken(int layer, int piece, int at) {}

    /** A sink that gives each event to this one and then to {@code next}. */
    default EventSink andThen(EventSink next) {
        return new Tee(this, next);
    }
}
