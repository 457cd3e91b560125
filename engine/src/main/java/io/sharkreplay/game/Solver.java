package io.sharkreplay.game;

import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/**
 * An implementation of a game's rules, correct or not. A solver never changes the world directly: it reads the world
 * and emits events, which the engine applies.
 *
 * <p>A solver is stateless and deterministic. {@link Catalog} finds it among its game's, or with
 * {@link java.util.ServiceLoader}.
 */
public interface Solver {
    /** The name of each game's correct and fast solver. */
    String REFERENCE = "reference";

    /** The {@link Game#id()} of its game. */
    String game();

    /** Its name, unique within the game. */
    String name();

    /**
     * The solver's version. Change it whenever the solver's events change, because a replay is verified only by the
     * version that wrote it.
     */
    default String version() {
        return "1";
    }

    /** A description in one line, which {@code shark solvers} prints. */
    default String description() {
        return "";
    }

    /** Whether it is wrong on purpose, to show a mistake that learners make. */
    default boolean isKnownMistake() {
        return false;
    }

    /**
     * Whether {@link #start} also takes a world in mid-run, which any solver may have left. Forks and the list of wrong turns
     * need that. The engine then does not call {@link Play#open}.
     */
    default boolean canResume() {
        return false;
    }

    /**
     * Begins a run. {@code world} is live: it shows each event as soon as that has been emitted.
     *
     * @throws IllegalArgumentException if the rules cannot go on from this world
     */
    Play start(Scenario scenario, WorldView world);

    /** The state of one run, including any private indexes. */
    interface Play {
        /** Emits turn 0, which sets up the board. */
        default void open(EventSink sink) {}

        /**
         * How the run ended, or empty if there is another turn. It is called once after each turn, so it may also plan
         * the next one.
         */
        Optional<Outcome> outcome();

        /** Emits the next turn. The world's turn number has already been incremented. */
        void playTurn(EventSink sink);

        /** The turn limit to apply to this run. By default it is the requested limit. */
        default int lastTurn(int turnLimit) {
            return turnLimit;
        }
    }
}
