package io.sharkreplay.game.teen;

import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.function.Function;

/** The known mistakes of Teen Shark. Each is {@link TeenPlay} with one rule changed. */
final class TeenMistakes {
    static final List<Solver> ALL = List.of(
            mistake("stops-at-gap", StopsAtGap::new),
            mistake("forgets-turn", ForgetsTurn::new),
            mistake("gap-blocks-fish", GapBlocksFish::new));

    private TeenMistakes() {}

    private static Solver mistake(String name, Function<WorldView, Solver.Play> play) {
        return new BuiltInSolver(TeenShark.ID, name, true, (scenario, world) -> play.apply(world));
    }

    private static final class StopsAtGap extends TeenPlay {
        StopsAtGap(WorldView world) {
            super(world);
        }

        @Override
        boolean crossesGaps() {
            return false;
        }
    }

    private static final class ForgetsTurn extends TeenPlay {
        ForgetsTurn(WorldView world) {
            super(world);
        }

        @Override
        Heading facingAfter(WorldView pond, int fish, Heading step) {
            return pond.fishHeading(fish);
        }
    }

    private static final class GapBlocksFish extends TeenPlay {
        GapBlocksFish(WorldView world) {
            super(world);
        }

        @Override
        boolean isOpen(WorldView pond, int cell) {
            return fishOn(pond, cell) != 0;
        }
    }
}
