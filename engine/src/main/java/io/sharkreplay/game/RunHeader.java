package io.sharkreplay.game;

import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Schema;
import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Describes a run: its scenario, its solver, and which parts of the state it records.
 *
 * @param scenario the input
 * @param solver the solver's name
 * @param solverVersion the solver's version
 * @param turnLimit the last turn that counts
 * @param observed what the run shows
 * @param decisive the game's {@link Game#decisiveEvents()}, so that runs can be compared without the game
 * @param hidden the declared layers and attributes that the run does not show, as {@code layer} or
 *     {@code layer.attribute}
 * @param forkedAt the last turn that was taken over from another run, if this run is a fork. The solver plays the later
 *     ones
 */
public record RunHeader(
        Scenario scenario,
        String solver,
        String solverVersion,
        int turnLimit,
        Set<Aspect> observed,
        Set<EventType> decisive,
        Set<String> hidden,
        OptionalInt forkedAt) {
    /** Copies the sets, and checks the limit. */
    public RunHeader {
        if (turnLimit < 0 || turnLimit > Simulation.MAX_TURNS) {
            throw new IllegalArgumentException("a turn limit of " + turnLimit);
        }
        observed = Set.copyOf(observed);
        decisive = Set.copyOf(decisive);
        hidden = Set.copyOf(hidden);
    }

    /** The header of a run that hides no layer and is no fork. */
    public RunHeader(
            Scenario scenario,
            String solver,
            String solverVersion,
            int turnLimit,
            Set<Aspect> observed,
            Set<EventType> decisive) {
        this(scenario, solver, solverVersion, turnLimit, observed, decisive, Set.of(), OptionalInt.empty());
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

    /** Whether the sharks' sizes are reliable: either the run records them, or sizes never change in its game. */
    public boolean showsSizes() {
        return shows(Aspect.SIZES) || !countsMeals();
    }

    /** Whether meals may count towards a shark's growth. This is true of every game with the standard event types. */
    public boolean countsMeals() {
        return EventType.standard().containsAll(decisive)
                || decisive.contains(EventType.ATE)
                || decisive.contains(EventType.GREW);
    }

    /** Whether the run records this aspect. An aspect that is not recorded keeps its starting values, or is empty. */
    public boolean shows(Aspect aspect) {
        return observed.contains(Aspect.EVENTS) || observed.contains(aspect);
    }

    /** This header, for a run that does not show these layers and attributes. */
    public RunHeader withHidden(Set<String> names) {
        return new RunHeader(scenario, solver, solverVersion, turnLimit, observed, decisive, names, forkedAt);
    }

    /** This header, for a run whose turns up to this one come from another run. */
    public RunHeader withForkAt(int turn) {
        return new RunHeader(
                scenario, solver, solverVersion, turnLimit, observed, decisive, hidden, OptionalInt.of(turn));
    }

    /** The layers and attributes that the run records, in any game. */
    public Schema layers() {
        return layers(GameFacts.STANDARD);
    }

    /** The same as {@link #layers()}, with a shark game's own sprites. */
    public Schema layers(GameFacts facts) {
        return ShownLayers.of(this, facts);
    }
}
