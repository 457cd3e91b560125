package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Golden;
import io.sharkreplay.testing.Samples;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each command shows, whole. {@link ReleasedCommandsTest} holds what must not change. */
class ReportsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void record() throws IOException {
        Shark.record("baby/tie", folder.resolve("tie.replay"));
        Shark.record("baby/tie", folder.resolve("routes.replay"), "--solver", "per-fish");
        Shark.record("baby/tie", folder.resolve("first.replay"), "--solver", "first-found");
        Shark.record("baby/walled-off", folder.resolve("wall.replay"));
        Shark.record("baby/walled-off", folder.resolve("jump.replay"), "--solver", "unreachable-fish");
        Shark.record("adult/three-in-one-cell", folder.resolve("three.replay"));
        Shark.record("adult/three-in-one-cell", folder.resolve("behind.replay"), "--solver", "smell-behind");
        Shark.record("adult/three-in-one-cell", folder.resolve("count.replay"), "--solver", "triple-count");
        Shark.record("fishing/three-meet", folder.resolve("shore.replay"));
        Shark.record("fishing/three-meet", folder.resolve("keeps.replay"), "--solver", "first-stays");
        Shark.record("fishing/no-sharks", folder.resolve("empty.replay"));
        Shark.record("teen/seven-turns", folder.resolve("pond.replay"));
        Shark.record("teen/seven-turns", folder.resolve("forgets.replay"), "--solver", "forgets-turn");
        Shark.record("fireball/three-meet", folder.resolve("balls.replay"));
        Shark.record("fireball/three-meet", folder.resolve("once.replay"), "--solver", "scatters-at-once");
        Shark.record("rain/shower", folder.resolve("rain.replay"));
        Shark.record("rain/shower", folder.resolve("wraps.replay"), "--solver", "diagonals-wrap");
        Shark.record("tornado/small", folder.resolve("sand.replay"));
        Shark.record("firestorm/two-lumps", folder.resolve("ice.replay"));
        Shark.record("firestorm/two-lumps", folder.resolve("lump.replay"), "--solver", "lump-from-empty-cell");
        Path large = Files.writeString(
                folder.resolve("large.in"),
                Shark.run("generate", "adult", "--seed", 1, "--size", 120, "--sharks", 300, "--smell", 4)
                        .out());
        Shark.run("record", large, "-o", folder.resolve("large.replay"), "--max-turns", 5);
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(
            delimiter = '|',
            value = {
                "info | 0 | info three.replay",
                "info-ko | 0 | info three.replay --lang ko",
                "info-json | 0 | info tie.replay --json",
                "inspect-baby | 0 | inspect tie.replay --turn 1 --why",
                "inspect-adult | 0 | inspect three.replay --turn 2 --why",
                "inspect-fishing | 0 | inspect shore.replay --turn 1 --why",
                "inspect-fishing-json | 0 | inspect shore.replay --turn 1 --json",
                "inspect-no-sharks | 0 | inspect empty.replay --turn 2 --why",
                "inspect-teen-ko | 0 | inspect pond.replay --turn 2 --why --lang ko",
                "inspect-teen-json | 0 | inspect pond.replay --turn 0 --window 0,0,1,2 --json",
                "events-fishing-csv | 0 | events shore.replay --to 1 --csv",
                "diff-fishing | 1 | diff shore.replay keeps.replay",
                "diff-teen | 1 | diff pond.replay forgets.replay",
                "info-firestorm-ko | 0 | info ice.replay --lang ko",
                "inspect-wrong | 0 | inspect first.replay --turn 1 --why",
                "inspect-fireball | 0 | inspect balls.replay --turn 1 --why",
                "inspect-fireball-json | 0 | inspect balls.replay --turn 1 --json",
                "inspect-rain-ko | 0 | inspect wraps.replay --turn 1 --why --lang ko",
                "inspect-firestorm | 0 | inspect lump.replay --why",
                "events-tornado | 0 | events sand.replay --to 1",
                "events-fireball-csv | 0 | events balls.replay --turn 1 --phase merge --csv",
                "diff-fireball | 1 | diff balls.replay once.replay",
                "diff-rain | 1 | diff rain.replay wraps.replay",
                "diff-firestorm | 1 | diff ice.replay lump.replay",
                "inspect-cropped | 0 | inspect large.replay",
                "inspect-baby-json | 0 | inspect wall.replay --turn 2 --json",
                "inspect-window-json | 0 | inspect three.replay --turn 2 --window 2,2,9,9 --json --why",
                "events | 0 | events tie.replay --type Ate,Grew --from 3 --to 12",
                "events-json | 0 | events three.replay --shark 2 --json",
                "diff-baby | 1 | diff tie.replay first.replay",
                "diff-stops | 1 | diff wall.replay jump.replay",
                "diff-adult-ko | 1 | diff three.replay behind.replay --lang ko",
                "diff-count | 1 | diff three.replay count.replay",
                "diff-routes | 0 | diff tie.replay routes.replay",
                "diff-routes-json | 1 | diff tie.replay routes.replay --strict --json",
                "diff-json | 1 | diff tie.replay first.replay --json",
                "verify | 1 | verify tie.replay routes.replay first.replay --solver reference",
                "verify-json | 2 | verify tie.replay first.replay missing.replay --solver reference --json",
                "solvers-ko | 0 | solvers baby --lang ko",
                "solvers-json | 0 | solvers adult --json"
            })
    void aReportIsAsExpected(String name, int exitCode, String line) throws IOException {
        Shark.Result result = run(line);

        assertThat(result.exitCode()).as(result.err()).isEqualTo(exitCode);
        // A file's size depends on the build of zstd, and its folder on the machine.
        String text = result.out()
                .replace(folder + File.separator, "")
                .replace((folder + File.separator).replace("\\", "\\\\"), "")
                .replaceAll("[0-9]+(?= bytes|바이트)|(?<=\"bytes\":)[0-9]+", "0");
        Golden.assertMatches(name, text);
        if (line.contains("--json")) {
            assertThat(run(line + " --lang ko").out()).isEqualTo(result.out());
        }
    }

    @Test
    void colourAddsNothingButColour() {
        String plain = run("diff three.replay behind.replay").out();
        String coloured = run("diff three.replay behind.replay --color always").out();

        assertThat(coloured).isNotEqualTo(plain);
        assertThat(coloured.replaceAll("\\e\\[[0-9;]*m", "")).isEqualTo(plain);
    }

    @Test
    void theInputIsPrintedBack() {
        assertThat(run("info three.replay --input").out()).isEqualTo(Samples.text("adult/three-in-one-cell"));
    }

    private static Shark.Result run(String line) {
        return Shark.run(Arrays.stream(line.split(" "))
                .map(word -> word.endsWith(".replay") ? folder.resolve(word) : word)
                .toArray());
    }
}
