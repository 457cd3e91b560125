package io.sharkreplay.exam;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Supplies what the judge needs to test and diagnose solutions of one game. It is found with
 * {@link java.util.ServiceLoader}, in its game's class loader. A game without one is checked on the boards that it
 * generates. Implementations are stateless, and every board that they give is valid and within the contest's limits.
 */
public interface Examiner {

    /** The {@link Game#id()} of its game. */
    String game();

    /** The families of boards to try, those with small boards first. */
    List<BoardFamily> families();

    /** A cheap random board of this size, if the game has one. */
    Optional<Scenario> anyBoard(int size, RandomGenerator random);

    /** Boards that are one edit away and likely to be simpler, the largest edits first. */
    default List<Scenario> reductions(Scenario scenario) {
        return List.of();
    }

    /** Every situation that a report counts. */
    default List<Situation> situations() {
        return List.of();
    }

    /** The situations that occur in a correct run of this board. */
    default Set<? extends Situation> situationsIn(Scenario scenario) {
        return Set.of();
    }

    /** The rule that this known mistake breaks, in plain words. */
    default Optional<String> ruleBrokenBy(Solver mistake) {
        return Optional.empty();
    }

    /** Whether this mistake may be diagnosed only from a trace, because many other mistakes give the same answers. */
    default boolean needsTrace(Solver mistake) {
        return false;
    }

    /** The first rule that these steps break. It is called only if the steps or their answer are wrong. */
    default Optional<BrokenRule> ruleBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return Optional.empty();
    }

    /** The same as {@link #ruleBrokenIn}, with every rule that the steps do not exclude. */
    default List<BrokenRule> rulesBrokenIn(Scenario scenario, List<ObservedStep> steps, int turnLimit) {
        return ruleBrokenIn(scenario, steps, turnLimit).stream().toList();
    }

    /**
     * The name of the rule by which one step of a shark game departs from a solver's; several if the worlds do not tell which,
     * and none if the game does not say. In a game with declared layers, the engine names the phase instead.
     *
     * @param before the world from which both played the step
     * @param own the run's world after the step
     * @param expected the solver's world after the first turn that differs
     */
    default List<String> rulesBrokenInStep(WorldView before, WorldView own, WorldView expected) {
        return List.of();
    }

    /** The rule of a shark game with this name, as a sentence. */
    default Optional<String> sentenceOf(String rule) {
        return Optional.empty();
    }

    /** Advice for a program that is correct but too slow on this board. */
    default Optional<String> adviceOnSpeed(Scenario scenario) {
        return Optional.empty();
    }

    /** What to look for in the variables of the game's programs, if they can be watched. */
    default Optional<WatchFacts> watchFacts() {
        return Optional.empty();
    }

    /** The tree that the game's programs search, if its run is the best line of play and they can be watched. */
    default Optional<SearchRules> searchRules() {
        return Optional.empty();
    }

    /** The format of the game's {@code @} lines, if it has one. */
    default Optional<TraceFormat> traceFormat() {
        return Optional.empty();
    }
}
