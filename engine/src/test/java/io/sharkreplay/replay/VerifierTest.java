package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.replay.Verification.Check;
import io.sharkreplay.replay.Verification.Failure;
import io.sharkreplay.replay.Verification.Verdict;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every file here has valid checksums. */
class VerifierTest {
    private static final String SAMPLE = "adult/six-sharks";
    private static final Scenario BOARD = Samples.scenario(SAMPLE);
    private static final int TURN = 7;

    private Path file;
    private List<Consumer<EventSink>> script;
    private TurnEvents turn;
    private Outcome outcome = Outcome.finished(Samples.answer(SAMPLE));

    @BeforeEach
    void takeTheTrueRun(@TempDir Path folder) throws IOException {
        file = folder.resolve("run.replay");
        script = Runs.script(Runs.reference(SAMPLE));
        turn = Runs.turns(Runs.reference(SAMPLE)).get(TURN);
    }

    @Test
    void aDroppedEventIsNamed() throws IOException {
        script.set(TURN, sink -> Runs.send(turn, 1, turn.size(), sink));

        Difference difference = differenceOfScript();
        assertThat(difference.turn()).isEqualTo(TURN);
        assertThat(difference.onlyInA()).isEmpty();
        assertThat(difference.onlyInB()).containsExactly(turn.get(0));
    }

    @Test
    void anAddedEventIsNamedEvenIfItChangesNothing() throws IOException {
        script.set(TURN, script.get(TURN).andThen(sink -> turn.send(0, sink)));

        assertThat(differenceOfScript().onlyInA()).containsExactly(turn.get(0));
    }

    @Test
    void anAlteredEventIsNamedWithTheTrueOne() throws IOException {
        script.set(TURN, sink -> {
            sink.moved(turn.shark(0), 0, turn.cell(0), Direction.NONE);
            Runs.send(turn, 1, turn.size(), sink);
        });

        Difference difference = differenceOfScript();
        assertThat(difference.onlyInA())
                .singleElement()
                .matches(event -> event.getMoved().getFacingValue() == 0);
        assertThat(difference.onlyInB()).containsExactly(turn.get(0));
    }

