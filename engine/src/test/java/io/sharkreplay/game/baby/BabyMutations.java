package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.LARGEST_FISH;
import static io.sharkreplay.game.baby.BabyShark.SHARK;
import static io.sharkreplay.world.Direction.DOWN;
import static io.sharkreplay.world.Direction.LEFT;
import static io.sharkreplay.world.Direction.RIGHT;
import static io.sharkreplay.world.Direction.UP;

import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Small slips in a Baby Shark solution, which the boards have to expose though {@code check} has no name for them.
 *
 * <p>These are left out, since they change no answer for N up to 20: 400 or N * N as an infinite distance, a key of
 * row * 20 + col, and a shark that stops growing at size 7.
 */
public final class BabyMutations {
    /** What the mutations are made from. */
    public static final Solver UNCHANGED = mutation("unchanged", BabyRingPlay::new);

    private static final List<Direction> READING_ORDER = List.of(UP, LEFT, RIGHT, DOWN);
    private static final List<Direction> VERTICAL_FIRST = List.of(UP, DOWN, LEFT, RIGHT);
    private static final List<Direction> CLOCKWISE = List.of(UP, RIGHT, DOWN, LEFT);
    private static final List<Direction> RIGHT_FIRST = List.of(RIGHT, LEFT, DOWN, UP);

    private BabyMutations() {}

