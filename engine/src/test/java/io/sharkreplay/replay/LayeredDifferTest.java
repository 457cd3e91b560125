package io.sharkreplay.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs of a game with declared layers are compared by their states. Each run here has one turn, of the phases flow and hop. */
@SuppressWarnings("UnnecessaryLambda") // The constants are chained with andThen.
class LayeredDifferTest {
    private static final int DEPTH = 0;
    private static final int FROGS = 1;
    private static final int BOATS = 2;
    private static final int CROAKS = 3;
    private static final Scenario BOARD = Pond.board(1, 1);
    private static final int FIRST_DEPTH = BOARD.board().layers()[DEPTH][0];
    private static final Consumer<EventSink> NOTHING = sink -> {};
    private static final Consumer<EventSink> RISE = sink -> sink.cellSet(DEPTH, 0, FIRST_DEPTH, 500);
    private static final Consumer<EventSink> FALL = sink -> sink.cellSet(DEPTH, 0, 500, FIRST_DEPTH);
    private static final Consumer<EventSink> CROAK = sink -> sink.numberSet(CROAKS, 0, 1);

    @Test
    void otherEventsAndIdsThatLeadToTheSameStateAgree() throws IOException {
        Consumer<EventSink> moves = sink -> sink.pieceMoved(FROGS, 1, 0, 6, Heading.DOWN_RIGHT);
        Consumer<EventSink> isReplaced = sink -> {
            sink.piecePut(FROGS, 9, 6, new int[] {7, 2});
            sink.pieceTaken(FROGS, 1, 0);
        };

        assertThat(Differ.compare(
                                run(phases(NOTHING, moves)),
                                run(RISE.andThen(isReplaced).andThen(FALL)))
                        .verdict())
                .isEqualTo(Verdict.EQUIVALENT);
    }

    @Test
    void theIdOfANumberedPieceCounts() throws IOException {
        Difference difference = difference(
                run(phases(sink -> sink.piecePut(BOATS, 2, 9, new int[0]), NOTHING)),
                run(phases(sink -> sink.piecePut(BOATS, 3, 9, new int[0]), NOTHING)));

        assertThat(difference).hasToString("STATE at turn 1");
        assertThat(difference.differingCells().stream()).containsExactly(9);
    }

    @Test
    void theFirstPhaseThatLeavesADifferenceIsNamedWithItsEventsAlone() throws IOException {
        Difference difference = difference(run(phases(RISE, NOTHING)), run(phases(NOTHING, CROAK)));

        assertThat(difference.phase()).hasValue("flow");
        assertThat(difference.onlyInA()).map(EventType::of).containsExactly(EventType.CELL_SET);
        assertThat(difference.onlyInB()).isEmpty();
        assertThat(difference(run(phases(RISE, CROAK)), run(phases(RISE, NOTHING)))
                        .phase())
                .hasValue("hop");
    }

    @Test
    void aRunWithoutPhasesLeavesThemAllPossible() throws IOException {
        Difference difference = difference(run(phases(RISE, CROAK)), run(RISE));

        assertThat(difference.phases()).containsExactly("flow", "hop");
        assertThat(difference.phase()).isEmpty();
        assertThat(difference.onlyInA()).map(EventType::of).containsExactly(EventType.NUMBER_SET);
    }

    @Test
    void whatOneRunHidesIsNotCompared(@TempDir Path folder) throws IOException {
        Forgery forgery = new Forgery(Runs.record(run(NOTHING), folder.resolve("run")));
        forgery.part(ChunkKind.HEADER, 0)
                .edit(file -> file.getHeaderBuilder().addHidden("croaks").addHidden("frogs.age"));

        try (Replay partial = Replay.open(forgery.writeTo(folder.resolve("partial")))) {
            Simulation ages = run(CROAK.andThen(sink -> sink.pieceChanged(FROGS, 1, 0, 0, 7, 8)));
            Simulation turns = run(CROAK.andThen(sink -> sink.pieceChanged(FROGS, 1, 0, 1, 2, 3)));

            assertThat(Differ.compare(partial.cursor(), ages).verdict()).isEqualTo(Verdict.EQUIVALENT);
            assertThat(difference(partial.cursor(), turns).onlyInB())
                    .map(EventType::of)
                    .containsExactly(EventType.PIECE_CHANGED);
        }
    }

    @Test
    void theRecordedSolverMustGiveTheSameEventsAndAnotherOnlyTheSameStates(@TempDir Path folder) throws IOException {
        try (Replay replay = Replay.open(Runs.record(run(RISE.andThen(FALL)), folder.resolve("run")))) {
            Solver idle = new Runs.Scripted("pond", Solver.REFERENCE, List.of(NOTHING, NOTHING), Outcome.finished(0));

            assertThat(new Verifier(replay).verify(Pond.GAME, idle, true).verdict())
                    .isEqualTo(Verification.Verdict.FAILED);
            assertThat(new Verifier(replay).verify(Pond.GAME, idle).verdict()).isEqualTo(Verification.Verdict.VERIFIED);
        }
    }

    private static Consumer<EventSink> phases(Consumer<EventSink> flow, Consumer<EventSink> hop) {
        return sink -> {
            sink.phaseBegan(0);
            flow.accept(sink);
            sink.phaseBegan(1);
            hop.accept(sink);
        };
    }

    private static Simulation run(Consumer<EventSink> turn) {
        return Runs.scripted(Pond.GAME, BOARD, List.of(NOTHING, turn), Outcome.finished(0));
    }

    private static Difference difference(Timeline a, Timeline b) throws IOException {
        return Differ.compare(a, b).difference().orElseThrow();
    }
}
