package io.sharkreplay.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Recorder.IfExists;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
    private static final String SAMPLE = "adult/three-in-one-cell";

    private Path file;
    private List<List<Event>> truth;

    @BeforeEach
    void choose(@TempDir Path folder) throws IOException {
        file = folder.resolve("run.replay");
        truth = Runs.turns(Runs.reference(SAMPLE)).stream()
                .map(TurnEvents::toList)
                .toList();
    }

    @Test
    void aFileThatExistsIsLeftAlone() throws IOException {
        Files.writeString(file, "precious");

        assertThatExceptionOfType(FileAlreadyExistsException.class)
                .isThrownBy(() -> Recorder.record(Runs.reference(SAMPLE), file));
        assertThat(file).hasContent("precious");
    }

    @Test
    void anOldFileOutlivesARunThatFailsBeforeItHasPlayedATurn() throws IOException {
        Files.writeString(file, "precious");
        List<Consumer<EventSink>> script = Runs.script(Runs.reference(SAMPLE));
        script.set(1, sink -> sink.moved(1, 0, 99, Direction.UP));
        Timeline run = Runs.scripted(Samples.scenario(SAMPLE), script, Outcome.NO_END);

        assertThatExceptionOfType(SolverException.class).isThrownBy(() -> Runs.record(run, file));
        assertThat(file).hasContent("precious");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100_000})
    void nothingOfAnOldFileStaysInTheNewOne(int oldLength) throws IOException {
        byte[] fresh = Files.readAllBytes(Runs.record(Runs.reference(SAMPLE), file));

        assertThat(Runs.record(Runs.reference(SAMPLE), Files.write(file, new byte[oldLength])))
                .hasBinaryContent(fresh);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFollowerStopsWhenAnotherRunTakesItsFilesPlace(boolean byRenaming) throws IOException {
        Path other = Runs.record(Runs.reference("adult/six-sharks"), file.resolveSibling("other"));
        byte[] bytes = Files.readAllBytes(Runs.record(Runs.reference(SAMPLE), file));
        int firstBlockEnd =
                (int) new Forgery(file).part(ChunkKind.BLOCK, 0).original.end();
        try (Replay replay = Replay.open(Files.write(file, Arrays.copyOf(bytes, firstBlockEnd)))) {
            Cursor cursor = replay.cursorAt(1);
            if (byRenaming) {
                Files.delete(file);
                Files.move(other, file);
            } else {
                Files.write(file, Files.readAllBytes(other));
            }

            assertThatIOException()
                    .isThrownBy(() -> cursor.awaitTurn(Duration.ofMinutes(1)))
                    .withMessageContaining("replaced or written over");
        }
    }

    @Test
    void aSecondWriterIsRefusedAndHarmsNothing() throws IOException {
        try (Recorder first = Recorder.start(Runs.reference(SAMPLE), file, IfExists.FAIL)) {
            first.flush();
            assertThatIOException()
                    .isThrownBy(() -> Recorder.start(Runs.reference("baby/tie"), file, IfExists.REPLACE))
                    .withMessageContaining("another recording");
            first.finish();
        }
        try (Replay replay = Replay.open(file)) {
            assertThat(new Verifier(replay).verify(Samples.CATALOG).verdict()).isEqualTo(Verification.Verdict.VERIFIED);
        }
    }

    @Test
    void aSolverThatFailsWithinATurnLeavesTheTurnsBeforeIt() throws IOException {
        List<Consumer<EventSink>> script = Runs.script(Runs.reference(SAMPLE));
        script.set(3, script.get(3).andThen(sink -> sink.moved(1, 0, 99, Direction.UP)));
        Timeline run = Runs.scripted(Samples.scenario(SAMPLE), script, Outcome.NO_END);

        assertThatExceptionOfType(SolverException.class)
                .isThrownBy(() -> Recorder.record(run, file))
                .withMessageContainingAll("turn 3", "cell 99 is off the board");

        try (Replay replay = Replay.open(file)) {
            assertThat(replay.outcome()).isEqualTo(Outcome.TORN);
            assertThat(Runs.turns(replay.cursor()).stream().map(TurnEvents::toList))
                    .isEqualTo(truth.subList(0, 3));
        }
    }

    @Test
    void aTurnWithoutEndIsRefusedBeforeItFillsTheHeap() {
        Consumer<EventSink> flood = sink -> {
            while (true) {
                sink.smellLaid(1, 0, 1);
            }
        };
        Timeline run = Runs.scripted(Samples.scenario(SAMPLE), List.of(flood), Outcome.NO_END);

        assertThatExceptionOfType(SolverException.class)
                .isThrownBy(() -> Recorder.record(run, file))
                .withMessageContaining("events in one turn");
    }

    @Test
    void aFollowerThatStartsFirstSeesEachTurnOnceItIsFlushed() throws Exception {
        List<List<Event>> seen = new CopyOnWriteArrayList<>();
        FutureTask<Outcome> follower = new FutureTask<>(() -> {
            Duration idle = Duration.ofMinutes(1);
            try (Replay replay = Replay.await(file, idle)) {
                Cursor cursor = replay.cursor();
                for (var turn = cursor.awaitTurn(idle); turn.isPresent(); turn = cursor.awaitTurn(idle)) {
                    seen.add(turn.get());
                }
                return cursor.outcome();
            }
        });
        new Thread(follower).start();

        Timeline run = Runs.reference(SAMPLE);
        try (Recorder recorder = Recorder.start(run, file, IfExists.FAIL)) {
            do {
                recorder.flush();
                await().pollInterval(Duration.ofMillis(5))
                        .until(() -> seen.size() == run.world().turn() + 1);
            } while (recorder.advance());
        }

        await().until(follower::isDone);
        assertThat(follower.get()).isEqualTo(Outcome.finished(6));
        assertThat(seen).isEqualTo(truth);
    }

    @Test
    void aFileThatGrowsByteByByteNeverShowsPartOfATurn() throws IOException {
        byte[] bytes = Files.readAllBytes(Runs.record(Runs.reference(SAMPLE), file));
        int firstBlockEnd =
                (int) new Forgery(file).part(ChunkKind.BLOCK, 0).original.end();
        try (Replay replay = Replay.open(Files.write(file, Arrays.copyOf(bytes, firstBlockEnd)))) {
            Cursor cursor = replay.cursor();
            for (int at = firstBlockEnd; at < bytes.length; at++) {
                Files.write(file, new byte[] {bytes[at]}, StandardOpenOption.APPEND);
                for (var turn = cursor.nextTurn(); turn.isPresent(); turn = cursor.nextTurn()) {
                    assertThat(turn).hasValue(truth.get(cursor.world().turn()));
                }
                assertThat(cursor.outcome()).isEqualTo(at + 1 < bytes.length ? Outcome.TORN : Outcome.finished(6));
            }
            assertThat(replay.lastTurn()).isEqualTo(cursor.world().turn()).isEqualTo(6);
        }
    }

    @Test
    void aFollowerGivesUpOnASilentWriter() throws IOException {
        try (Recorder silent = Recorder.start(Runs.reference(SAMPLE), file, IfExists.FAIL)) {
            silent.flush();
            try (Replay replay = Replay.open(file)) {
                Cursor cursor = replay.cursorAt(1);

                assertThat(cursor.awaitTurn(Duration.ofMillis(30))).isEmpty();
                assertThat(cursor.outcome()).isEqualTo(Outcome.TORN);
            }
        }
    }
}
