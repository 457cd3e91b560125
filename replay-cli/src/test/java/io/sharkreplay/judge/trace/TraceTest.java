package io.sharkreplay.judge.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TraceTest {
    private static final Solution PROGRAM = Solution.of(Path.of("folder", "my.py"));
    private static final Scenario BABY = Samples.parse("3\n0 0 1\n0 9 0\n1 2 0\n");
    private static final Scenario ADULT = Samples.scenario("adult/six-sharks");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @ 0 2 2;@ 2 0 6;@ 2 1 7;7                      |
            @ 1 3 2;@ 3 1 6;@ 3 2 7;7                      | count from 1
            @ 1 1 0;@ 0 2 2;debug;@ 2 0 6;@ 2 1 7;7        | first line is the starting board
            @ at (0, 2), t=2;@[2-0] 6;@2,1,7;7             |
            """)
    void mealsAreRecognisedHoweverTheyAreWritten(String output, String assumption) throws Exception {
        Trace trace = read(BABY, output.replace(';', '\n'), TraceSettings.NONE);

        assertThat(compare(BABY, trace).difference()).isEmpty();
        assertThat(String.join("", trace.notes())).matches(assumption == null ? "" : ".*" + assumption + ".*");
    }

    @Test
    void aWrongMealIsFoundAtItsTurn() throws Exception {
        Trace trace = read(BABY, "@ 0 2 2\n@ 2 1 5\n5", TraceSettings.NONE);

        assertThat(compare(BABY, trace).difference().orElseThrow().turn()).isEqualTo(5);
    }

    @Test
    void aFlagOverridesWhatWouldBeRecognised() {
        TraceSettings fromOne = TraceSettings.NONE.with(TraceSettings.BASE, 1);

        assertThatThrownBy(() -> read(BABY, "@ 0 2 2\n2", fromOne)).hasMessageContaining("from 1 to 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            baby  | hello;@ 0 2;2                     | 2 | needs 3
            baby  | @ 0 2 4;@ 2 0 2;2                 | 2 | goes back
            baby  | @ 0 2 2;@ 7 0 6;6                 | 2 | off the board
            baby  | @ 0 2 1000000000;1                | 1 | must be from 0
            baby  | @ 0 2 99999999999;1               | 1 | too large
            adult | @ 0 1 2;1                         | 1 | 4 shark numbers, or 8
            adult | @ 0 1 2 0;;@ 0 1 2;2              | 3 | the first one has 4
            adult | @ 0 1 3 0;1                       | 1 | sharks go from 1 to 2
            adult | @ 1 1 2 0;1                       | 1 | twice
            adult | @ 1 0 0 0 0 0 0 0 2;1             | 1 | outside
            """)
    void aMalformedLineIsNamed(String game, String output, int line, String reason) {
        Scenario board = game.equals("baby") ? BABY : Samples.parse("2 2 1\n1 0\n0 2\n1 1\n" + "1 2 3 4\n".repeat(8));

        assertThatThrownBy(() -> read(board, output.replace(';', '\n'), TraceSettings.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("my.py (stdout):" + line + ": ")
                .hasMessageContaining(reason);
    }

    @Test
    void eitherStreamWillDoButNotBoth() throws Exception {
        Game game = Samples.CATALOG.game("baby");
        ProgramRun onError =
                new ProgramRun(ProgramRun.End.EXITED, 0, "7", "@ 0 2 2\n@ 2 0 6\n@ 2 1 7\n", Duration.ZERO);
        ProgramRun onBoth = new ProgramRun(ProgramRun.End.EXITED, 0, "@ 0 2 2\n7", "@ 2 0 6\n", Duration.ZERO);

        assertThat(compare(BABY, Trace.read(game, BABY, PROGRAM, onError, TraceSettings.NONE))
                        .difference())
                .isEmpty();
        assertThatThrownBy(() -> Trace.read(game, BABY, PROGRAM, onBoth, TraceSettings.NONE))
                .hasMessageContaining("(stderr):1:");
    }

    static Stream<Arguments> layouts() {
        return Stream.of("sharks", "owner", "turns")
                .flatMap(cells -> Stream.of(0, 1)
                        .flatMap(margin -> Stream.of(0, 1).map(firstTurn -> Arguments.of(cells, margin, firstTurn))));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aGridTraceDiffersFromTheReferenceJustWhereItsSolverDoes(String cells, int margin, int firstTurn)
            throws Exception {
        Trace right = read(ADULT, print(ADULT, "reference", cells, margin, firstTurn), TraceSettings.NONE);
        Trace wrong = read(ADULT, print(ADULT, "smell-short", cells, margin, firstTurn), TraceSettings.NONE);

        assertThat(compare(ADULT, right).difference()).isEmpty();
        assertThat(compare(ADULT, wrong).difference().orElseThrow().turn())
                .isEqualTo(cells.equals("sharks") ? firstTurnWithOtherPlaces("smell-short") : firstTurn);
    }

    @Test
    void aHarmlessTurnPastTheLimitIsNoDifference() throws Exception {
        Scenario endless = Samples.scenario("adult/never-ends");
        String output = print(endless, "accepts-1001", "sharks", 0, 1);

        assertThat(output.lines()).hasSize(1001 + 1);
        assertThat(compare(endless, read(endless, output, TraceSettings.NONE)).difference())
                .isEmpty();
    }

    @Test
    void theHeaderSaysWhatWasObservedAndHoldsNoPath() throws Exception {
        RunHeader header = play(read(ADULT, print(ADULT, "reference", "owner", 0, 1), TraceSettings.NONE), ADULT)
                .header();

        assertThat(header.observed()).containsExactly(Aspect.SMELLS);
        assertThat(header.solver()).isEqualTo("my.py");
    }

    @Test
    void aRunThatWasStoppedKeepsItsWholeLines() throws Exception {
        ProgramRun stopped = new ProgramRun(ProgramRun.End.TIMED_OUT, 0, "@ 0 2 2\n@ 2 0", "", Duration.ZERO);
        Timeline run = play(Trace.read(Samples.CATALOG.game("baby"), BABY, PROGRAM, stopped, TraceSettings.NONE), BABY);

        assertThat(run.finish()).isEqualTo(Outcome.NO_END);
        assertThat(run.world().turn()).isEqualTo(2);
    }

    @Test
    void aTraceOfSmellsAloneIsPlayedToItsEnd() {
        ProgramRun run = new ProgramRun(ProgramRun.End.EXITED, 0, "1", "", Duration.ZERO);
        int[] smells = new int[2 * ADULT.board().cellCount()];
        smells[0] = 1;
        smells[1] = 3;
        ObservedRun observed =
                new ObservedRun(List.of(new ObservedStep(1).with(Aspect.SMELLS, smells)), Set.of(Aspect.SMELLS));
        Timeline played = play(new Trace(Samples.CATALOG.game("adult"), ADULT, PROGRAM, observed, run), ADULT);

        assertThatCode(played::finish).doesNotThrowAnyException();
        assertThat(played.world().smellTurnsLeft(0)).isEqualTo(3);
        assertThat(played.world().sharksLeft()).isEqualTo(ADULT.board().sharkCount());
    }

    private static int firstTurnWithOtherPlaces(String solver) {
        List<String> right = print(ADULT, "reference", "sharks", 0, 0).lines().toList();
        List<String> wrong = print(ADULT, solver, "sharks", 0, 0).lines().toList();
        return Arrays.mismatch(right.toArray(), wrong.toArray());
    }

    /** What a program that plays like this solver prints. A margin of 1 is the unused row and column 0. */
    private static String print(Scenario board, String solver, String cells, int margin, int firstTurn) {
        Simulation run = Samples.CATALOG.simulate(board, solver);
        WorldView world = run.world();
        StringBuilder output = new StringBuilder();
        while (run.advance()) {
            int[][][] grid = new int[world.size() + margin][world.size() + margin][cells.equals("sharks") ? 1 : 2];
            IntFunction<int[]> at = cell -> grid[cell / world.size() + margin][cell % world.size() + margin];
            if (cells.equals("sharks")) {
                for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
                    at.apply(world.sharkCell(shark))[0] = shark;
                }
            } else {
                for (int cell = 0; cell < board.board().cellCount(); cell++) {
                    at.apply(cell)[cells.equals("owner") ? 0 : 1] = world.smellOwner(cell);
                    at.apply(cell)[cells.equals("owner") ? 1 : 0] = world.smellTurnsLeft(cell);
                }
            }
            if (world.turn() >= firstTurn) {
                output.append('@').append(Arrays.deepToString(grid)).append('\n');
            }
        }
        return output.append(run.outcome().answer().orElseThrow()).toString();
    }

    private static Trace read(Scenario board, String output, TraceSettings settings) throws InputException {
        ProgramRun run = new ProgramRun(ProgramRun.End.EXITED, 0, output, "", Duration.ZERO);
        return Trace.read(Samples.CATALOG.game(board.game()), board, PROGRAM, run, settings);
    }

    private static Timeline play(Trace trace, Scenario board) {
        Game game = Samples.CATALOG.game(board.game());
        return trace.play(game.turnLimit(), Samples.CATALOG.solver(game, Solver.REFERENCE));
    }

    private static Comparison compare(Scenario board, Trace trace) throws IOException {
        return Differ.compare(Samples.CATALOG.simulate(board), play(trace, board));
    }
}
