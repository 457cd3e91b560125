package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Named.named;

import com.google.protobuf.Message;
import com.google.protobuf.UnknownFieldSet;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.proto.file.OtherColumns;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.replay.ForgedFileTest.Edit;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What format version 2 adds: which runs need it, the fields that a reader may skip, and absurd values in its own. */
class VersionTwoTest {
    private static final int HUGE = Integer.MAX_VALUE;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "baby/tie, 1",
        "adult/six-sharks, 1",
        "fishing/no-sharks, 2",
        "fishing/three-meet, 2",
        "teen/long-line, 2"
    })
    void aFileHasTheOldestVersionThatHoldsIt(String sample, int version) throws IOException {
        assertThat(forgeryOf(sample).version).isEqualTo(version);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void anEventOfAnyTypeIsRecordedWhateverTheShapeOfTheBoard(int rows) throws IOException {
        Scenario board = new Scenario("baby", Board.builder(rows, 3, 0).build());
        Simulation run = Runs.scripted(board, List.of(sink -> sink.scored(7)), Outcome.finished(1));

        try (Replay replay = Replay.open(Runs.record(run, folder.resolve("run")))) {
            assertThat(replay.worldAt(0).score()).isEqualTo(7);
        }
    }

    @Test
    void optionalFieldsOfALaterVersionAreSkippedInEveryRecord() throws IOException {
        Forgery forgery = forgeryOf("teen/long-line");
        for (Forgery.Part part : forgery.parts) {
            part.edit(file -> addEverywhere(file, 100));
        }

        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("later")))) {
            assertThat(new Verifier(replay).verify(CATALOG).passed())
                    .contains(Verification.Check.CHECKSUMS, Verification.Check.SNAPSHOTS, Verification.Check.FRESH_RUN);
            assertThat(replay.worldAt(replay.lastTurn()).score()).isEqualTo(Samples.answer("teen/long-line"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {ChunkKind.HEADER, ChunkKind.BLOCK, ChunkKind.END})
    void aNeededFieldOfALaterVersionIsRefusedAsSuch(int kind) throws IOException {
        Forgery forgery = forgeryOf("teen/long-line");
        forgery.part(kind, 0).edit(file -> addEverywhere(file, 99));

        assertThatExceptionOfType(UnsupportedReplayException.class)
                .isThrownBy(() -> readAll(forgery))
                .withMessageContaining("unknown field (99)");
    }

    @Test
    void anEventTypeOfALaterVersionIsRefusedAsSuch() throws IOException {
        Forgery forgery = forgeryOf("teen/long-line");
        forgery.part(ChunkKind.BLOCK, 0).edit(file -> other(file).setType(0, 40));

        assertThatExceptionOfType(UnsupportedReplayException.class)
                .isThrownBy(() -> readAll(forgery))
                .withMessageContaining("unknown event type (40)");
    }

    static Stream<Named<Edit>> absurdities() {
        return Stream.of(
                named(
                        "rows",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setRows(HUGE))),
                named(
                        "too few rows",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setRows(3))),
                named(
                        "fish count",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setFishCount(HUGE))),
                named(
                        "fish cell",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setFishCell(0, 16))),
                named(
                        "fish facing",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().setFishFacing(0, 9))),
                named(
                        "speeds that it has not",
                        new Edit(
                                ChunkKind.HEADER,
                                file -> file.getScenarioBuilder().addSharkSpeed(1))),
                named(
                        "a type with a table of its own",
                        new Edit(ChunkKind.BLOCK, file -> other(file).setType(0, 1))),
                named(
                        "fish number",
                        new Edit(ChunkKind.BLOCK, file -> other(file).setFirst(0, 17))),
                named("facing", new Edit(ChunkKind.BLOCK, file -> other(file).setFacing(1, 9))),
                named(
                        "column",
                        new Edit(
                                ChunkKind.BLOCK,
                                file -> other(file)
                                        .setType(0, EventType.ANGLER_MOVED.code())
                                        .setFirst(0, 4))));
    }

    @ParameterizedTest
    @MethodSource("absurdities")
    void anAbsurdValueIsDamage(Edit edit) throws IOException {
        Forgery forgery = forgeryOf("teen/long-line");
        forgery.part(edit.kind(), 0).edit(edit.change());

        assertThatExceptionOfType(DamagedReplayException.class).isThrownBy(() -> readAll(forgery));
    }

    static Stream<Named<Consumer<ReplayFile.Builder>>> wrongSnapshots() {
        return Stream.of(
                named("score", file -> file.getSnapshotsBuilder(0).setScore(1000)),
                named("angler", file -> file.getSnapshotsBuilder(0).setAngler(HUGE)),
                named("fish cell", file -> file.getSnapshotsBuilder(0).setFishCell(0, 99)));
    }

    @ParameterizedTest
    @MethodSource("wrongSnapshots")
    void aWrongSnapshotFailsVerification(Consumer<ReplayFile.Builder> change) throws IOException {
        Forgery forgery = forgeryOf("teen/long-line");
        forgery.part(ChunkKind.SNAPSHOT, 0).edit(change);

        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            assertThat(new Verifier(replay).verify(CATALOG).failures())
                    .map(Verification.Failure::check)
                    .contains(Verification.Check.SNAPSHOTS);
        }
    }

    private static OtherColumns.Builder other(ReplayFile.Builder file) {
        return file.getBlocksBuilder(0).getOtherBuilder();
    }

    /** In each record of the chunk, and not beside them. */
    private static void addEverywhere(ReplayFile.Builder file, int field) {
        UnknownFieldSet more = UnknownFieldSet.newBuilder()
                .addField(
                        field,
                        UnknownFieldSet.Field.newBuilder()
                                .addVarint(7)
                                .addFixed64(7)
                                .build())
                .build();
        List<Message.Builder> records = new ArrayList<>(file.getBlocksBuilderList());
        records.addAll(file.getSnapshotsBuilderList());
        if (file.hasHeader()) {
            records.addAll(List.of(file.getHeaderBuilder(), file.getScenarioBuilder()));
        }
        if (file.hasEnd()) {
            records.add(file.getEndBuilder());
        }
        records.forEach(record -> record.setUnknownFields(more));
    }

    private Forgery forgeryOf(String sample) throws IOException {
        return new Forgery(Runs.record(Runs.reference(sample), folder.resolve("original")));
    }

    private void readAll(Forgery forgery) throws IOException {
        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            replay.cursor().finish();
        }
    }
}