    public static List<Solver> all() {
        return Stream.of(choices(), orders(), limits(), keys(), counters())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Solver> choices() {
        return List.of(
                comparing("the first two tied fish", READING_ORDER, tied -> first(2, tied)),
                comparing("the first three tied fish", READING_ORDER, tied -> first(3, tied)),
                comparing("the first three tied fish, found vertically first", VERTICAL_FIRST, tied -> first(3, tied)),
                comparing("the first three tied fish, found clockwise", CLOCKWISE, tied -> first(3, tied)),
                comparing("the first four tied fish", READING_ORDER, tied -> first(4, tied)),
                comparing(
                        "the first five tied fish, found left first",
                        List.of(LEFT, UP, RIGHT, DOWN),
                        tied -> first(5, tied)),
                comparing("the first eight tied fish, found right first", RIGHT_FIRST, tied -> first(8, tied)),
                comparing(
                        "the last three tied fish",
                        READING_ORDER,
                        tied -> tied.subList(Math.max(tied.size() - 3, 0), tied.size())),
                comparing(
                        "nothing when four or more tie",
                        READING_ORDER,
                        tied -> tied.size() < 4 ? tied : first(1, tied)),
                comparing(
                        "all but the last when four or more tie",
                        READING_ORDER,
                        tied -> tied.size() < 4 ? tied : first(tied.size() - 1, tied)),
                mutation("compares each tied fish with the one before it", world -> new BabyRingPlay(world) {
                    @Override
                    int choose(List<Integer> tied) {
                        int best = tied.get(0);
                        for (int i = 1; i < tied.size(); i++) {
                            best = tied.get(i) < tied.get(i - 1) ? tied.get(i) : best;
                        }
                        return best;
                    }
                }),
                mutation("breaks a tie by the size of the fish", world -> new BabyRingPlay(world) {
                    @Override
                    Comparator<Integer> tieBreak() {
                        return Comparator.<Integer>comparingInt(world::fishAt).thenComparing(super.tieBreak());
                    }
                }));
    }

    private static List<Solver> orders() {
        return List.of(
                replacing("higher or further left", (fish, best) -> fish.row < best.row || fish.col < best.col),
                replacing("higher and further left", (fish, best) -> fish.row <= best.row && fish.col <= best.col),
                replacing("higher, whatever its column", (fish, best) -> fish.row < best.row),
                mutation("never enters row 0 from below", world -> new BabyRingPlay(world) {
                    @Override
                    int neighbour(int cell, Direction way) {
                        return way == UP && row(cell) == 1 ? WorldView.NO_CELL : super.neighbour(cell, way);
                    }
                }),
                mutation("takes column -1 for the last", world -> new BabyRingPlay(world) {
                    @Override
                    int neighbour(int cell, Direction way) {
                        return way == LEFT && col(cell) == 0 ? cell + world.size() - 1 : super.neighbour(cell, way);
                    }
                }),
                ranking(
                        "distance as text",
                        (distance, cell) -> Integer.parseInt((distance + "00").substring(0, 3)) * 400 + cell));
    }

    private static List<Solver> limits() {
        return List.of(
                searching("takes 40 for infinity", (distance, visited) -> distance < 40),
                searching("takes 99 for infinity", (distance, visited) -> distance < 99),
                searching("takes 100 for infinity", (distance, visited) -> distance < 100),
                searching("takes 127 for infinity", (distance, visited) -> distance < 127),
                searching("takes 200 for infinity", (distance, visited) -> distance < 200),
                searching("has a queue of 256 cells", (distance, visited) -> visited < 256),
                hunting("gives up at turn 100", turn -> turn < 100),
                hunting("gives up at turn 400", turn -> turn < 400),
                hunting("gives up at turn 1000", turn -> turn < 1000),
                mutation("stops after 300 meals", world -> new BabyRingPlay(world) {
                    @Override
                    boolean searchesOn(int distance, int cellsVisited) {
                        return BabyExamBoards.mealsToReach(size()) + world.sharkEaten(SHARK) < 300;
                    }
                }),
                mutation("lists 200 fish at the most", world -> new BabyRingPlay(world) {
                    private final int firstUnlisted = IntStream.range(
                                    0, world.board().cellCount())
                            .filter(cell -> world.board().fishAt(cell) > 0)
                            .skip(200)
                            .findFirst()
                            .orElse(Integer.MAX_VALUE);

                    @Override
                    boolean canEat(int cell) {
                        return cell < firstUnlisted && super.canEat(cell);
                    }
                }),
                mutation("passes a fish of its own size only below size 6", world -> new BabyRingPlay(world) {
                    @Override
                    boolean canPass(int cell) {
                        return world.fishAt(cell) < LARGEST_FISH ? super.canPass(cell) : canEat(cell);
                    }
                }),
                mutation("has 19 columns", world -> new BabyRingPlay(world) {
                    @Override
                    boolean canPass(int cell) {
                        return col(cell) < 19 && super.canPass(cell);
                    }
                }));
    }

    private static List<Solver> keys() {
        return List.of(
                breakingTies("row * 10 + col", (row, col) -> row * 10 + col),
                breakingTies("row << 4 | col", (row, col) -> row << 4 | col),
                breakingTies("row + col", Integer::sum),
                breakingTies("row and column run together", BabyMutations::runTogether),
                mutation("breaks a tie by \"row,col\" as text", world -> new BabyRingPlay(world) {
                    @Override
                    Comparator<Integer> tieBreak() {
                        return Comparator.comparing(cell -> row(cell) + "," + col(cell));
                    }
                }),
                ranking("distance * 256 + cell", (distance, cell) -> distance * 256 + cell),
                ranking("distance * 100 + cell", (distance, cell) -> distance * 100 + cell),
                visiting("row and column run together", BabyMutations::runTogether),
                visiting("row * 10 + col", (row, col) -> row * 10 + col),
                visiting("row * 19 + col", (row, col) -> row * 19 + col));
    }

    private static List<Solver> counters() {
        return List.of(
                growing("one meal late", (eaten, size) -> eaten > size),
                growing("up to size 6", (eaten, size) -> eaten >= size && size < LARGEST_FISH),
                growing("after five meals at the most", (eaten, size) -> eaten >= Math.min(size, 5)),
                mutation("counts the meal that made it grow again", world -> new BabyRingPlay(world) {
                    @Override
                    int mealsAfterGrowing() {
                        return 1;
                    }
                }),
                mutation("does not count 6 as a fish", world -> new BabyRingPlay(world) {
                    @Override
                    boolean canEat(int cell) {
                        return world.fishAt(cell) < LARGEST_FISH && super.canEat(cell);
                    }
                }),
                mutation("adds the straight distance to the time", world -> new BabyRingPlay(world) {
                    @Override
                    int turnsTo(int fish, int distance) {
                        return BabyExamBoards.straightDistance(position(), fish, world.size());
                    }
                }));
    }

    private record Place(int row, int col) {}

    private static Solver mutation(String name, Function<WorldView, Solver.Play> play) {
        return new BuiltInSolver(BabyShark.ID, name, true, (scenario, world) -> play.apply(world));
    }

    private static int runTogether(int row, int col) {
        return row * (col < 10 ? 10 : 100) + col;
    }

    private static List<Integer> first(int count, List<Integer> tied) {
        return tied.subList(0, Math.min(count, tied.size()));
    }

    private static Solver comparing(String name, List<Direction> order, UnaryOperator<List<Integer>> compared) {
        return mutation("compares " + name, world -> new BabyRingPlay(world) {
            @Override
            List<Direction> searchOrder() {
                return order;
            }

            @Override
            int choose(List<Integer> tied) {
                return Collections.min(compared.apply(tied));
            }
        });
    }

    private static Solver replacing(String name, BiPredicate<Place, Place> isBetter) {
        return mutation("prefers a tied fish that is " + name, world -> new BabyRingPlay(world) {
            @Override
            int choose(List<Integer> tied) {
                return tied.stream()
                        .reduce((best, fish) -> isBetter.test(place(fish), place(best)) ? fish : best)
                        .orElseThrow();
            }

            private Place place(int cell) {
                return new Place(row(cell), col(cell));
            }
        });
    }

    private static Solver ranking(String name, IntBinaryOperator rank) {
        return mutation("ranks all fish by " + name, world -> new BabyRingPlay(world) {
            @Override
            Optional<Hunt> nextHunt() {
                PlainSearch reach = reachFrom(position());
                return edibleFish()
                        .filter(reach::contains)
                        .min(Comparator.comparingInt(fish -> rank.applyAsInt(reach.distance(fish), fish)))
                        .map(fish -> jump(fish, reach.distance(fish)));
            }
        });
    }

    private static Solver searching(String name, BiPredicate<Integer, Integer> goesOn) {
        return mutation(name, world -> new BabyRingPlay(world) {
            @Override
            boolean searchesOn(int distance, int cellsVisited) {
                return goesOn.test(distance, cellsVisited);
            }
        });
    }

    private static Solver hunting(String name, IntPredicate goesOnAt) {
        return mutation(name, world -> new BabyRingPlay(world) {
            @Override
            boolean searchesOn(int distance, int cellsVisited) {
                return goesOnAt.test(world.turn());
            }
        });
    }

    private static Solver breakingTies(String name, IntBinaryOperator key) {
        return mutation("breaks a tie by " + name, world -> new BabyRingPlay(world) {
            @Override
            Comparator<Integer> tieBreak() {
                return Comparator.comparingInt(cell -> key.applyAsInt(row(cell), col(cell)));
            }
        });
    }

    private static Solver visiting(String name, IntBinaryOperator key) {
        return mutation("marks visited cells by " + name, world -> new BabyRingPlay(world) {
            @Override
            int visitedKey(int cell) {
                return key.applyAsInt(row(cell), col(cell));
            }
        });
    }

    private static Solver growing(String name, BiPredicate<Integer, Integer> isDue) {
        return mutation("grows " + name, world -> new BabyRingPlay(world) {
            @Override
            boolean grows() {
                return isDue.test(world.sharkEaten(SHARK), size());
            }
        });
    }
}
