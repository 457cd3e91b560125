package io.sharkreplay.game;

import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/**
 * One way of playing a game, right or wrong. A solver decides and never changes anything: it reads the world and emits
 * events, which the engine applies.
 *
 * <p>A solver is stateless and deterministic. {@link Catalog} finds it among its game's, or with {@link
 * java.util.ServiceLoader}.
 */
public interface Solver {
    /** The name of each game's correct and fast solver. */
    String REFERENCE = "reference";

    /** The {@link Game#id()} of its game. */
    String game();

    /** Its name, unique within the game. */
    String name();

    /** Must change whenever the events that it emits do: a replay is verified only by the version that wrote it. */
    default String version() {
        return "1";
    }

    /** One line for people. */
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

    /** One run, with whatever private indexes it keeps. */
    interface Play {
        /** Emits turn 0, which sets up the board. */
        default void open(EventSink sink) {}

        /** How the run ended, or empty if there is another turn. Asked once after each turn, so it may plan ahead. */
        Optional<Outcome> outcome();

        /** Emits the next turn. The world's turn has already been counted up. */
        void playTurn(EventSink sink);

        /** The last turn that the engine lets this run play, given the one that was asked for. */
        default int lastTurn(int turnLimit) {
            return turnLimit;
        }
    }
}
