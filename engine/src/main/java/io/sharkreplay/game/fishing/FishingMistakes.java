package io.sharkreplay.game.fishing;

import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The known mistakes of Fishing King. Each is {@link FishingPlainPlay} with one rule changed. */
final class FishingMistakes {
    static final List<Solver> ALL = List.of(
            mistake("in-place", InPlace::new),
            mistake("first-stays", FirstStays::new),
            mistake("eaten-swims-on", EatenSwimsOn::new),
            mistake("dead-fight-on", DeadFightOn::new),
            mistake("lap-too-long", LapTooLong::new),
            mistake("sides-swapped", SidesSwapped::new));

    private FishingMistakes() {}

    private static Solver mistake(String name, Function<WorldView, Solver.Play> play) {
        return FishingKing.solver(name, true, play);
    }

    private static final class InPlace extends FishingPlainPlay {
        InPlace(WorldView world) {
            super(world);
        }

        @Override
        void swimAndFight(EventSink sink) {
            Map<Integer, Integer> grid = new HashMap<>();
            sharks().forEach(shark -> grid.put(world.sharkCell(shark), shark));
            for (int shark : rowByRow()) {
                if (grid.remove(world.sharkCell(shark), shark)) {
                    swim(shark, sink);
                    grid.merge(world.sharkCell(shark), shark, (there, arrived) -> {
                        int winner = winner(List.of(there, arrived));
                        eat(there + arrived - winner, winner, sink);
                        return winner;
                    });
                }
            }
        }
    }

    private static final class FirstStays extends FishingPlainPlay {
        FirstStays(WorldView world) {
            super(world);
        }

        @Override
        int winner(List<Integer> crowd) {
            return crowd.get(0);
        }
    }

    private static final class EatenSwimsOn extends FishingPlainPlay {
        EatenSwimsOn(WorldView world) {
            super(world);
        }

        @Override
        void swimAndFight(EventSink sink) {
            Map<Integer, Integer> grid = new HashMap<>();
            for (int shark : sharks()) {
                swim(shark, sink);
                grid.merge(world.sharkCell(shark), shark, (there, arrived) -> {
                    if (winner(List.of(there, arrived)) == there) {
                        eat(arrived, there, sink);
                        return there;
                    }
                    // The smaller shark is only written over on the grid, and stays in the list.
                    return arrived;
                });
            }
        }
    }

    private static final class DeadFightOn extends FishingPlainPlay {
        DeadFightOn(WorldView world) {
            super(world);
        }

        @Override
        void swimAndFight(EventSink sink) {
            sharks().forEach(shark -> swim(shark, sink));
            fight(IntStream.rangeClosed(1, board.sharkCount()).boxed().toList(), sink);
        }
    }

    private static final class LapTooLong extends FishingPlainPlay {
        LapTooLong(WorldView world) {
            super(world);
        }

        @Override
        int steps(int shark) {
            return super.steps(shark)
                    % (Lane.of(board, world.sharkCell(shark), facing(shark)).lap() + 2);
        }
    }

    private static final class SidesSwapped extends FishingPlainPlay {
        SidesSwapped(WorldView world) {
            super(world);
        }

        @Override
        Direction facing(int shark) {
            Direction facing = super.facing(shark);
            boolean isSideways = facing == Direction.LEFT || facing == Direction.RIGHT;
            return isSideways && world.turn() == 1 ? facing.opposite() : facing;
        }
    }
}
