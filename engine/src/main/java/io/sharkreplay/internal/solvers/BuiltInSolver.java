package io.sharkreplay.internal.solvers;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.function.BiFunction;

/** A solver that ships with its game, and is described in that game's bundle under {@code GAME.solver.NAME}. */
public record BuiltInSolver(
        String game, String name, boolean isKnownMistake, BiFunction<Scenario, WorldView, Play> plays)
        implements Solver {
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
