package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Solver;
import io.sharkreplay.judge.program.Solution;

/** One of the two things that the user wants compared. */
public sealed interface Entrant {
    /** What reports call it. */
    String name();

    /** It runs in this process, and shows every event. */
    record SolverEntrant(String name, Solver solver) implements Entrant {}

    /** It runs in processes of its own, and shows only its answer unless it is watched. */
    record ProgramEntrant(Solution solution) implements Entrant {
        @Override
        public String name() {
            return solution.name();
        }
    }
}
