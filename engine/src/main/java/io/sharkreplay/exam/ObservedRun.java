package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What was seen of a program's run, from its {@code @} lines or from its variables.
 *
 * @param steps in order; a step for turn 0 shows the starting board
 * @param aspects what the steps show
 * @param base the number that the program gives to the first row and column
 * @param notes what was unusual in how it had to be read, in phrases for people
 */
public record ObservedRun(List<ObservedStep> steps, Set<Aspect> aspects, int base, List<String> notes) {
    /** Each turn up to a step has to be played, so a clock that stands for infinity cannot be followed. */
    public static final int LATEST_TURN = 50_000_000;

    private static final long MOST_CELLS_IN_ALL = 10_000_000;

    /** Whether a run of so many steps on this board can be held in memory. */
    public static boolean fits(Board board, long steps) {
        return steps * board.cellCount() <= MOST_CELLS_IN_ALL;
    }

    /** All the steps of a solver's run that has not begun; empty if they do not {@link #fits fit}. */
    public static Optional<ObservedRun> of(Simulation run, GameFacts facts) {
        List<ObservedStep> steps = new ArrayList<>();
        TurnEvents events = new TurnEvents(run.world().size());
        for (; run.advance(events); events.reset(0)) {
            if (facts.step() == GameFacts.Step.TURN ? run.world().turn() > 0 : events.hasAny(Set.of(EventType.ATE))) {
                steps.add(ObservedStep.of(run.world()));
            }
            if (!fits(run.world().board(), steps.size())) {
                return Optional.empty();
            }
        }
        return Optional.of(new ObservedRun(steps, run.header().observed(), 0, List.of()));
    }
}
