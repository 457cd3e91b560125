package io.sharkreplay.replay;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.Texts;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * A layered game that no catalog knows, and that writes at random to every kind of layer. A turn depends only on the seed, the
 * turn's number and the world, so its solvers can start from any world.
 */
final class Pond implements Game {
    static final Pond GAME = new Pond();
    static final Attribute AGE = Attribute.named("age");
    static final Grid DEPTH = Grid.named("depth").looking(Look.shaded(120));
    static final Pieces FROGS = Pieces.anonymous("frogs", AGE, Attribute.FACING)
            .looking(Look.pieces("F", "M0 0L9 9Z").withLabel(AGE));
    static final Pieces BOATS = Pieces.numbered("boats");
    static final Counter CROAKS = Counter.named("croaks");
    static final Schema SCHEMA = new Schema(
            List.of(DEPTH, FROGS, BOATS, CROAKS),
            List.of("flow", "hop"),
            Texts.of(
                    Map.of("title", "Pond", "layer.depth", "depth of water", "phase.hop", "hop", "reason.hop", "why"),
                    Map.of("layer.depth", "수심")));

    private static final int ROWS = 3;
    private static final int COLUMNS = 5;

    private Pond() {}

    static Scenario board(int seed, int turns) {
        int[] depths = new Random(seed).ints(ROWS * COLUMNS, -3, 90).toArray();
        int[][] layers = {depths, {1, 7, 2, 0, 0, 0, 15, 0, 8}, {4}, {0}};
        return new Scenario("pond", Board.layered(ROWS, COLUMNS, SCHEMA, layers), seed, turns);
    }

    static Simulation run(int seed, int turns) {
        return new Simulation(GAME, solver(), board(seed, turns));
    }

    /** The correct solver, except that it lets one more frog croak in the phase {@code hop} of these turns. */
    static Solver solver(Integer... wrongTurns) {
        return new PondSolver("pond", Solver.REFERENCE, Set.of(wrongTurns));
    }

    @Override
    public String id() {
        return "pond";
    }

    @Override
    public int firstLineWidth() {
        return 2;
    }

    @Override
    public Scenario read(NumberLines lines) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String format(Scenario scenario) {
        return Arrays.toString(scenario.rules());
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        return board((int) seed, 9);
    }

    @Override
    public GameFacts facts() {
        return GameFacts.STANDARD.withEvents(EventType.layered().toArray(EventType[]::new));
    }

    @Override
    public List<Solver> solvers() {
        return List.of(solver());
    }

    private record PondSolver(String game, String name, Set<Integer> wrongTurns) implements Solver {
        @Override
        public boolean canResume() {
            return true;
        }

        @Override
        public Play start(Scenario scenario, WorldView world) {
            return new Play() {
                @Override
                public Optional<Outcome> outcome() {
                    return world.turn() < scenario.rules()[1]
                            ? Optional.empty()
                            : Optional.of(Outcome.finished(Answer.of(world.get(CROAKS), -5, Long.MAX_VALUE)));
                }

                @Override
                public void playTurn(EventSink sink) {
                    Random random = new Random(1_000_003L * scenario.rules()[0] + 7919L * world.turn());
                    LayerWriter writer = new LayerWriter(world, sink);
                    if (world.turn() % 5 != 4) {
                        sink.phaseBegan(0);
                        flow(writer, random);
                        sink.phaseBegan(1);
                        hop(writer, random);
                    }
                    writer.add(CROAKS, wrongTurns.contains(world.turn()) ? 1 : 0);
                }
            };
        }

        private static void flow(LayerWriter writer, Random random) {
            for (int i = random.nextInt(5); i > 0; i--) {
                writer.set(DEPTH, cell(random), random.nextBoolean() ? random.nextInt() : random.nextInt(3));
            }
            for (Piece boat : writer.world().pieces(BOATS)) {
                writer.move(boat, cell(random));
            }
            int id = 1 + random.nextInt(9);
            if (writer.world().pieceCell(BOATS, id) == WorldView.NO_CELL) {
                writer.putNumbered(BOATS, id, cell(random));
            } else {
                writer.take(writer.world().piece(BOATS, id));
            }
        }

        /** What a frog does follows from its cell and attributes, and not from its id. */
        private static void hop(LayerWriter writer, Random random) {
            int luck = random.nextInt(100);
            for (Piece frog : writer.world().pieces(FROGS)) {
                switch (Math.floorMod(luck + frog.cell(), 4)) {
                    case 0 -> writer.take(frog);
                    case 1 -> writer.set(frog, AGE, frog.get(AGE) / 2 + 9);
                    case 2 -> writer.set(frog, Attribute.FACING, luck % 9);
                    default -> writer.fly(frog, frog.facing(), luck);
                }
            }
            for (int i = random.nextInt(3); i > 0; i--) {
                writer.put(FROGS, cell(random), random.nextInt(), random.nextInt(9));
            }
            writer.add(CROAKS, random.nextInt(3));
        }

        private static int cell(Random random) {
            return random.nextInt(ROWS * COLUMNS);
        }
    }
}
