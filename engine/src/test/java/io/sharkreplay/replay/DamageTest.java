package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Verification.Verdict;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to files: each result is the true data, or an error with the offset and the last good turn. */
@Tag("slow")
@ParameterizedClass
@ValueSource(
        strings = {
            "adult/three-in-one-cell",
            "fishing/three-meet",
            "teen/seven-turns",
            "tornado/small",
            "fireball/three-meet"
        })
class DamageTest {
    @Parameter
    String sample;

    @TempDir
    Path folder;

    private byte[] whole;
    private List<Chunk> chunks;
    private List<List<Event>> truth;

    @BeforeEach
    void recordSeveralBlocksAndSnapshots() throws IOException {
        Path file = Runs.record(
                Runs.reference(sample),
                folder.resolve("whole"),
                new Recorder.Spacing(6, sample.startsWith("f") ? 6 : 15, 0));
        whole = Files.readAllBytes(file);
        chunks = new Forgery(file).parts.stream().map(part -> part.original).toList();
        truth = Runs.turns(Runs.reference(sample)).stream()
                .map(TurnEvents::toList)
                .toList();
        assertThat(chunks)
                .filteredOn(chunk -> chunk.tag().kind() == ChunkKind.SNAPSHOT)
                .hasSizeGreaterThan(1);
    }

    @Test
    void cutsAndFlippedBitsAtSomeBytes() throws IOException {
        assertCutsKeepEveryWholeBlock(whole.length / 25);
        assertFlippedBitsAreDamageAtTheirFrames(whole.length / 25);
    }

    @Test
    @Tag("exhaustive")
    void cutsAndFlippedBitsAtEveryByte() throws IOException {
        assertCutsKeepEveryWholeBlock(1);
        assertFlippedBitsAreDamageAtTheirFrames(1);
    }

    private void assertCutsKeepEveryWholeBlock(int stride) throws IOException {
        for (int length = 0; length < whole.length; length += stride) {
            Path file = write(Arrays.copyOf(whole, length));
            int lastGoodTurn = lastTurnBefore(length);
            if (lastGoodTurn < 0) {
                assertThatExceptionOfType(DamagedReplayException.class)
                        .isThrownBy(() -> Replay.open(file))
                        .withMessageContaining("before turn 0");
                continue;
            }
            try (Replay replay = Replay.open(file)) {
                List<List<Event>> turns = new ArrayList<>();
                readInto(turns, replay);
                assertThat(turns).as("cut at %d", length).isEqualTo(truth.subList(0, lastGoodTurn + 1));
                assertThat(replay.lastTurn()).isEqualTo(lastGoodTurn);
                assertThat(replay.outcome()).isEqualTo(Outcome.TORN);
                assertThat(new Verifier(replay).verify(CATALOG).verdict()).isEqualTo(Verdict.FAILED);
                assertRecovers(replay, lastGoodTurn);
            }
        }
    }

    private void assertFlippedBitsAreDamageAtTheirFrames(int stride) throws IOException {
        for (int at = 0; at < whole.length; at += stride) {
            byte[] bytes = whole.clone();
            bytes[at] = (byte) (bytes[at] ^ (1 << (at % 8)));
            Path file = write(bytes);
            List<List<Event>> turns = new ArrayList<>();

            DamagedReplayException damage = catchThrowableOfType(DamagedReplayException.class, () -> {
                try (Replay replay = Replay.open(file)) {
                    readInto(turns, replay);
                }
            });

            assertThat(damage).as("flip at %d", at).isNotNull();
            assertThat(damage.offset()).isEqualTo(startOfFrame(at));
            assertThat(damage.lastGoodTurn()).isEqualTo(lastTurnBefore(at));
            assertThat(turns).isEqualTo(truth.subList(0, damage.lastGoodTurn() + 1));
            if (damage.lastGoodTurn() >= 0) {
                assertSeeksAreTrueOrRefused(file, damage);
            }
        }
    }

