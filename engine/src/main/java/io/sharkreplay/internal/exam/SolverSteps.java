package io.sharkreplay.internal.exam;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A solver's run in the steps in which a program's is seen, so that the two can be compared. */
public final class SolverSteps {
    private static final long MOST_CELLS_IN_ALL = 10_000_000;

    private SolverSteps() {}

    /** Whether a run of so many steps on this board can be held in memory. */
    public static boolean fit(Board board, long steps) {
        return steps * board.cellCount() <= MOST_CELLS_IN_ALL;
    }

    /** All the steps of a run that has not begun; empty if they do not {@link #fit}. */
    public static Optional<List<ObservedStep>> of(Simulation run, GameFacts facts) {
        List<ObservedStep> steps = new ArrayList<>();
        TurnEvents events = new TurnEvents(run.world().size());
        for (; run.advance(events); events.reset(0)) {
            if (facts.step() == GameFacts.Step.TURN ? run.world().turn() > 0 : events.hasAny(Set.of(EventType.ATE))) {
                steps.add(ObservedStep.of(run.world()));
            }
            if (!fit(run.world().board(), steps.size())) {
                return Optional.empty();
            }
        }
        return Optional.of(steps);
    }
}
