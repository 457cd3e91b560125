package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: the launcher, signals, locks, pipes and a full disk. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell and its signals")
class ProcessIT {
    private static final String ENDLESS =
            "\"$SHARK\" record \"$SAMPLES/adult/never-ends.in\" -o live.replay --force --max-turns 1000000000";

    private Shell shell;
    private Path live;
    private Shell.Running writer;

    @BeforeEach
    void enter(@TempDir Path folder) {
        shell = new Shell(folder);
        live = folder.resolve("live.replay");
    }

    @AfterEach
    void endTheWriter() {
        if (writer != null) {
            writer.process().destroyForcibly();
        }
    }

    @Test
    void theLauncherWorksThroughASymlinkInAnAsciiLocaleOnAHangulPath() throws IOException {
        Shark.Result result = shell.run(
                "mkdir '상 어' && cp \"$SAMPLES/baby/tie.in\" '상 어/입력.txt' && ln -s \"$SHARK\" link && cd '상 어' && ln -s ../link again && LC_ALL=C ./again solve 입력.txt");

        assertThat(result).isEqualTo(new Shark.Result(0, "22\n", ""));
    }

    @Test
    void aKoreanLocaleGivesKoreanEvenIfItIsNotInstalled() throws IOException {
        assertThat(shell.run("unset SHARK_LANG LC_ALL LC_MESSAGES; LANG=ko_KR.UTF-8 \"$SHARK\" solvers")
                        .out())
                .contains("물고기");
    }

    /** The JVM treats SIGTERM as it does Ctrl-C, which a process that was started in the background ignores. */
    @Test
    void aRequestToStopClosesTheFileProperly() throws IOException {
        startWriter();
        writer.process().destroy();

        assertThat(writer.result().out()).contains("stopped early");
        assertThat(info().get("ending").asText()).isEqualTo("STOPPED");
        assertThat(Shark.run("verify", live).exitCode()).isZero();
    }

    @Test
    void aKilledWriterLeavesEveryFlushedTurn() throws IOException {
        int seen = startWriter();
        writer.process().destroyForcibly();
        writer.result();

        assertThat(info().get("ending").asText()).isEqualTo("TORN");
        assertThat(info().get("turns").asInt()).isGreaterThanOrEqualTo(seen);
    }

    @Test
    void aSecondWriterIsRefusedEvenWithForce() throws IOException {
        int seen = startWriter();

        assertThat(shell.run(ENDLESS))
                .isEqualTo(new Shark.Result(2, "", "live.replay: another recording is writing to this file\n"));
        assertThat(info().get("turns").asInt()).isGreaterThanOrEqualTo(seen);
    }

    /** A limit on the size of files stands in for the disk. */
    @Test
    void aFullDiskGivesAnErrorAndAReadablePrefix() throws IOException {
        Shark.Result result = shell.run("\"$SHARK\" --version >/dev/null; ulimit -f 4000; " + ENDLESS + " --pace 0ms");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).startsWith("live.replay: cannot write (").hasLineCount(1);
        assertThat(info().get("turns").asInt()).isGreaterThan(1000);
    }

    @Test
    void aClosedPipeEndsQuietly() throws IOException {
        Shark.record("adult/never-ends", live, "--max-turns", 20_000);

        assertThat(shell.run("\"$SHARK\" events live.replay | head -n 1"))
                .isEqualTo(new Shark.Result(0, "turn 0: shark 1 lays a smell at (0,1) for 2 turns\n", ""));
    }

    private int startWriter() throws IOException {
        writer = shell.start("exec " + ENDLESS + " --pace 2ms");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Shark.run("inspect", live, "--turn", 5).exitCode() == 0);
        return info().get("turns").asInt();
    }

    private JsonNode info() {
        return Shark.run("info", live, "--json").json();
    }

    /** A dynamic archive once kept some of its methods interpreted for ever, and made verify several times slower. */
    @Test
    void theClassArchiveKeepsNoHotMethodFromBeingCompiled() throws IOException {
        // A copy, since JDK 17 archives nothing of a jar with a space or Hangul in its path, as a checkout may have.
        shell.run("mkdir lib && cp \"$SHARK\" . && cp \"${SHARK%/*}/replay-cli/target/shark.jar\" lib");

        String log = shell.run("XDG_CACHE_HOME=$PWD SHARK_JAVA_OPTS='-Xbatch -XX:+PrintCompilation -Xlog:class+load'"
                        + " ./shark record \"$SAMPLES/adult/never-ends.in\" --max-turns 300000 -o live.replay")
                .out();

        assertThat(log)
                .contains("SharkEncoder source: shared objects file")
                .contains(
                        "Simulation::playTurn",
                        "SharkEncoder::smellLaid",
                        "SmellQueue::lay",
                        "World::moved",
                        "Column::pack");
    }
}
