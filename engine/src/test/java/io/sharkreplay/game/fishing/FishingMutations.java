package io.sharkreplay.game.fishing;

import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Small slips in a Fishing King solution, which the boards have to expose though {@code check} has no name for them. */
final class FishingMutations {
    /** What the mutations are made from. */
    static final Solver UNCHANGED = mutation("unchanged", FishingPlainPlay::new);

    private FishingMutations() {}

    static List<Solver> ofTheCatch() {
        return List.of(
                mutation("catches the lowest", world -> new FishingPlainPlay(world) {
                    @Override
                    Optional<Integer> prey(int col) {
                        return inColumn(col).max(Comparator.comparingInt(world::sharkCell));
                    }
                }),
                mutation("catches the largest", world -> new FishingPlainPlay(world) {
                    @Override
                    Optional<Integer> prey(int col) {
                        return inColumn(col).max(Comparator.comparingInt(world::sharkSize));
                    }
                }),
                mutation("catches the first of the list", world -> new FishingPlainPlay(world) {
                    @Override
                    Optional<Integer> prey(int col) {
                        return inColumn(col).findFirst();
                    }
                }),
                overlooking(
                        "the last row",
                        (shark, world) -> world.sharkCell(shark) / world.board().columns()
                                == world.board().rows() - 1),
                overlooking(
                        "the last column",
                        (shark, world) -> world.turn() == world.board().columns()),
                overlooking(
                        "rows past the number of columns",
                        (shark, world) -> world.sharkCell(shark) / world.board().columns()
                                >= world.board().columns()),
                overlooking("column 100", (shark, world) -> world.turn() == 100),
                overlooking("sharks of speed 0", (shark, world) -> world.board().sharkSpeed(shark) == 0),
                overlooking("the first shark", (shark, world) -> shark == 1),
                overlooking("size 10000", (shark, world) -> world.sharkSize(shark) == 10_000));
    }

    static List<Solver> ofTheSwim() {
        return List.of(
                steps("takes laps of the rows for all", (speed, board) -> speed % (2 * board.rows() - 2)),
                steps("takes laps of the columns for all", (speed, board) -> speed % (2 * board.columns() - 2)),
                steps("keeps speeds in a byte", (speed, board) -> speed & 0xFF),
                steps("keeps speeds below 1000", (speed, board) -> speed % 1000),
                steps("takes a step before it looks at the speed", (speed, board) -> Math.max(speed, 1)),
                mutation("takes laps of n - 1", world -> new FishingPlainPlay(world) {
                    @Override
                    int steps(int shark) {
                        return super.steps(shark)
                                % Lane.of(board, world.sharkCell(shark), facing(shark))
                                        .last();
                    }
                }),
                mutation("forgets that it has turned", world -> new FishingPlainPlay(world) {
                    @Override
                    Direction facing(int shark) {
                        return board.sharkFacing(shark);
                    }
                }));
    }

    static List<Solver> ofTheFight() {
        return List.of(
                winner(
                        "keeps the smallest",
                        (crowd, world) -> Collections.min(crowd, Comparator.comparingInt(world::sharkSize))),
                winner("keeps the last to arrive", (crowd, world) -> crowd.get(crowd.size() - 1)),
                winner(
                        "keeps the fastest",
                        (crowd, world) -> Collections.max(crowd, Comparator.comparingInt(world.board()::sharkSpeed))),
                winner(
                        "compares only the first two",
                        (crowd, world) -> crowd.stream()
                                .limit(2)
                                .max(Comparator.comparingInt(world::sharkSize))
                                .orElseThrow()),
                winner(
                        "compares sizes as text",
                        (crowd, world) -> Collections.max(
                                crowd, Comparator.comparing(shark -> Integer.toString(world.sharkSize(shark))))),
                mutation("never fights", world -> new FishingPlainPlay(world) {
                    @Override
                    void eat(int shark, int by, EventSink sink) {}
                }));
    }

    private static Solver overlooking(String what, BiPredicate<Integer, WorldView> isOverlooked) {
        return mutation("overlooks " + what, world -> new FishingPlainPlay(world) {
            @Override
            Optional<Integer> prey(int col) {
                return inColumn(col)
                        .filter(shark -> !isOverlooked.test(shark, world))
                        .min(Comparator.comparingInt(world::sharkCell));
            }
        });
    }

    private static Solver steps(String name, BiFunction<Integer, Board, Integer> ofSpeed) {
        return mutation(name, world -> new FishingPlainPlay(world) {
            @Override
            int steps(int shark) {
                return ofSpeed.apply(super.steps(shark), board);
            }
        });
    }

    private static Solver winner(String name, BiFunction<List<Integer>, WorldView, Integer> ofCrowd) {
        return mutation(name, world -> new FishingPlainPlay(world) {
            @Override
            int winner(List<Integer> crowd) {
                return ofCrowd.apply(crowd, world);
            }
        });
    }

    private static Solver mutation(String name, Function<WorldView, Solver.Play> play) {
        return new BuiltInSolver(FishingKing.ID, name, true, (scenario, world) -> play.apply(world));
    }
}
