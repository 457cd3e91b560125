package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;
import static io.sharkreplay.game.baby.BabyShark.SHARK_MARKER;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The known mistakes of Baby Shark. Each is {@link BabyPlainPlay} with one rule changed. */
final class BabyMistakes {
    static final List<Solver> ALL = List.of(
            mistake("first-found", FirstFound::new),
            mistake("unreachable-fish", UnreachableFish::new),
            mistake("manhattan", Manhattan::new),
            mistake("start-is-wall", StartIsWall::new),
            mistake("eats-own-marker", EatsOwnMarker::new),
            mistake("equal-blocks", EqualBlocks::new),
            mistake("eats-equal", EatsEqual::new),
            mistake("left-before-up", LeftBeforeUp::new),
            mistake("appetite-not-reset", AppetiteNotReset::new));

    private BabyMistakes() {}

    private static Solver mistake(String name, Function<WorldView, Solver.Play> play) {
        return new BuiltInSolver(BabyShark.ID, name, true, (scenario, world) -> play.apply(world));
    }

    private static final class FirstFound extends BabyPlainPlay {
        FirstFound(WorldView world) {
            super(world);
        }

        @Override
        Optional<Hunt> nextHunt() {
            PlainSearch reach = reachFrom(position());
            return reach.cells().stream()
                    .filter(this::isPrey)
                    .findFirst()
                    .map(fish -> new Hunt(fish, reach.routeTo(fish)));
        }
    }

    /** Has no route to a walled-off fish, so it waits out the turns and then jumps. */
    private static final class UnreachableFish extends BabyPlainPlay {
        UnreachableFish(WorldView world) {
            super(world);
        }

        @Override
        Optional<Hunt> nextHunt() {
            PlainSearch reach = reachFrom(position());
            int assumed = 2 * world.size();
            return edibleFish()
                    .min(Comparator.comparingInt(
                                    (Integer fish) -> reach.contains(fish) ? reach.distance(fish) : assumed)
                            .thenComparing(tieBreak()))
                    .map(fish -> new Hunt(
                            fish,
                            reach.contains(fish)
                                    ? reach.routeTo(fish)
                                    : new ArrayDeque<>(Collections.nCopies(assumed, Direction.NONE))));
        }
    }

    private static final class Manhattan extends BabyPlainPlay {
        Manhattan(WorldView world) {
            super(world);
        }

        @Override
        boolean canPass(int cell) {
            return true;
        }
    }

    private static final class StartIsWall extends BabyPlainPlay {
        StartIsWall(WorldView world) {
            super(world);
        }

        @Override
        boolean canPass(int cell) {
            return cell == world.board().sharkCell(SHARK) ? SHARK_MARKER <= size() : super.canPass(cell);
        }
    }

    private static final class EatsOwnMarker extends BabyPlainPlay {
        EatsOwnMarker(WorldView world) {
            super(world);
        }

        @Override
        public Optional<Outcome> outcome() {
            return SHARK_MARKER < size() ? Optional.of(Outcome.NO_END) : super.outcome();
        }
    }

    private static final class EqualBlocks extends BabyPlainPlay {
        EqualBlocks(WorldView world) {
            super(world);
        }

        @Override
        boolean canPass(int cell) {
            return world.fishAt(cell) < size();
        }
    }

    private static final class EatsEqual extends BabyPlainPlay {
        EatsEqual(WorldView world) {
            super(world);
        }

        @Override
        boolean canEat(int cell) {
            return world.fishAt(cell) > 0 && world.fishAt(cell) <= size();
        }
    }

    private static final class LeftBeforeUp extends BabyPlainPlay {
        LeftBeforeUp(WorldView world) {
            super(world);
        }

        @Override
        Comparator<Integer> tieBreak() {
            return Comparator.comparingInt((Integer cell) -> cell % world.size())
                    .thenComparing(super.tieBreak());
        }
    }

    private static final class AppetiteNotReset extends BabyPlainPlay {
        AppetiteNotReset(WorldView world) {
            super(world);
        }

        @Override
        int mealsAfterGrowing() {
            return world.sharkEaten(SHARK);
        }
    }
}
