package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the commands treat files: what they refuse to overwrite, and what they make of broken ones. */
class FilesTest {
    private static final String SAMPLE = "adult/six-sharks";

    @TempDir
    Path folder;

    private Path replay;
    private byte[] whole;

    @BeforeEach
    void recordAChunkATurn() throws IOException {
        replay = Shark.record(SAMPLE, folder.resolve("상어 1.replay"), "--pace", "0ms");
        whole = Files.readAllBytes(replay);
    }

    @Test
    void recordOverwritesOnlyWithForce() {
        Shark.Result refused = Shark.run("record", Samples.path("baby/tie"), "-o", replay);
        assertThat(refused).isEqualTo(new Shark.Result(2, "", replay + ": this file exists; --force overwrites it\n"));
        assertThat(replay).hasBinaryContent(whole);

        Shark.record("baby/tie", replay, "--force");
        assertThat(Shark.run("verify", replay).out()).contains("22 turns");
    }

    @Test
    void forceKeepsTheOldFileUntilTheNewInputAndOptionsAreAccepted() {
        assertThat(Shark.runWithInput("2\n9 7\n0 0\n", "record", "-", "-o", replay, "--force")
                        .exitCode())
                .isEqualTo(2);
        assertThat(Shark.run("record", Samples.path(SAMPLE), "-o", replay, "--force", "--solver", "nobody")
                        .err())
                .contains("its solvers are reference, ");
        assertThat(replay).hasBinaryContent(whole);
    }

    @Test
    void noCommandWritesOverItsInputUnderAnyName() throws IOException {
        Path board = Files.copy(Samples.path(SAMPLE), folder.resolve("board.in"));

        assertThat(Shark.run("record", board, "-o", Files.createLink(folder.resolve("link"), board), "--force")
                        .exitCode())
                .isEqualTo(2);
        assertThat(Shark.run("recover", replay, "-o", folder.resolve(".").resolve(replay.getFileName()), "--force")
                        .exitCode())
                .isEqualTo(2);
        assertThat(board).hasContent(Samples.text(SAMPLE));
        assertThat(replay).hasBinaryContent(whole);
    }

    @Test
    void recordAsksWhichOfSeveralCases() {
        String two = Samples.text("baby/tie") + Samples.text("baby/walled-off");
        Path output = folder.resolve("case.replay");

        assertThat(Shark.runWithInput(two, "record", "-", "-o", output).err())
                .startsWith("<stdin>:7:")
                .contains("--case");
        assertThat(output).doesNotExist();
        assertThat(Shark.runWithInput(two, "record", "-", "-o", output, "--case", 2, "--json")
                        .json()
                        .get("answer")
                        .asInt())
                .isEqualTo(7);
    }

    @Test
    void aTornFileOpensWithAWarningAndRecovers() throws IOException {
        String truth = Shark.run("events", replay).out();
        Files.write(replay, Arrays.copyOf(whole, whole.length / 2));
        Path saved = folder.resolve("saved.replay");

        Shark.Result info = Shark.run("info", replay, "--json");
        int turns = info.json().get("turns").asInt();
        assertThat(info.json().get("ending").asText()).isEqualTo("TORN");
        assertThat(info.err()).contains("last good turn is " + turns, "shark recover");
        assertThat(Shark.run("verify", replay).exitCode()).isEqualTo(1);
        assertThat(Shark.run("events", replay, "--follow", "--idle", "20ms")).isEqualTo(Shark.run("events", replay));

        assertThat(Shark.run("recover", replay, "-o", saved, "--json").json().get("events"))
                .isEqualTo(info.json().get("events"));
        assertThat(Shark.run("verify", saved).out()).contains("up to turn " + turns);
        assertThat(truth).startsWith(Shark.run("events", saved).out() + "turn " + (turns + 1));
    }

    @Test
    void aDamagedFileGivesItsGoodTurnsAndNoLaterOnes() throws IOException {
        String truth = Shark.run("events", replay).out();
        whole[whole.length / 2] ^= 1;
        Files.write(replay, whole);

        Shark.Result events = Shark.run("events", replay);
        assertThat(events.exitCode()).isEqualTo(2);
        assertThat(events.err()).containsPattern("damaged at byte [0-9]+.*last good turn is [0-9]+");
        assertThat(truth).startsWith(events.out()).isNotEqualTo(events.out());
        assertThat(Shark.run("inspect", replay, "--turn", 3))
                .matches(result -> result.exitCode() == 0 && result.err().startsWith("warning:"));
        assertThat(Shark.run("inspect", replay, "--turn", 40).exitCode()).isEqualTo(2);
        assertThat(Shark.run("info", replay).exitCode()).isEqualTo(2);
        assertThat(Shark.run("verify", replay).exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"info", "inspect", "events", "verify"})
    void aFileThatIsNoReplayIsNamed(String command) {
        assertThat(Shark.run(command, Samples.path(SAMPLE)).err())
                .startsWith(Samples.path(SAMPLE) + ": this is not a replay");
        assertThat(Shark.run(command, "nothing.replay"))
                .isEqualTo(new Shark.Result(2, "", "nothing.replay: no such file or folder\n"));
        assertThat(Shark.run(command, Samples.path(SAMPLE).getParent()).exitCode())
                .isEqualTo(2);
    }

    @Test
    void replaysOfDifferentBoardsAreNotCompared() {
        Shark.Result result = Shark.run("diff", replay, Shark.record("baby/tie", folder.resolve("other")));

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("different boards");
    }

    @Test
    void protobufOutputParsesAsTypedEvents() throws IOException {
        var out = new ByteArrayOutputStream();
        Shark.runOn(
                new Terminal(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), Shark.PIPE),
                "events",
                replay,
                "--protobuf");

        InputStream messages = new ByteArrayInputStream(out.toByteArray());
        try (Replay truth = Replay.open(replay)) {
            for (int turn = 0; turn <= truth.lastTurn(); turn++) {
                for (Event event : truth.eventsAt(turn)) {
                    assertThat(Event.parseDelimitedFrom(messages)).isEqualTo(event);
                }
            }
        }
        assertThat(messages).isEmpty();
    }
}
