package io.sharkreplay.judge.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.EventSink;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FishingTraceTest {
    /** In turn 1 shark 3 is caught, and shark 2 swims onto shark 1 and eats it. It is caught in turn 3. */
    private static final Scenario BOARD = Samples.parse("2 3 3\n1 3 0 1 5\n2 3 1 1 7\n1 1 0 1 2\n");

    private static final Game GAME = Samples.CATALOG.game("fishing");

    @ParameterizedTest
    @CsvSource({
        "@ 0 2 0 2 7;@ 1 2 1 2 7;@ 2 9;9, 0",
        "@ 1 2 1 3 7;@ 2 2 2 3 7;@ 3 9;9, 1",
        "@ 0 2 1 3 7;@ 1 2 2 3 7;@ 2 9;9, 1"
    })
    void aCorrectRunIsReadWhereverItCountsFrom(String output, int base) throws Exception {
        Trace trace = read(output);

        assertThat(trace.observed().base()).isEqualTo(base);
        assertThat(difference(trace)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "@ 0 5 0 2 7;@ 1 5 1 2 7;@ 2 12;12, 1, catch",
        "@ 0 2 0 2 7 0 0 2;@ 1 2 1 2 7;@ 2 9;9, 1, catch",
        "@ 0 2 0 2 7;@ 1 2 0 1 7;@ 2 2 0 0 7;2, 2, swim",
        "@ 0 2 0 2 5;@ 1 2 0 2 5;@ 2 7;7, 1, fight",
        "@ 0 2 0 2 7;@ 1 2 1 2 7 0 2 5;@ 2 7 0 2 7;7, 2, fight",
        "@ 0 2 0 2 7;@ 1 2 1 2 7;2, 3, end",
        "@ 0 2 0 2 7;@ 1 2 1 2 7;@ 2 9;8, 3, answer"
    })
    void aWrongRunHasItsTurnAndItsRule(String output, int turn, String rule) throws Exception {
        Trace trace = read(output);

        assertThat(difference(trace).map(Difference::turn)).contains(turn);
        assertThat(Examiners.of(GAME)
                        .ruleBrokenIn(BOARD, trace.steps(GAME.turnLimit()), GAME.turnLimit())
                        .map(BrokenRule::id))
                .contains(rule);
    }

    @Test
    void aSharkThatIsGoneHasVanishedAndIsNotEvicted() throws Exception {
        Timeline run = play(read("@ 0 2 0 2 7;2"));
        List<Integer> vanished = new ArrayList<>();
        EventSink listener = new EventSink() {
            @Override
            public void vanished(int shark) {
                vanished.add(shark);
            }
        };

        run.advance(listener);
        run.advance(listener);

        assertThat(vanished).containsExactly(1, 3);
    }

    @Test
    void aSharkThatComesBackEndsTheReplayWithANote() throws Exception {
        Trace trace = read("@ 0 2 0 2 7;@ 1 2 1 2 7 0 2 5;@ 2 7 0 2 7;7");

        assertThat(trace.lastTurn()).isEqualTo(1);
        assertThat(trace.notes()).singleElement().asString().contains("Shark 1 was gone", "turn 2", "(0,2)");
    }

    @ParameterizedTest
    @CsvSource({
        "@ 0 2 0 2;2, three for each shark",
        "@ 0 2 0 2 8;2, has size 8",
        "@ 0 2 0 2 7 0 1 7;2, twice",
        "@ 0 2 5 2 7;2, off the board"
    })
    void aMalformedLineIsNamed(String output, String reason) {
        assertThatThrownBy(() -> read(output))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("my.py (stdout):1: ")
                .hasMessageContaining(reason);
    }

    private static Trace read(String output) throws InputException {
        return Trace.read(
                GAME,
                BOARD,
                Solution.of(Path.of("my.py")),
                new ProgramRun(ProgramRun.End.EXITED, 0, output.replace(';', '\n'), "", Duration.ZERO),
                TraceSettings.NONE);
    }

    private static Timeline play(Trace trace) {
        return trace.play(GAME.turnLimit(), Samples.CATALOG.solver(GAME, Solver.REFERENCE));
    }

    private static Optional<Difference> difference(Trace trace) throws IOException {
        return Differ.compare(Samples.CATALOG.simulate(BOARD), play(trace)).difference();
    }
}
