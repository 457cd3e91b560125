package io.sharkreplay.judge.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LayeredTraceTest {
    /** Two balls meet at (1,1) in turn 1, and four fly off in turn 2. */
    private static final String BALLS = "4 2 2\n2 1 5 1 2\n2 3 5 1 6\n";

    private static final String MET = "@ 1 1 2 1 0  1 1 2 1 2  1 1 2 1 4  1 1 2 1 6";
    private static final String FLOWN = "@ 0 1 2 1 0  1 2 2 1 2  2 1 2 1 4  1 0 2 1 6";

    static Stream<LayeredGame> games() {
        return Samples.CATALOG.games().stream()
                .filter(LayeredGame.class::isInstance)
                .map(LayeredGame.class::cast);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theLinesOfEverySolverGiveItsTurnAndRule(LayeredGame game) throws Exception {
        CaseGenerator generator = new CaseGenerator(Samples.CATALOG, game, 1);
        LayeredRules rules = new LayeredRules(game);
        for (Solver solver : game.solvers()) {
            Scenario board = generator.first(300).stream()
                    .filter(one -> one.size() < 10 && one.turns() < 30)
                    .filter(one -> !solver.isKnownMistake()
                            || !generator
                                    .simulate(solver, one.scenario())
                                    .finish()
                                    .wholeAnswer()
                                    .equals(Optional.of(one.answer())))
                    .findFirst()
                    .orElseThrow()
                    .scenario();

            Trace trace = read(game, board, print(generator.simulate(solver, board), rules));

            assertThat(firstWrongTurn(generator, trace.play(generator.turnLimit(), generator.reference())))
                    .as(solver.name())
                    .isEqualTo(firstWrongTurn(generator, generator.simulate(solver, board)));
            assertThat(rules.brokenIn(board, trace.observed()))
                    .as(solver.name())
                    .containsAll(rules.brokenBy(solver, board));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MET;FLOWN                                                                          |
            @ [(1, 0, 5, 1, 2), (1, 2, 5, 1, 6)];MET;FLOWN                                     | starting board
            @ 2 2 2 1 0 2 2 2 1 2 2 2 2 1 4 2 2 2 1 6;@ 1 2 2 1 0 2 3 2 1 2 3 2 2 1 4 2 1 2 1 6 | count from 1
            """)
    void theBaseAndAStartingLineAreRecognised(String lines, String note) throws Exception {
        Game game = Samples.CATALOG.game("fireball");
        CaseGenerator generator = new CaseGenerator(Samples.CATALOG, game, 1);

        Trace trace = read(game, Samples.parse(Samples.CATALOG.game("fireball"), BALLS), expand(lines));

        assertThat(firstWrongTurn(generator, trace.play(9, generator.reference())))
                .isEmpty();
        assertThat(String.join("", trace.notes())).matches(note == null ? "" : ".*" + note + ".*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MET;@ 0 1 2 1   | 1 too few
            MET;@ 0 7 2 1 0 | (0,7) is off the board
            MET;@ 0 1 2 1 8 | 8 is no facing
            """)
    void aMalformedLineIsNamed(String lines, String cause) {
        assertThatThrownBy(() -> read(
                        Samples.CATALOG.game("fireball"),
                        Samples.parse(Samples.CATALOG.game("fireball"), BALLS),
                        expand(lines)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("my.py (stdout):2", cause);
    }

    @Test
    void layersThatAreLeftOffTheLineAreHiddenAndHabitsAreNotBlamed() throws Exception {
        Game game = Samples.CATALOG.game("tornado");
        CaseGenerator generator = new CaseGenerator(Samples.CATALOG, game, 1);
        Scenario board = Samples.parse(Samples.CATALOG.game("tornado"), "3\n0 0 0\n5 0 0\n0 5 0\n");
        String neverEmptied = "@ 0 0 0 5 0 0 0 5 0\n".repeat(2) + "@ 0 0 0 5 0 0 0 5 5\n".repeat(6) + "10";

        Trace trace = read(game, board, neverEmptied);

        assertThat(trace.observed().hidden()).containsExactlyInAnyOrder("tornado", "lost");
        assertThat(firstWrongTurn(generator, trace.play(99, generator.reference())))
                .isEmpty();
    }

    private static String expand(String lines) {
        return lines.replace("MET", MET).replace("FLOWN", FLOWN).replace(';', '\n') + "\n8";
    }

    /** What a program prints that follows the instruction. */
    private static String print(Simulation run, LayeredRules rules) {
        StringBuilder output = new StringBuilder();
        int columns = run.world().board().columns();
        for (run.advance(); run.advance(); output.append('\n')) {
            output.append('@');
            for (Layer layer : rules.sortedLayers()) {
                if (!(layer instanceof Pieces pieces)) {
                    output.append(
                            Arrays.toString(LayerState.of(run.world(), layer).values()));
                    continue;
                }
                for (Piece piece : run.world().pieces(pieces)) {
                    output.append(List.of(piece.cell() / columns, piece.cell() % columns));
                    pieces.attributes()
                            .forEach(attribute -> output.append(List.of(
                                    attribute.isFacing()
                                            ? Heading.CLOCKWISE.indexOf(piece.facing())
                                            : piece.get(attribute))));
                }
            }
        }
        return output + run.outcome().wholeAnswer().orElseThrow().text();
    }

    private static Trace read(Game game, Scenario board, String output) throws InputException {
        ProgramRun run = new ProgramRun(ProgramRun.End.EXITED, 0, output, "", Duration.ZERO);
        return Trace.read(game, board, Solution.of(Path.of("my.py")), run, TraceSettings.NONE);
    }

    private static Optional<Integer> firstWrongTurn(CaseGenerator generator, Timeline run) throws IOException {
        return Differ.compare(
                        generator.simulate(generator.reference(), run.header().scenario()), run)
                .difference()
                .map(Difference::turn);
    }
}
