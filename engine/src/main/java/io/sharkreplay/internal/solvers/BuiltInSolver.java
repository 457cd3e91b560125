package io.sharkreplay.internal.solvers;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** A solver that ships with its game, and is described in that game's bundle under {@code GAME.solver.NAME}. */
public record BuiltInSolver(
        String game, String name, boolean isKnownMistake, BiFunction<Scenario, WorldView, Play> plays)
        implements Solver {
    /** A game's solvers: the correct ones, and then its known mistakes. */
    public static List<Solver> list(List<Solver> mistakes, Solver... correct) {
        List<Solver> all = new ArrayList<>(List.of(correct));
        all.addAll(mistakes);
        return List.copyOf(all);
    }

    /** What a built-in mistake should do, from the bundle {@code GAMEExam}; empty for any other solver. */
    public static Optional<String> ruleBrokenBy(Solver solver) {
        return solver instanceof BuiltInSolver && solver.isKnownMistake()
                ? Optional.of(Messages.get(solver.game() + "Exam.rule." + solver.name()))
                : Optional.empty();
    }

    @Override
    public String description() {
        return Messages.get(game + ".solver." + name);
    }

    @Override
    public Play start(Scenario scenario, WorldView world) {
        // A play builds its indexes from the starting board, and keeps them up by its own events alone.
        if (!world.board().equals(scenario.board()) || !isUntouched(world)) {
            throw new IllegalArgumentException(Messages.get("game.notAtStart", name));
        }
        return plays.apply(scenario, world);
    }

    private static boolean isUntouched(WorldView world) {
        if (world.turn() != 0) {
            return world.turn() < 0;
        }
        World start = new World(world.board());
        start.beginTurn();
        return start.equals(world);
    }
}