    private void assertSeeksAreTrueOrRefused(Path file, DamagedReplayException damage) throws IOException {
        try (Replay replay = Replay.open(file)) {
            for (int turn = 0; turn < truth.size(); turn++) {
                try {
                    assertThat(replay.eventsAt(turn)).isEqualTo(truth.get(turn));
                } catch (DamagedReplayException refusal) {
                    assertThat(turn).isGreaterThan(damage.lastGoodTurn());
                    assertThat(refusal).hasMessage(damage.getMessage());
                }
            }
            assertThatExceptionOfType(DamagedReplayException.class).isThrownBy(replay::check);
            assertThatExceptionOfType(DamagedReplayException.class)
                    .as("once known, nothing behind damage is used")
                    .isThrownBy(() -> replay.worldAt(damage.lastGoodTurn() + 1));
            assertThat(new Verifier(replay).verify(CATALOG).verdict()).isEqualTo(Verdict.FAILED);
            assertRecovers(replay, damage.lastGoodTurn());
        }
    }

    @Test
    void zerosAfterAPowerCutAreATornTail() throws IOException {
        int lastWhole = (int) chunks.get(3).end();
        try (Replay replay = Replay.open(write(Arrays.copyOf(Arrays.copyOf(whole, lastWhole), lastWhole + 4096)))) {
            assertThat(replay.outcome()).isEqualTo(Outcome.TORN);
            assertThat(replay.lastTurn()).isEqualTo(lastTurnBefore(lastWhole));
        }
    }

    @Test
    void aMissingBlockIsNotSkippedOver() throws IOException {
        Forgery forgery = new Forgery(write(whole));
        Forgery.Part lost = forgery.part(ChunkKind.BLOCK, 1);
        forgery.parts.remove(lost);
        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("gap")))) {
            assertThatExceptionOfType(DamagedReplayException.class)
                    .isThrownBy(replay::check)
                    .withMessageContaining("out of place")
                    .returns(lost.firstTurn - 1, DamagedReplayException::lastGoodTurn);
        }
    }

    @Test
    void bytesAfterTheEndAreDamage() throws IOException {
        try (Replay replay = Replay.open(write(
                ByteBuffer.allocate(2 * whole.length).put(whole).put(whole).array()))) {
            assertThatExceptionOfType(DamagedReplayException.class)
                    .isThrownBy(replay::check)
                    .returns((long) whole.length, DamagedReplayException::offset);
        }
    }

    @Test
    void anotherKindOfFileIsNamedAsSuch() throws IOException {
        for (String text : List.of("2\n9 0\n0 1\n", "x".repeat(500))) {
            Path file = Files.writeString(folder.resolve("board"), text);
            assertThatExceptionOfType(UnsupportedReplayException.class)
                    .isThrownBy(() -> Replay.open(file))
                    .withMessageContaining("not a replay");
        }
    }

    @Test
    void aNewerFormatIsNamedAsSuch() throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).putInt(16, 4);
        CRC32C checksum = new CRC32C();
        checksum.update(whole, 0, 20);
        bytes.putInt(20, (int) checksum.getValue());

        assertThatExceptionOfType(UnsupportedReplayException.class)
                .isThrownBy(() -> Replay.open(write(whole)))
                .withMessageContaining("format version 4");
    }

    private void assertRecovers(Replay replay, int lastGoodTurn) throws IOException {
        Path saved = folder.resolve("saved");
        assertThat(replay.recoverTo(saved, Recorder.IfExists.REPLACE)).isEqualTo(lastGoodTurn);
        try (Replay recovered = Replay.open(saved)) {
            assertThat(recovered.lastTurn()).isEqualTo(lastGoodTurn);
            assertThat(recovered.outcome()).isEqualTo(Outcome.STOPPED);
            assertThat(new Verifier(recovered).verify(CATALOG).verdict()).isEqualTo(Verdict.VERIFIED);
        }
    }

    private static void readInto(List<List<Event>> turns, Replay replay) throws IOException {
        Cursor cursor = replay.cursor();
        for (var turn = cursor.nextTurn(); turn.isPresent(); turn = cursor.nextTurn()) {
            turns.add(turn.get());
        }
    }

    private int lastTurnBefore(long offset) {
        return chunks.stream()
                .filter(chunk -> chunk.tag().kind() == ChunkKind.BLOCK && chunk.end() <= offset)
                .mapToInt(chunk -> chunk.tag().last())
                .max()
                .orElse(-1);
    }

    private long startOfFrame(long offset) {
        long afterPreamble = offset < chunks.get(0).offset() ? 0 : chunks.get(0).offset();
        return chunks.stream()
                .mapToLong(Chunk::end)
                .filter(end -> end <= offset)
                .max()
                .orElse(afterPreamble);
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("broken"), bytes);
    }
}
