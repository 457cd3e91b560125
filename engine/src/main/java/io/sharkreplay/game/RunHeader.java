package io.sharkreplay.game;

import io.sharkreplay.world.EventType;
import java.util.EnumSet;
import java.util.Set;

/**
 * What was run.
 *
 * @param scenario the input
 * @param solver the solver's name
 * @param solverVersion the solver's version
 * @param turnLimit the last turn that counts
 * @param observed what the run shows
 * @param decisive the game's {@link Game#decisiveEvents()}, so that runs can be compared without the game
 */
public record RunHeader(
        Scenario scenario,
        String solver,
        String solverVersion,
        int turnLimit,
        Set<Aspect> observed,
        Set<EventType> decisive) {
    /** Copies the sets, and checks the limit. */
    public RunHeader {
        if (turnLimit < 0 || turnLimit > Simulation.MAX_TURNS) {
            throw new IllegalArgumentException("a turn limit of " + turnLimit);
        }
        observed = Set.copyOf(observed);
        decisive = Set.copyOf(decisive);
    }

    /** The header of a run of this game. */
    public static RunHeader of(
            Game game, Scenario scenario, String solver, String solverVersion, int turnLimit, Set<Aspect> observed) {
        Set<EventType> decisive = EnumSet.noneOf(EventType.class);
        decisive.addAll(game.decisiveEvents());
        decisive.retainAll(game.facts().events());
        return new RunHeader(scenario, solver, solverVersion, turnLimit, observed, decisive);
    }

    /** Whether its game has a score, and the run shows it. */
    public boolean hasScore() {
        return decisive.contains(EventType.SCORED) && shows(Aspect.SCORE);
    }

    /** Whether its sharks' sizes can be believed: the run shows them, or its game has no growth and they are the input's. */
    public boolean showsSizes() {
        return shows(Aspect.SIZES) || !countsMeals();
    }

    /** Whether its game may have meals that count towards a shark's growth, as any with the standard events may. */
    public boolean countsMeals() {
        return EventType.standard().containsAll(decisive)
                || decisive.contains(EventType.ATE)
                || decisive.contains(EventType.GREW);
    }

    /** Whether the run shows this truly. What it does not show has the starting board's values, or none. */
    public boolean shows(Aspect aspect) {
        return observed.contains(Aspect.EVENTS) || observed.contains(aspect);
    }
}
