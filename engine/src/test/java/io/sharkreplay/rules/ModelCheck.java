package io.sharkreplay.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds a layered game to a model of it that shares no code with the engine. */
public final class ModelCheck {
    private ModelCheck() {}

    /** Reads an input's numbers, and gives the state after each turn from 0, and then the answer. */
    public interface Model extends Function<Scanner, List<String>> {}

    /** On 300 of the judge's boards and the samples, every turn and the answer are the model's. */
    public static void assertAgrees(LayeredGame game, Model model) {
        List<BoardFamily> families = game.examiner().families().stream()
                .filter(family -> family.share() > 2)
                .toList();
        List<Scenario> boards = new ArrayList<>(
                Samples.names(game.id()).stream().map(Samples::scenario).toList());
        for (int seed = 0; seed < 300; seed++) {
            boards.add(families.get(seed % families.size()).draw().apply(new SplittableRandom(seed)));
        }
        for (Scenario board : boards) {
            String text = game.format(board);
            assertThat(states(game, board)).as(text).isEqualTo(model.apply(new Scanner(text)));
        }
    }

    /** On inputs that both games read, a solver of each gives the other's answers, and these often differ. */
    public static void assertTwins(LayeredGame original, LayeredGame twin, String mistake) {
        int differing = 0;
        for (int seed = 0; seed < 100; seed++) {
            String text = twin.format(twin.generate(seed, BoardShape.ANY));
            assertThat(outcome(original, mistake, text)).isEqualTo(outcome(twin, Solver.REFERENCE, text));
            assertThat(outcome(twin, mistake, text)).isEqualTo(outcome(original, Solver.REFERENCE, text));
            differing += outcome(twin, mistake, text).equals(outcome(twin, Solver.REFERENCE, text)) ? 0 : 1;
        }
        assertThat(differing).isGreaterThan(10);
    }

    private static Outcome outcome(LayeredGame game, String solver, String text) {
        return Samples.CATALOG.simulate(Samples.parse(game, text), solver).finish();
    }

    /** A square of numbers from an input. */
    public static int[][] grid(Scanner in, int side) {
        int[][] grid = new int[side][side];
        for (int[] row : grid) {
            Arrays.setAll(row, col -> in.nextInt());
        }
        return grid;
    }

    /** A grid as a state shows it. */
    public static List<Integer> flat(int[][] grid) {
        return Arrays.stream(grid).flatMapToInt(Arrays::stream).boxed().toList();
    }

    /** Pieces as a state shows them, from a text for each: its row, its column and its attributes. */
    public static List<String> sorted(Stream<String> pieces) {
        return pieces.sorted().toList();
    }

    private static List<String> states(LayeredGame game, Scenario board) {
        Simulation run = new Simulation(game, game.solvers().get(0), board);
        List<String> states = new ArrayList<>();
        while (run.advance()) {
            states.add(game.schema().layers().stream()
                    .map(layer -> shown(run.world(), layer))
                    .toList()
                    .toString());
        }
        states.add(run.outcome().wholeAnswer().orElseThrow().toString());
        return states;
    }

    private static Object shown(WorldView world, Layer layer) {
        if (layer instanceof Grid grid) {
            return IntStream.range(0, world.board().cellCount())
                    .mapToObj(cell -> world.get(grid, cell))
                    .toList();
        }
        if (layer instanceof Pieces pieces) {
            return sorted(world.pieces(pieces).stream()
                    .map(piece -> piece.cell() / world.size() + " " + piece.cell() % world.size()
                            + pieces.attributes().stream()
                                    .map(attribute -> " "
                                            + (attribute.isFacing()
                                                    ? piece.facing().name()
                                                    : piece.get(attribute)))
                                    .collect(Collectors.joining())));
        }
        return world.get((Counter) layer);
    }
}
