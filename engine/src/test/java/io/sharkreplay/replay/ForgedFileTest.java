package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Named.named;

import com.github.luben.zstd.ZstdOutputStream;
import com.google.protobuf.ByteString;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.codec.SharkBlock;
import io.sharkreplay.proto.file.ReplayFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Absurd contents behind valid checksums. Like all unit tests here, these run in a heap of 256 MB. */
class ForgedFileTest {
    private static final int HUGE = Integer.MAX_VALUE;

    @TempDir
    Path folder;

    private Path original;
    private Forgery forgery;

    record Edit(int kind, Consumer<ReplayFile.Builder> change) {}

    @BeforeEach
    void record() throws IOException {
        original = Runs.record(Runs.reference("adult/six-sharks"), folder.resolve("original"));
        forgery = new Forgery(original);
    }

    static Stream<Named<Edit>> absurdities() {
        return Stream.of(
                named(
                        "board size",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setSize(HUGE))),
                named(
                        "negative size",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setSize(-7))),
                named(
                        "shark count",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setSharkCount(HUGE))),
                named(
                        "rule count",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setRuleCount(HUGE))),
                named(
                        "starting cell",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setSharkCell(0, 49))),
                named(
                        "fish for another board",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setFish(ByteString.copyFromUtf8("1")))),
                named(
                        "turn limit",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getHeaderBuilder().setTurnLimit(-1))),
                named(
                        "turn count",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> file.getBlocksBuilder(0)
                                        .addOrder(SharkBlock.run(SharkBlock.EMPTY_TURNS, 60_000_000, true)))),
                named(
                        "event count",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> file.getBlocksBuilder(0)
                                        .setOrder(0, SharkBlock.run(SharkBlock.MOVED, 60_000_000, true)))),
                named(
                        "unfinished turn",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> file.getBlocksBuilder(0).addOrder(SharkBlock.run(SharkBlock.MOVED, 1, false)))),
                named(
                        "shark number",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> file.getBlocksBuilder(0)
                                        .getSmellLaidBuilder()
                                        .addShark(HUGE - 1))),
                named(
                        "cell",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> file.getBlocksBuilder(0)
                                        .getSmellLaidBuilder()
                                        .addAt(-5000))),
                named(
                        "long column",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> file.getBlocksBuilder(0)
                                        .getAteBuilder()
                                        .addAllAt(Collections.nCopies(500_000, 1)))),
                named(
                        "last turn",
                        new Edit(ChunkKind.END, file -> file.getEndBuilder().setLastTurn(HUGE))),
                named(
                        "answer without an end",
                        new Edit(ChunkKind.END, file -> file.getEndBuilder().setEndingValue(4))));
    }

    @ParameterizedTest
    @MethodSource("absurdities")
    void anAbsurdValueIsDamage(Edit edit) throws IOException {
        forgery.part(edit.kind(), 0).edit(edit.change());

        assertThatExceptionOfType(DamagedReplayException.class)
                .isThrownBy(() -> readAll(forgery.writeTo(folder.resolve("forged"))));
    }

    static Stream<Named<Edit>> badShortcuts() {
        return Stream.of(
                named(
                        "smell count",
                        new Edit(
                                ChunkKind.SNAPSHOT,
                                file -> file.getSnapshotsBuilder(0).setSmellCount(HUGE))),
                named(
                        "smell owner",
                        new Edit(
                                ChunkKind.SNAPSHOT,
                                file -> file.getSnapshotsBuilder(0).setSmellOwner(0, -3))),
                named(
                        "shark cell",
                        new Edit(
                                ChunkKind.SNAPSHOT,
                                file -> file.getSnapshotsBuilder(0).setSharkCell(0, 5000))),
                named(
                        "index offset",
                        new Edit(
                                ChunkKind.END,
                                file -> file.getEndBuilder().getIndexBuilder(0).setOffset(-1))),
                named(
                        "index turn",
                        new Edit(
                                ChunkKind.END,
                                file -> file.getEndBuilder().getIndexBuilder(1).setTurn(1))));
    }

    @ParameterizedTest
    @MethodSource("badShortcuts")
    void anAbsurdSnapshotOrIndexIsPassedOverButFailsVerification(Edit edit) throws IOException {
        forgery.part(edit.kind(), 0).edit(edit.change());
        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")));
                Replay truth = Replay.open(original)) {
            for (int turn = 0; turn <= truth.lastTurn(); turn++) {
                assertThat(replay.worldAt(turn)).isEqualTo(truth.worldAt(turn));
            }
            assertThat(new Verifier(replay).verify(CATALOG).verdict()).isEqualTo(Verification.Verdict.FAILED);
        }
    }

    @Test
    void aBlockCannotClaimABillionTurns() throws IOException {
        forgery.part(ChunkKind.BLOCK, 0).lastTurn = 999_999_999;

        assertThatExceptionOfType(DamagedReplayException.class)
                .isThrownBy(() -> readAll(forgery.writeTo(folder.resolve("forged"))));
    }

    @Test
    void anUnknownEventTypeIsRefusedAsSuch() throws IOException {
        forgery.part(ChunkKind.BLOCK, 0).edit(file -> file.getBlocksBuilder(0).setOrder(0, SharkBlock.run(8, 1, true)));

        assertThatExceptionOfType(UnsupportedReplayException.class)
                .isThrownBy(() -> readAll(forgery.writeTo(folder.resolve("forged"))))
                .withMessageContaining("unknown event type (8)");
    }

    @Test
    void rulesThatNoSolverCanPlayFailVerification() throws IOException {
        forgery.part(ChunkKind.HEADER, 0).edit(file -> file.getScenarioBuilder().setRules(1, 24));
        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            assertThat(new Verifier(replay).verify(CATALOG).failures())
                    .anyMatch(failure -> failure.reason().contains("no valid board"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Adult", "19237", ""})
    void aGameIsKnownOnlyByItsExactId(String game) throws IOException {
        forgery.part(ChunkKind.HEADER, 0).edit(file -> file.getHeaderBuilder().setGame(game));
        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            assertThat(new Verifier(replay).verify(CATALOG).passed())
                    .contains(Verification.Check.CHECKSUMS)
                    .doesNotContain(Verification.Check.FRESH_RUN);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 100_000, 64 << 20, (64 << 20) + 1, HUGE})
    void aFrameThatInflatesToAGigabyteIsRefusedWhateverItsLabelSays(int claimedLength) throws IOException {
        var frame = new ByteArrayOutputStream();
        try (var zstd = new ZstdOutputStream(frame, 1)) {
            byte[] megabyte = new byte[1 << 20];
            for (int i = 0; i < 1024; i++) {
                zstd.write(megabyte);
            }
        }
        byte[] start = Arrays.copyOf(Files.readAllBytes(original), (int)
                forgery.parts.get(0).original.end());
        ByteBuffer file = ByteBuffer.allocate(start.length + 36 + frame.size())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(start);
        file.putInt(0x184D2A5B)
                .putInt(28)
                .putInt(ChunkKind.BLOCK)
                .putInt(0)
                .putInt(0)
                .putInt(frame.size())
                .putInt(claimedLength);
        file.putInt(checksum(ByteBuffer.wrap(frame.toByteArray())))
                .putInt(checksum(file.slice(start.length, 32)))
                .put(frame.toByteArray());
        byte[] bytes = new byte[file.capacity()];
        file.get(0, bytes);

        assertThatExceptionOfType(DamagedReplayException.class)
                .isThrownBy(() -> readAll(Files.write(folder.resolve("bomb"), bytes)))
                .withMessageMatching(".*(impossible length|does not inflate).*");
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }

    private static void readAll(Path file) throws IOException {
        try (Replay replay = Replay.open(file)) {
            replay.cursor().finish();
        }
    }
}
