package io.sharkreplay.game.adult;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Small slips in an Adult Shark solution, which the boards have to expose though {@code check} has no name for them.
 *
 * <p>These are left out, since they change no answer for N up to 20: 400 as a number above every shark's (each shark
 * has an empty neighbour, so there are fewer), and a smell's turns in 16 bits.
 */
public final class AdultMutations {
    /** What the mutations are made from. */
    public static final Solver UNCHANGED = mutation("unchanged", AdultPlainPlay::new);

    private AdultMutations() {}

    public static List<Solver> all() {
        return Stream.of(choices(), orders(), limits(), keys(), counters())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Solver> choices() {
        return List.of(
                meeting("keeps the highest shark", (shark, crowd) -> Collections.max(crowd)),
                meeting(
                        "evicts only the highest of a crowd",
                        (shark, crowd) -> shark.equals(Collections.max(crowd)) ? crowd.get(0) : shark),
                meeting("keeps the second when four meet", (shark, crowd) -> crowd.get(crowd.size() < 4 ? 0 : 1)),
                mutation(
                        "falls back on the first own smell by code",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            @Override
                            Direction chooseAmongOwn(List<Direction> ways) {
                                return Collections.min(ways, Comparator.comparingInt(Direction::code));
                            }
                        }),
                mutation(
                        "takes the second of three own smells or more",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            @Override
                            Direction chooseAmongOwn(List<Direction> ways) {
                                return ways.get(ways.size() < 3 ? 0 : 1);
                            }
                        }));
    }

    private static List<Solver> orders() {
        return List.of(
                mutation("does not turn when it falls back", (scenario, world) -> new AdultPlainPlay(scenario, world) {
                    private final Map<Integer, Direction> facings = new HashMap<>();
                    private final Set<Integer> fellBack = new HashSet<>();
                    private int chooser;

                    @Override
                    void lay(int shark, int cell, EventSink sink) {
                        if (!fellBack.remove(shark)) {
                            facings.put(shark, world.sharkFacing(shark));
                        }
                        super.lay(shark, cell, sink);
                    }

                    @Override
                    List<Direction> preference(int shark) {
                        chooser = shark;
                        return rules.preference(shark, facings.getOrDefault(shark, Direction.NONE));
                    }

                    @Override
                    Direction chooseAmongOwn(List<Direction> ways) {
                        fellBack.add(chooser);
                        return super.chooseAmongOwn(ways);
                    }
                }),
                mutation(
                        "takes the facing of the shark that it evicts",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            private final Map<Integer, Direction> taken = new HashMap<>();

                            @Override
                            int winner(int shark, List<Integer> crowd) {
                                taken.put(crowd.get(0), world.sharkFacing(shark));
                                return super.winner(shark, crowd);
                            }

                            @Override
                            List<Direction> preference(int shark) {
                                return rules.preference(shark, taken.getOrDefault(shark, world.sharkFacing(shark)));
                            }
                        }),
                mutation("never turns", (scenario, world) -> new AdultPlainPlay(scenario, world) {
                    @Override
                    List<Direction> preference(int shark) {
                        return rules.preference(shark, world.board().sharkFacing(shark));
                    }
                }),
                mutation(
                        "reads preferences by place among the living",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            @Override
                            List<Direction> preference(int shark) {
                                return rules.preference(sharks().indexOf(shark) + 1, world.sharkFacing(shark));
                            }
                        }),
                mutation(
                        "lays the smell of the highest shark that came",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            private final Map<Integer, Integer> owners = new HashMap<>();

                            @Override
                            void lay(int shark, int cell, EventSink sink) {
                                super.lay(shark, cell, sink);
                                owners.put(cell, Collections.max(arrivals.getOrDefault(cell, List.of(shark))));
                            }

                            @Override
                            int smellSeenAt(int cell) {
                                return super.smellSeenAt(cell) == 0 ? 0 : owners.getOrDefault(cell, 0);
                            }
                        }));
    }

    private static List<Solver> limits() {
        return List.of(
                givingUpAfter(100),
                givingUpAfter(400),
                mutation(
                        "gives up after k + N * N turns with no eviction",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            private int lastEviction;

                            @Override
                            public Optional<Outcome> outcome() {
                                if (arrivals.values().stream().anyMatch(crowd -> crowd.size() > 1)) {
                                    lastEviction = world.turn();
                                }
                                return world.turn() - lastEviction
                                                > smellTurns() + world.board().cellCount()
                                        ? Optional.of(Outcome.finished(-1))
                                        : super.outcome();
                            }
                        }),
                smelling("keeps a smell for 127 turns at the most", turns -> Math.min(turns, 127)),
                smelling("keeps a smell for 999 turns at the most", turns -> Math.min(turns, 999)),
                meeting("takes 99 for a number above every shark's", (shark, crowd) -> shark < 99 ? crowd.get(0) : 1),
                meeting(
                        "keeps a shark's number in a signed byte",
                        (shark, crowd) -> Collections.min(crowd, Comparator.comparingInt(Integer::byteValue))),
                mutation(
                        "gives up when the sharks stand as they once did",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            private final Set<List<Integer>> seen = new HashSet<>();

                            @Override
                            public Optional<Outcome> outcome() {
                                return seen.add(sharks().stream()
                                                .map(world::sharkCell)
                                                .toList())
                                        ? super.outcome()
                                        : Optional.of(Outcome.finished(-1));
                            }
                        }));
    }

    private static List<Solver> keys() {
        return List.of(
                meeting(
                        "compares numbers as text",
                        (shark, crowd) -> Collections.min(crowd, Comparator.comparing(Object::toString))),
                smelling("packs a smell as shark * 1000 + turns", turns -> turns % 1000),
                keepingSmells("row * 19 + col", (row, col) -> row * 19 + col),
                mutation(
                        "finds meetings by row and column run together",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            @Override
                            int winner(int shark, List<Integer> crowd) {
                                return sharks().stream()
                                        .filter(other -> keyOf(other) == keyOf(shark))
                                        .findFirst()
                                        .orElseThrow();
                            }

                            private int keyOf(int shark) {
                                return runTogether(
                                        world.sharkCell(shark) / world.size(), world.sharkCell(shark) % world.size());
                            }
                        }),
                keepingSmells("row * 10 + col", (row, col) -> row * 10 + col),
                keepingSmells("row and column run together", AdultMutations::runTogether));
    }

    private static List<Solver> counters() {
        return List.of(
                mutation("counts one eviction for each cell", (scenario, world) -> new AdultPlainPlay(scenario, world) {
                    private int evictions;

                    @Override
                    public void playTurn(EventSink sink) {
                        super.playTurn(sink);
                        arrivals.values().forEach(crowd -> evictions += crowd.size() > 1 ? 1 : 0);
                    }

                    @Override
                    int sharksCounted() {
                        return world.board().sharkCount() - evictions;
                    }
                }),
                mutation(
                        "ends when the highest shark is gone",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            @Override
                            int sharksCounted() {
                                return world.isOnBoard(world.board().sharkCount()) ? super.sharksCounted() : 1;
                            }
                        }),
                mutation(
                        "keeps the first smells a turn longer",
                        (scenario, world) -> new AdultPlainPlay(scenario, world) {
                            @Override
                            boolean decays(int cell) {
                                return world.turn() > smellTurns() && super.decays(cell);
                            }
                        }));
    }

    private static Solver mutation(String name, BiFunction<Scenario, WorldView, Solver.Play> play) {
        return new BuiltInSolver(AdultShark.ID, name, true, play);
    }

    private static int runTogether(int row, int col) {
        return row * (col < 10 ? 10 : 100) + col;
    }

    private static Solver meeting(String name, BiFunction<Integer, List<Integer>, Integer> rule) {
        return mutation(name, (scenario, world) -> new AdultPlainPlay(scenario, world) {
            @Override
            int winner(int shark, List<Integer> crowd) {
                return rule.apply(shark, crowd);
            }
        });
    }

    private static Solver givingUpAfter(int turn) {
        return mutation("gives up at turn " + turn, (scenario, world) -> new AdultPlainPlay(scenario, world) {
            @Override
            public int lastTurn(int turnLimit) {
                return turn;
            }
        });
    }

    private static Solver smelling(String name, IntUnaryOperator turns) {
        return mutation(name, (scenario, world) -> new AdultPlainPlay(scenario, world) {
            @Override
            int smellTurns() {
                return Math.max(turns.applyAsInt(super.smellTurns()), 1);
            }
        });
    }

    /** Two cells with one key share the smell that was laid last on either. */
    private static Solver keepingSmells(String name, IntBinaryOperator key) {
        return mutation("keeps smells by " + name, (scenario, world) -> new AdultPlainPlay(scenario, world) {
            private final Map<Integer, Integer> lastMarked = new HashMap<>();

            @Override
            void lay(int shark, int cell, EventSink sink) {
                super.lay(shark, cell, sink);
                lastMarked.put(keyOf(cell), cell);
            }

            @Override
            int smellSeenAt(int cell) {
                return super.smellSeenAt(lastMarked.getOrDefault(keyOf(cell), cell));
            }

            private int keyOf(int cell) {
                return key.applyAsInt(cell / world.size(), cell % world.size());
            }
        });
    }
}