    @Test
    void orderWithinATurnDoesNotCount() throws IOException {
        script.set(TURN, sink -> {
            Runs.send(turn, 1, turn.size(), sink);
            turn.send(0, sink);
        });

        assertThat(verifyScript().verdict()).isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void aWrongAnswerIsCaught() throws IOException {
        outcome = Outcome.finished(45);

        assertThat(verifyScript().failures())
                .singleElement()
                .returns("the file answers 45, and a fresh run answers 44", Failure::reason);
    }

    @Test
    void aRunThatClaimsToBeOverIsCaught() throws IOException {
        script = script.subList(0, TURN);

        assertThat(differenceOfScript().kind()).isEqualTo(Difference.Kind.A_STOPS_EARLIER);
    }

    @Test
    void aWrongSnapshotIsCaughtAtItsTurn() throws IOException {
        Forgery forgery = new Forgery(Runs.record(Runs.reference(SAMPLE), file));
        Forgery.Part snapshot = forgery.part(ChunkKind.SNAPSHOT, 2);
        snapshot.edit(record -> record.getSnapshotsBuilder(0).setSmellTurnsLeft(0, 2));

        assertThat(verify(forgery.writeTo(file)).failures().get(0))
                .returns(Check.SNAPSHOTS, Failure::check)
                .returns(snapshot.lastTurn, Failure::turn);
    }

    @Test
    void aWrongDigestCountOrIndexIsCaught() throws IOException {
        Runs.record(Runs.reference(SAMPLE), file);
        Forgery digest = new Forgery(file);
        digest.part(ChunkKind.END, 0).edit(record -> record.getEndBuilder().setDigest(1));
        Forgery count = new Forgery(file);
        count.part(ChunkKind.END, 0).edit(record -> record.getEndBuilder().setEventCounts(0, 1));
        Forgery index = new Forgery(file);
        index.part(ChunkKind.END, 0).edit(record -> record.getEndBuilder().removeIndex(0));

        assertThat(verify(digest.writeTo(file)).failures())
                .extracting(Failure::check)
                .containsExactly(Check.FINAL_STATE);
        assertThat(verify(count.writeTo(file)).failures())
                .extracting(Failure::check)
                .containsExactly(Check.FINAL_STATE);
        assertThat(verify(index.writeTo(file)).failures())
                .extracting(Failure::check)
                .containsExactly(Check.INDEX);
    }

    @Test
    void aStoppedRunIsCheckedAsFarAsItGoes() throws IOException {
        assertThat(verify(Runs.recordUpTo(TURN, Runs.reference(SAMPLE), file)).verdict())
                .isEqualTo(Verdict.VERIFIED);

        script.set(TURN, sink -> {});
        assertThat(verify(Runs.recordUpTo(TURN, Runs.scripted(BOARD, script, outcome), file))
                        .verdict())
                .isEqualTo(Verdict.FAILED);
    }

    @Test
    void anotherVersionOfTheSolverIsNotRun() throws IOException {
        Forgery forgery = new Forgery(Runs.record(Runs.reference("baby/walled-off"), file));
        forgery.part(ChunkKind.HEADER, 0)
                .edit(record -> record.getHeaderBuilder().setSolverVersion("9"));

        Verification result = verify(forgery.writeTo(file));
        assertThat(result.verdict()).isEqualTo(Verdict.SOLVER_MISSING);
        assertThat(result.passed()).hasSize(Check.values().length - 1);
    }

    @Test
    void aRouteMustBeTheRecordedSolversButNotAnotherSolvers() throws IOException {
        Scenario board = Samples.scenario("baby/tie");
        Game game = CATALOG.game("baby");
        Runs.record(Runs.scripted(board, Runs.script(CATALOG.simulate(board, "per-fish")), Outcome.finished(22)), file);

        try (Replay replay = Replay.open(file)) {
            assertThat(new Verifier(replay).verify(CATALOG).verdict()).isEqualTo(Verdict.FAILED);
            assertThat(new Verifier(replay)
                            .verify(game, CATALOG.solver(game, "reference"))
                            .verdict())
                    .isEqualTo(Verdict.VERIFIED);
        }
    }

    @Test
    void aFreshRunThatNeverEndsItsTurnFails() throws IOException {
        Consumer<EventSink> flood = sink -> {
            while (true) {
                sink.smellLaid(1, 0, 1);
            }
        };
        Solver endless = new Runs.Scripted("adult", "endless", List.of(flood), outcome);

        try (Replay replay = Replay.open(Runs.record(Runs.reference(SAMPLE), file))) {
            assertThat(new Verifier(replay)
                            .verify(CATALOG.game("adult"), endless)
                            .failures())
                    .singleElement()
                    .matches(failure -> failure.reason().contains("events in one turn"));
        }
    }

    @ParameterizedTest
    @CsvSource({"false, VERIFIED", "true, FAILED"})
    void whenMemoryRunsOutTheRunsPlayOneAfterTheOther(boolean isWrong, Verdict verdict) throws IOException {
        Runs.record(Runs.reference(SAMPLE), file);
        Deque<Error> once = new ArrayDeque<>(List.of(new OutOfMemoryError()));
        script.set(TURN, sink -> {
            if (!once.isEmpty()) {
                throw once.remove();
            }
            Runs.send(turn, isWrong ? 1 : 0, turn.size(), sink);
        });

        try (Replay replay = Replay.open(file)) {
            Verification result = new Verifier(replay)
                    .verify(CATALOG.game("adult"), new Runs.Scripted("adult", "tight", script, outcome));

            assertThat(result.verdict()).isEqualTo(verdict);
            assertThat(result.passed()).doesNotHaveDuplicates().contains(Check.SNAPSHOTS, Check.FINAL_STATE);
        }
    }

    private Difference differenceOfScript() throws IOException {
        List<Failure> failures = verifyScript().failures();
        assertThat(failures).extracting(Failure::check).containsExactly(Check.FRESH_RUN);
        return failures.get(0).difference().orElseThrow();
    }

    private Verification verifyScript() throws IOException {
        return verify(Runs.record(Runs.scripted(BOARD, script, outcome), file));
    }

    private static Verification verify(Path file) throws IOException {
        try (Replay replay = Replay.open(file)) {
            return new Verifier(replay).verify(CATALOG);
        }
    }
}
