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

    /** The display name. */
    default String title() {
        return id();
    }

    /**
     * How many numbers the first line of a board has. If several games have the same width, the reader tries the whole
     * board with each.
     */
    int firstLineWidth();

    /**
     * Whether the reader tries this game when the user names none. Return false if its boards look like another game's;
     * it then needs {@code --game}.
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

    /** The default turn limit, which {@code --max-turns} overrides. */
    default int turnLimit() {
        return Simulation.MAX_TURNS;
    }

    /** The event types that the rules determine. Two runs that differ only in events of other types are equivalent. */
    default Set<EventType> decisiveEvents() {
        return facts().events();
    }

    /**
     * Explains a shark's next move by the rules, as lines of text; empty by default.
     *
     * @param world the world at the moment of choice: after the last turn that had decisive events, or at the start
     */
    default List<String> explain(Scenario scenario, WorldView world, int shark) {
        return List.of();
    }

    /**
     * Explains why the rules do or do not lay or remove a smell, as lines of text; empty by default. It is called when
     * two runs differ only in smells in a turn.
     *
     * @param before the world that both runs had before the turn
     * @param after either run's world after it
     * @param event an event that only one of the runs has
     */
    default List<String> explainEvent(Scenario scenario, WorldView before, WorldView after, Event event) {
        return List.of();
    }

    /** Describes a shark's fixed properties, such as its orders of preference, as lines of text. */
    default List<String> explainShark(Scenario scenario, int shark) {
        return List.of();
    }

    /**
     * Explains whether the rules end the run in this world, as lines of text.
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
