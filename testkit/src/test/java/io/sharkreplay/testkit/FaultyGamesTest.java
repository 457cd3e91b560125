package io.sharkreplay.testkit;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.Texts;
import io.sharkreplay.world.WorldView;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kit's checks fail on the faults that they are meant for. */
class FaultyGamesTest {
    private static final Careless CARELESS = new Careless();
    private static final Scenario BOARD = CARELESS.generate(1, BoardShape.ANY);

    /** Checks no range, writes a wrong number, and remembers its earlier runs. */
    private static final class Careless implements Game, Solver {
        private int runs;

        @Override
        public String id() {
            return "careless";
        }

        @Override
        public int firstLineWidth() {
            return 2;
        }

        @Override
        public Scenario read(NumberLines lines) throws InputException {
            return board(lines.next(2, () -> "N and a spare number")[0]);
        }

        @Override
        public String format(Scenario scenario) {
            return "3 1\n";
        }

        @Override
        public Scenario generate(long seed, BoardShape shape) {
            return board(2);
        }

        @Override
        public List<Solver> solvers() {
            return List.of(this);
        }

        @Override
        public List<String> explainEnd(Scenario scenario, WorldView world, int turnLimit) {
            return List.of("The run ends after {0} turns.");
        }

        @Override
        public String game() {
            return id();
        }

        @Override
        public String name() {
            return REFERENCE;
        }

        @Override
        public Play start(Scenario scenario, WorldView world) {
            Outcome end = Outcome.finished(++runs);
            return new Play() {
                @Override
                public Optional<Outcome> outcome() {
                    return Optional.of(end);
                }

                @Override
                public void playTurn(EventSink sink) {
                    throw new IllegalStateException("the run has no turns");
                }
            };
        }

        private Scenario board(int size) {
            return new Scenario(
                    id(), Board.builder(size, 1).shark(1, 0, Direction.NONE, 0).build());
        }
    }

    @Test
    void aWrongExampleFails() {
        GameContract contract = new GameContract("baby") {
            @Override
            protected Map<String, String> examples() {
                return Map.of(Samples.text("baby/tie"), "21");
            }
        };

        assertThatThrownBy(contract::examplesHaveTheirAnswers).hasMessageContaining("expected: <21> but was: <22>");
    }

    @Test
    void aWriterThatLosesTheBoardFails() {
        assertThatThrownBy(() -> InputContract.assertReadsBack(CARELESS, BOARD))
                .hasMessageStartingWith("read does not undo format");
    }

    @Test
    void aReaderThatChecksNoRangeFails() {
        assertThatThrownBy(() -> InputContract.assertRefusesEdits(CATALOG, CARELESS, BOARD))
                .hasMessageStartingWith("read must refuse\n-1 1");
    }

    @Test
    void aSolverWithStateFails(@TempDir Path folder) {
        assertThatThrownBy(() -> new ReplayContract(CARELESS, CARELESS, BOARD).assertHolds(CATALOG, folder))
                .hasMessageStartingWith("two runs differ");
    }

    @Test
    void missingWordsFail() {
        Schema wordless = new Schema(List.of(Grid.named("mud")), List.of("dry"), Texts.NONE);

        assertThatThrownBy(() -> WordsContract.assertNamesEverything(wordless))
                .hasMessageContaining("layer.mud, phase.dry, rule.dry");
        assertThatThrownBy(() -> WordsContract.assertExplains(CATALOG, CARELESS, BOARD))
                .hasMessageStartingWith("not a whole sentence");
    }
}
