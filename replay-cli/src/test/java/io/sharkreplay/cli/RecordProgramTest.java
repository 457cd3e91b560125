package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordProgramTest {
    @TempDir
    Path folder;

    @Test
    void aProgramIsComparedWithTheReferenceAndWithAnotherVersionOfItself() throws IOException {
        Path reference = Shark.record("baby/tie", folder.resolve("reference.replay"));
        Path right = record("right", "clock += distance", Solutions.BABY_TRACE);
        Path wrong = record("wrong", "clock += distance", Solutions.BABY_TRACE, "min(edible)", "max(edible)");

        assertThat(Shark.run("diff", reference, right).exitCode()).isZero();
        assertThat(Shark.run("diff", reference, wrong, "--json")
                        .json()
                        .get("firstTurn")
                        .asInt())
                .isEqualTo(2);
        assertThat(Shark.run("diff", right, wrong, "--json")
                        .json()
                        .get("firstTurn")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void eachSignIsExplainedOnceWhenATraceShowsOnlySomeLayers() throws IOException {
        Tools.require("python3", "python");
        Path board = Files.writeString(folder.resolve("sand.in"), "3\n0 0 0\n5 0 0\n0 0 0\n");
        Path program = Files.writeString(folder.resolve("grid.py"), "print('@', [1] * 9)\nprint(0)\n");
        Path right = folder.resolve("right.replay");
        Path own = folder.resolve("own.replay");
        Shark.run("record", board, "--game", "tornado", "-o", right);
        Shark.run("record", board, "--game", "tornado", "-o", own, "--program", program);

        assertThat(Shark.run("diff", right, own).out().lines())
                .containsOnlyOnce("@     tornado", "n     sand on the cell");
    }

    @Test
    void aCrashKeepsTheTurnsBeforeIt() throws IOException {
        Path program = program("crash", "clock += distance", Solutions.BABY_TRACE + "\n        1 / 0");
        Path replay = folder.resolve("crash.replay");

        Shark.Result result =
                Shark.run("record", Samples.path("baby/tie"), "--program", program, "-o", replay, "--json");

        assertThat(result.err()).contains("ZeroDivisionError");
        assertThat(result.json().get("ending").asText()).isEqualTo("STOPPED");
        assertThat(result.json().get("turns").asInt()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            clock += 1 / 0                         | could not be read
            clock += distance; print('@', clock)   | my.py (stdout):1: this @ line has 1 number
            clock += (                             | does not compile
            """)
    void withoutAReadableTraceNothingIsWritten(String line, String reason) throws IOException {
        Path replay = folder.resolve("none.replay");

        Shark.Result result = Shark.run(
                "record",
                Samples.path("baby/tie"),
                "--program",
                program("my", "clock += distance", line),
                "-o",
                replay);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(reason);
        assertThat(replay).doesNotExist();
    }

    @Test
    void theProgramIsNeverOverwritten() throws IOException {
        Path program = program("my");

        Shark.Result result =
                Shark.run("record", Samples.path("baby/tie"), "--program", program, "-o", program, "--force");

        assertThat(result.err()).contains("never overwritten");
        assertThat(program).hasSameTextualContentAs(Solutions.sample("baby_right.py"));
    }

    private Path program(String name, String... edits) throws IOException {
        return Solutions.edited("baby_right.py", folder.resolve(name + ".py"), edits);
    }

    private Path record(String name, String... edits) throws IOException {
        return Shark.record("baby/tie", folder.resolve(name + ".replay"), "--program", program(name, edits));
    }
}
