package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game in samples/library, used as docs/library.md says. It has nothing but the public API. */
class SampleGameTest {
    private static final Path WRONG = Samples.ROOT.resolve("samples/library/greedy_wrong.py");

    private static Path jar;

    @TempDir
    Path folder;

    @BeforeAll
    static void build(@TempDir Path classes) throws IOException {
        jar = Jars.library(classes);
    }

    @Test
    void itsRunsAreToldInItsOwnWordsAndOpenWithoutIt() {
        Path replay = folder.resolve("run.replay");
        Shark.runWithInput("2 3\n1 2 2\n2 9 4\n", "record", "-", "-o", replay, "--solver-path", jar);

        assertThat(Shark.run("events", replay, "--solver-path", jar).out())
                .contains("turn 2: the shark gulps down 9 at (1,1)");
        assertThat(Shark.run("events", replay).out()).contains("turn 2: shark 1 eats a fish of size 9 at (1,1)");
        JsonNode last = Shark.run("inspect", replay, "--json").json();
        assertThat(Stream.of("rows", "columns", "score")
                        .map(name -> last.get(name).asInt()))
                .containsExactly(2, 3, 16);
        assertThat(Shark.run("verify", replay, "--solver-path", jar).exitCode()).isZero();
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"", "print('@', 1, 2, 3)\n"})
    void aProgramGetsASmallBoardAndACauseAlsoIfItPrintsTraceLines(String firstLine) throws IOException {
        Tools.require("python3");
        Path program = Files.writeString(folder.resolve("mine.py"), firstLine + Files.readString(WRONG));

        Shark.Result result = Shark.run(
                "check",
                "greedy",
                program,
                "--solver-path",
                jar,
                "--seed",
                1,
                "--cases",
                100,
                "--out",
                folder.resolve("out"),
                "--json");

        assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
        JsonNode failure = result.json().at("/failures/0");
        assertThat(failure.get("cause").asText()).isEqualTo("down-on-a-tie");
        assertThat(Files.readString(Path.of(failure.get("input").asText())).lines())
                .hasSizeLessThanOrEqualTo(4);
    }
}
