package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Named.named;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.codec.SharkBlock;
import io.sharkreplay.internal.codec.StateDigest;
import io.sharkreplay.proto.file.EventStream;
import io.sharkreplay.proto.file.LayerEvents;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.replay.ForgedFileTest.Edit;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.Texts;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What format version 3 adds: layered runs, their schemas, answers of several numbers, and absurd values in all of these. */
class VersionThreeTest {
    private static final int HUGE = Integer.MAX_VALUE;
    private static final int TURNS = 30;

    @TempDir
    Path folder;

    @Test
    void everyEventComesBackExactlyFromAnyTurnOn() throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            Path file = Runs.record(Pond.run(seed, TURNS), folder.resolve("run"));
            try (Replay replay = Replay.open(file)) {
                Simulation live = Pond.run(seed, TURNS);
                for (int turn = 0; turn <= TURNS; turn++) {
                    assertThat(live.nextTurn()).hasValue(replay.eventsAt(turn));
                    assertThat(replay.worldAt(turn).state().layers())
                            .isDeepEqualTo(live.world().state().layers());
                }
                assertThat(replay.header()).isEqualTo(live.header());
                assertThat(replay.outcome()).isEqualTo(live.finish());
                assertThat(verify(replay).verdict()).isEqualTo(Verification.Verdict.VERIFIED);
            }
            for (Forgery.Part part : new Forgery(file).parts) {
                assertThat(ReplayFile.parseFrom(part.payload).toByteArray())
                        .as("as the generated classes write it")
                        .isEqualTo(part.payload);
            }
        }
    }

    @Test
    void aFileShowsItsLooksAndWordsWithoutItsGame() throws IOException {
        assertThat(forgery().version).isEqualTo(3);
        try (Replay replay = Replay.open(folder.resolve("original"))) {
            Schema schema = replay.header().layers();

            assertThat(schema.layers())
                    .map(Layer::look)
                    .isEqualTo(Pond.SCHEMA.layers().stream().map(Layer::look).toList());
            assertThat(schema.texts().in(Locale.ENGLISH))
                    .isEqualTo(Map.of("title", "Pond", "layer.depth", "depth of water", "phase.hop", "hop"));
            assertThat(schema.texts().in(Locale.KOREAN))
                    .isEqualTo(Map.of("title", "Pond", "layer.depth", "수심", "phase.hop", "hop"));
            assertThat(new Verifier(replay).verify(CATALOG).verdict()).isEqualTo(Verification.Verdict.SOLVER_MISSING);
        }
    }

    @Test
    void hiddenLayersAreKept() throws IOException {
        Forgery forgery = forgery();
        forgery.part(ChunkKind.HEADER, 0)
                .edit(file -> file.getHeaderBuilder().addHidden("croaks").addHidden("frogs.age"));

        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("hidden")))) {
            replay.recoverTo(folder.resolve("copy"), Recorder.IfExists.FAIL);
        }
        try (Replay copy = Replay.open(folder.resolve("copy"))) {
            assertThat(copy.header().hidden()).containsOnly("croaks", "frogs.age");
        }
    }

    @Test
    void aTextFromAFileCannotCommandTheTerminal() throws IOException {
        Forgery forgery = forgery();
        forgery.part(ChunkKind.HEADER, 0)
                .edit(file -> schema(file).getTextsBuilder(2).setEnglish("a\u001b[2Jb"));

        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            assertThat(replay.header().layers().text("title")).hasValue("a [2Jb");
        }
    }

    @Test
    void aTextPastTheLimitIsRefusedBeforeTheFileIsMade() {
        Schema wordy =
                new Schema(List.of(Pond.CROAKS), List.of(), Texts.of(Map.of(), Map.of("title", "못".repeat(1334))));
        Scenario board = new Scenario("pond", Board.layered(1, 1, wordy, new int[][] {{0}}), 0, 0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Runs.record(new Simulation(Pond.GAME, Pond.solver(), board), folder.resolve("run")))
                .withMessageContainingAll("title", "4000 bytes");
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void theDigestIgnoresTheIdsOfAnonymousPiecesOnly() {
        assertThat(digestWith(Pond.FROGS, 5, 1, 1)).isEqualTo(digestWith(Pond.FROGS, 9, 1, 1));
        assertThat(digestWith(Pond.FROGS, 5, 1, 1)).isNotEqualTo(digestWith(Pond.FROGS, 5, 2, 1));
        assertThat(digestWith(Pond.BOATS, 5)).isNotEqualTo(digestWith(Pond.BOATS, 9));
    }

    private static int digestWith(Pieces layer, int id, long... attributes) {
        World world = new World(Pond.board(1, 1).board());
        new LayerWriter(world, world).putNumbered(layer, id, 0, attributes);
        return StateDigest.of(world);
    }

    static Stream<Named<Consumer<EventSink>>> unrecordableTurns() {
        return Stream.of(
                named("an event of a shark game", sink -> sink.scored(1)), named("a turn without end", sink -> {
                    while (true) {
                        sink.phaseBegan(0);
                    }
                }));
    }

    @ParameterizedTest
    @MethodSource("unrecordableTurns")
    void aTurnThatNoFileCanHoldIsTheSolversFaultAndLeavesTheTurnsBeforeIt(Consumer<EventSink> turn) throws IOException {
        List<Consumer<EventSink>> script = Runs.script(Pond.run(1, TURNS));
        script.set(3, script.get(3).andThen(turn));
        Simulation run = Runs.scripted(Pond.GAME, Pond.board(1, TURNS), script, Outcome.NO_END);

        assertThatExceptionOfType(SolverException.class).isThrownBy(() -> Recorder.record(run, folder.resolve("run")));
        try (Replay replay = Replay.open(folder.resolve("run"))) {
            assertThat(Differ.compare(replay.cursor(), Pond.run(1, TURNS)))
                    .hasToString("DIFFERENT: A_STOPS_EARLIER at turn 3");
        }
    }

    static Stream<Named<Edit>> absurdities() {
        return Stream.of(
                header(
                        "grid length",
                        file -> file.getScenarioBuilder().getLayersBuilder(0).setLength(HUGE)),
                header(
                        "short grid",
                        file -> file.getScenarioBuilder().getLayersBuilder(0).clear()),
                header(
                        "piece rows",
                        file -> file.getScenarioBuilder().getLayersBuilder(1).setLength(HUGE)),
                header(
                        "piece cell",
                        file -> file.getScenarioBuilder().getLayersBuilder(1).setValues(0, 16)),
                header("missing values", file -> file.getScenarioBuilder().removeLayers(3)),
                header(
                        "values without a schema",
                        file -> file.getScenarioBuilder().clearSchema()),
                header("sharks beside layers", file -> file.getScenarioBuilder().setSharkCount(1)),
                header("name", file -> schema(file).getLayersBuilder(0).setName("<b>")),
                header("name twice", file -> schema(file).getLayersBuilder(0).setName("frogs")),
                header("hue", file -> schema(file).getLayersBuilder(0).setHue(-1)),
                header(
                        "attributes",
                        file -> schema(file).getLayersBuilder(1).addAllAttributes(Collections.nCopies(9, "a"))),
                header("phases", file -> schema(file).addAllPhases(Collections.nCopies(200_000, ""))),
                header("text", file -> schema(file).getTextsBuilder(0).setEnglish("x".repeat(4001))),
                header("hidden layer", file -> file.getHeaderBuilder().addHidden("nothing")),
                header("kept turns", file -> file.getHeaderBuilder().setKeptTurns(-1)),
                header("too many grid cells", file -> {
                    file.getScenarioBuilder().setSize(2048).setRows(2048);
                    for (int i = 0; i < 12; i++) {
                        schema(file)
                                .addLayers(schema(file).getLayers(0).toBuilder().setName("grid" + i));
                        file.getScenarioBuilder().addLayersBuilder().setLength(2048 * 2048);
                    }
                }),
                block("stream number", file -> events(file).setOrder(0, 99)),
                block("negative stream number", file -> events(file).setOrder(0, -1)),
                block(
                        "turns",
                        file -> events(file)
                                .addAllOrder(Collections.nCopies(99, 0))
                                .addOrder(1)),
                block("events", file -> events(file).addAllOrder(Collections.nCopies(1_010_000, 1))),
                block(
                        "shark events",
                        file -> file.getBlocksBuilder(0).addOrder(SharkBlock.run(SharkBlock.MOVED, 1, true))),
                block("phase", file -> stream(file, EventType.PHASE_BEGAN).setSubject(2)),
                block("layer", file -> stream(file, EventType.PIECE_MOVED).setSubject(HUGE)),
                block(
                        "kind of layer",
                        file -> stream(file, EventType.PIECE_MOVED).setSubject(0)),
                block("type", file -> stream(file, EventType.PIECE_MOVED).setTypeValue(EventType.MOVED.code())),
                block(
                        "attribute",
                        file -> stream(file, EventType.PIECE_MOVED)
                                .setTypeValue(EventType.PIECE_CHANGED.code())
                                .setAttribute(2)),
                block("piece", file -> stream(file, EventType.PIECE_MOVED).setPiece(0, HUGE)),
                block("new piece", file -> stream(file, EventType.PIECE_PUT).setPiece(0, HUGE)),
                block(
                        "cell",
                        file -> stream(file, EventType.PIECE_PUT).clearCell().addCell(15)),
                block(
                        "facing",
                        file -> stream(file, EventType.PIECE_MOVED)
                                .clearFacing()
                                .addFacing(9)),
                block(
                        "long column",
                        file -> stream(file, EventType.PIECE_PUT).addAllValue(Collections.nCopies(9999, 1))),
                named(
                        "answers",
                        new Edit(
                                ChunkKind.END,
                                file -> file.getEndBuilder().addAllFurtherAnswers(Collections.nCopies(100, 1L)))));
    }

    @ParameterizedTest
    @MethodSource("absurdities")
    void anAbsurdValueIsDamage(Edit edit) throws IOException {
        Forgery forgery = forgery();
        forgery.part(edit.kind(), edit.kind() == ChunkKind.BLOCK ? 1 : 0).edit(edit.change());

        assertThatExceptionOfType(DamagedReplayException.class).isThrownBy(() -> {
            try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
                replay.cursor().finish();
            }
        });
    }

    @Test
    void aFormOfALaterVersionIsRefusedAsSuch() throws IOException {
        Forgery forgery = forgery();
        forgery.part(ChunkKind.HEADER, 0)
                .edit(file -> schema(file).getLayersBuilder(0).setFormValue(40));

        assertThatExceptionOfType(UnsupportedReplayException.class)
                .isThrownBy(() -> Replay.open(forgery.writeTo(folder.resolve("later"))))
                .withMessageContaining("unknown code (40)");
    }

    static Stream<Named<Consumer<ReplayFile.Builder>>> wrongSnapshots() {
        return Stream.of(
                named(
                        "cell",
                        file -> file.getSnapshotsBuilder(0).getLayersBuilder(0).setValues(0, 12345)),
                named(
                        "length",
                        file -> file.getSnapshotsBuilder(0).getLayersBuilder(1).setLength(HUGE)),
                named(
                        "short grid",
                        file -> file.getSnapshotsBuilder(0).getLayersBuilder(0).clear()),
                named("no layers", file -> file.getSnapshotsBuilder(0).clearLayers()));
    }

    @ParameterizedTest
    @MethodSource("wrongSnapshots")
    void aWrongSnapshotFailsVerification(Consumer<ReplayFile.Builder> change) throws IOException {
        Forgery forgery = forgery();
        forgery.part(ChunkKind.SNAPSHOT, 0).edit(change);

        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            assertThat(verify(replay).failures())
                    .map(Verification.Failure::check)
                    .contains(Verification.Check.SNAPSHOTS);
        }
    }

    private static Verification verify(Replay replay) throws IOException {
        return new Verifier(replay).verify(Pond.GAME, Pond.solver());
    }

    private Forgery forgery() throws IOException {
        return new Forgery(
                Runs.record(Pond.run(1, TURNS), folder.resolve("original"), new Recorder.Spacing(60, 60, 0)));
    }

    private static Named<Edit> header(String name, Consumer<ReplayFile.Builder> change) {
        return named(name, new Edit(ChunkKind.HEADER, change));
    }

    private static Named<Edit> block(String name, Consumer<ReplayFile.Builder> change) {
        return named(name, new Edit(ChunkKind.BLOCK, change));
    }

    private static io.sharkreplay.proto.file.Schema.Builder schema(ReplayFile.Builder file) {
        return file.getScenarioBuilder().getSchemaBuilder();
    }

    private static LayerEvents.Builder events(ReplayFile.Builder file) {
        return file.getBlocksBuilder(0).getLayersBuilder();
    }

    private static EventStream.Builder stream(ReplayFile.Builder file, EventType type) {
        return events(file).getStreamsBuilderList().stream()
                .filter(stream -> stream.getTypeValue() == type.code())
                .findFirst()
                .orElseThrow();
    }
}
