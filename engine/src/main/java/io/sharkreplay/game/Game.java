package io.sharkreplay.game;

import io.sharkreplay.proto.Event;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Set;

/**
 * A problem: how its boards are written and made, and which solvers come with it. The rules themselves are in the
 * solvers. {@link Catalog} finds games with {@link java.util.ServiceLoader}. Implementations are stateless.
 */
public interface Game {
    /** The short name used on the command line and in replay files. */
    String id();

    /** Other names that the command line takes, such as a judge's problem number. */
    default List<String> aliases() {
        return List.of();
    }

    /** The name for people. */
    default String title() {
        return id();
    }

    /** How many numbers the first line of a board has. Games that agree in this are told apart by their whole boards. */
    int firstLineWidth();

    /**
     * Whether a board is tried as one of this game when the user names no game. A game whose boards look like another's
     * says no, and is read only on request.
     */
    default boolean isGuessed() {
        return true;
    }

    /** How many numbers its {@link Answer} has. */
    default int answerLength() {
        return 1;
    }

    /** Reads one board, from its first line to its last. */
    Scenario read(NumberLines lines) throws InputException;

    /** The board as a judge would give it to a program; {@link #read} gives the same scenario back. */
    String format(Scenario scenario);

    /**
     * Checks a scenario that {@link #read} did not make, such as one from a replay file.
     *
     * @throws IllegalArgumentException if the game's solvers cannot play it
     */
    default void check(Scenario scenario) {}

    /**
     * A valid board. The same seed and shape give the same board.
     *
     * @throws IllegalArgumentException if there is no valid board of this shape
     */
    Scenario generate(long seed, BoardShape shape);

    /** What reports and the judge need to know of the game. */
    default GameFacts facts() {
        return GameFacts.STANDARD;
    }

    /** The last turn that counts, unless the user moves it. */
    default int turnLimit() {
        return Simulation.MAX_TURNS;
    }

    /** The event types that the rules fix. Two runs that differ only in others are equivalent. */
    default Set<EventType> decisiveEvents() {
        return facts().events();
    }

    /**
     * What the rules have a shark do next and why, in lines for people; empty if the game does not say.
     *
     * @param world the world at the moment of choice: after the last turn that had decisive events, or at the start
     */
    default List<String> explain(Scenario scenario, WorldView world, int shark) {
        return List.of();
    }

    /**
     * Why the rules do or do not lay or remove a smell, in lines for people; empty if the game does not say. It is asked when two
     * runs agree on all else in a turn.
     *
     * @param before the world that both runs had before the turn
     * @param after either run's world after it
     * @param event an event that only one of the runs has
     */
    default List<String> explainEvent(Scenario scenario, WorldView before, WorldView after, Event event) {
        return List.of();
    }

    /** What all choices of a shark go by, such as its orders of preference, in lines for people. */
    default List<String> explainShark(Scenario scenario, int shark) {
        return List.of();
    }

    /**
     * Whether a run ends here and why, in lines for people.
     *
     * @param world the world after a turn at which some run ended, rightly or not
     */
    default List<String> explainEnd(Scenario scenario, WorldView world, int turnLimit) {
        return List.of();
    }

    /** Why the rules do what they do in the turn after this world's, in order; empty if the game does not say. */
    default List<Reason> reasons(Scenario scenario, WorldView world) {
        return List.of();
    }

    /** How the rules make the answer from this world; empty if the game does not say. */
    default List<Reason> reasonsForAnswer(Scenario scenario, WorldView world) {
        return List.of();
    }

    /** The solvers that come with the game. One is named {@value Solver#REFERENCE}. */
    List<Solver> solvers();
}
