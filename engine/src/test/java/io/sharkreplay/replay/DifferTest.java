package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.EventSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferTest {
    @ParameterizedTest
    @CsvSource({
        "baby/tie, reference, IDENTICAL",
        "baby/tie, per-fish, EQUIVALENT",
        "baby/tie, first-found, DIFFERENT: EVENTS at turn 2",
        "baby/walled-off, unreachable-fish, DIFFERENT: A_STOPS_EARLIER at turn 15",
        "baby/past-size-nine, eats-own-marker, DIFFERENT: B_STOPS_EARLIER at turn 61",
        "adult/three-in-one-cell, smell-long, DIFFERENT: EVENTS at turn 0",
        "adult/three-in-one-cell, triple-count, DIFFERENT: B_STOPS_EARLIER at turn 3",
        "adult/ends-at-1000, accepts-1001, IDENTICAL",
        "adult/ends-at-1000, rejects-1000, DIFFERENT: B_STOPS_EARLIER at turn 1000"
    })
    void aSolverIsComparedWithTheReference(String sample, String solver, String expected) throws IOException {
        assertThat(compare(sample, solver)).hasToString(expected);
    }

    @Test
    void aDifferenceHasBothSidesTheDifferingCellsAndBothAnswers() throws IOException {
        Comparison comparison = compare("baby/tie", "first-found");
        Difference difference = comparison.difference().orElseThrow();

        assertThat(difference.onlyInA())
                .singleElement()
                .matches(event -> event.getAte().getAt().getCol() == 4);
        assertThat(difference.onlyInB())
                .singleElement()
                .matches(event -> event.getAte().getAt().getCol() == 1);
        assertThat(difference.differingCells().stream()).containsExactly(2 * 5 + 4, 3 * 5 + 1);
        assertThat(difference.worldA().turn()).isEqualTo(2);
        assertThat(difference.lastSharedTurn()).isEmpty();
        assertThat(List.of(comparison.outcomeA(), comparison.outcomeB()))
                .containsExactly(Outcome.finished(22), Outcome.finished(16));
    }

    @Test
    void theLastSharedMealIsKnown() throws IOException {
        assertThat(compare("baby/walled-off", "unreachable-fish")
                        .difference()
                        .orElseThrow()
                        .lastSharedTurn())
                .hasValue(7);
    }

    @Test
    void wanderingAfterTheLastMealIsOnlyARoute() throws IOException {
        Scenario board = Samples.scenario("baby/tie");
        List<Consumer<EventSink>> script = Runs.script(CATALOG.simulate(board));
        script.add(sink -> {});

        assertThat(Differ.compare(CATALOG.simulate(board), Runs.scripted(board, script, Outcome.finished(22)))
                        .verdict())
                .isEqualTo(Verdict.EQUIVALENT);
        assertThat(Differ.compare(CATALOG.simulate(board), Runs.scripted(board, script, Outcome.finished(23)))
                        .verdict())
                .isEqualTo(Verdict.DIFFERENT);
    }

    @Test
    void theSameEventsWithAnotherAnswerDifferInTheOutcome() throws IOException {
        Scenario board = Samples.scenario("baby/tie");

        assertThat(Differ.compare(
                        CATALOG.simulate(board),
                        Runs.scripted(board, Runs.script(CATALOG.simulate(board)), Outcome.finished(5))))
                .hasToString("DIFFERENT: OUTCOME at turn 22");
    }

    @Test
    void anOrderThatLeavesAnotherBoardIsADifference() throws IOException {
        Scenario board = Samples.scenario("adult/never-ends");
        Consumer<EventSink> lay = sink -> sink.smellLaid(1, 0, 2);
        Consumer<EventSink> decay = sink -> sink.smellDecayed(1, 0);

        Comparison comparison = Differ.compare(
                Runs.scripted(board, List.of(lay.andThen(decay)), Outcome.NO_END),
                Runs.scripted(board, List.of(decay.andThen(lay)), Outcome.NO_END));

        assertThat(comparison.difference().orElseThrow().kind()).isEqualTo(Kind.STATE);
    }

    @Test
    void aStoppedRecordingStopsEarlierAtItsOwnEnd(@TempDir Path folder) throws IOException {
        try (Replay stopped = Replay.open(Runs.recordUpTo(3, Runs.reference("baby/tie"), folder.resolve("a")))) {
            assertThat(Differ.compare(stopped.cursor(), Runs.reference("baby/tie")))
                    .hasToString("DIFFERENT: A_STOPS_EARLIER at turn 4");
        }
    }

    @Test
    void runsOfDifferentBoardsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Differ.compare(Runs.reference("baby/tie"), Runs.reference("baby/walled-off")))
                .withMessageContaining("different boards");
    }

    private static Comparison compare(String sample, String solver) throws IOException {
        return Differ.compare(Runs.reference(sample), CATALOG.simulate(Samples.scenario(sample), solver));
    }
}
