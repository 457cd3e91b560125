package io.sharkreplay.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game from a plug-in has no examiner, and is checked all the same. */
class JudgeTest {
    @TempDir
    Path folder;

    /** A board is only its size, and the answer is its number of cells. */
    private static final class Area implements Game, Solver {
        @Override
        public String id() {
            return "area";
        }

        @Override
        public int firstLineWidth() {
            return 1;
        }

        @Override
        public Scenario read(NumberLines lines) throws InputException {
            return board(lines.next(1, () -> "N")[0]);
        }

        @Override
        public String format(Scenario scenario) {
            return scenario.board().size() + "\n";
        }

        @Override
        public Scenario generate(long seed, BoardShape shape) {
            return board(shape.size().orElse(new SplittableRandom(seed).nextInt(10, 20)));
        }

        private Scenario board(int size) {
            return new Scenario(id(), Board.builder(size, 0).build());
        }

        @Override
        public List<Solver> solvers() {
            return List.of(this);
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
            return new Play() {
                @Override
                public Optional<Outcome> outcome() {
                    return Optional.of(Outcome.finished(scenario.board().cellCount()));
                }

                @Override
                public void playTurn(EventSink sink) {
                    throw new AssertionError("the run ends at turn 0");
                }
            };
        }
    }

    @Test
    void aFailureIsFoundAndShrunkOnTheBoardsThatTheGameGenerates() throws Exception {
        CheckReport report = judge(Optional.empty()).check(solution("2 * n"));

        assertThat(report.cases()).isEqualTo(5);
        assertThat(report.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.got()).isEqualTo("6");
            assertThat(failure.example().orElseThrow().input()).hasContent("3");
            assertThat(failure.cause()).isEmpty();
        });
    }

    @Test
    void aFolderThatCannotBeWrittenCostsNoVerdict() throws Exception {
        Judge judge = judge(Optional.empty());
        Files.writeString(folder.resolve("out"), "now a file");

        CheckReport report = judge.check(solution("2 * n"));

        assertThat(report.failures().get(0).example().orElseThrow().input()).hasContent("3");
        assertThat(report.warnings()).map(CheckReport.Warning::code).containsExactly("SAVED_ELSEWHERE");
    }

    @Test
    void anEmptySavedBoardStopsNothing() throws Exception {
        Files.createFile(Files.createDirectories(folder.resolve("out/area")).resolve("wrong-answer-0.in"));

        assertThat(judge(Optional.of(Duration.ZERO)).check(solution("n * n")).passed())
                .isTrue();
    }

    @Test
    void aVerdictRestsOnAtLeastOneCaseHoweverShortTheTime() throws Exception {
        CheckReport report = judge(Optional.of(Duration.ZERO)).check(solution("n * n"));

        assertThat(report.passed()).isTrue();
        assertThat(report.cases()).isEqualTo(1);
    }

    @Test
    void aMalformedSavedBoardIsNamedWithItsLine() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("out/area")).resolve("mine.in"), "\n1 2\n");

        assertThatThrownBy(() -> judge(Optional.empty())).hasMessageContaining("mine.in:2:");
    }

    private Judge judge(Optional<Duration> time) throws IOException, InputException {
        SearchPlan plan = new SearchPlan(
                1, 5, time, Duration.ofSeconds(60), folder.resolve("out"), TraceSettings.NONE, 1000, List.of());
        return new Judge(CheckSetup.load(Samples.CATALOG, new Area(), plan, false));
    }

    private Solution solution(String answer) throws IOException {
        return Solution.of(Files.writeString(folder.resolve("Main.java"), """
                class Main {
                    public static void main(String[] args) {
                        int n = new java.util.Scanner(System.in).nextInt();
                        System.out.println(%s);
                    }
                }
                """.formatted(answer)));
    }
}
