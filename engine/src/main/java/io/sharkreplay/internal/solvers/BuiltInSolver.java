package io.sharkreplay.internal.solvers;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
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
    public boolean canResume() {
        return true;
    }

    /** Every play builds its indexes from the world that it is given, at whatever turn. */
    @Override
    public Play start(Scenario scenario, WorldView world) {
        if (!world.board().equals(scenario.board())) {
            throw new IllegalArgumentException(Messages.get("game.foreignWorld", name));
        }
        return plays.apply(scenario, world);
    }

    /** Refuses a world in which a shark does not face up, down, left or right, for rules that need that. */
    public static void requireStraightFacings(WorldView world) {
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            if (world.sharkFacing(shark) == Direction.NONE) {
                throw new IllegalArgumentException(Messages.get("game.noFacing", shark, world.turn()));
            }
        }
    }
}
