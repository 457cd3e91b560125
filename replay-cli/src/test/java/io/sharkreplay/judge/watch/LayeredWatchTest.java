package io.sharkreplay.judge.watch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that declare layers have no watcher code of their own. Each true turn here follows from its board by hand. */
@Tag("slow")
class LayeredWatchTest {
    /** A straight and a diagonal ball meet in turn 2. What comes of them meets a third ball in turn 3, if it faces rightly. */
    private static final String BALLS = "7 3 3/4 2 20 1 2/2 2 20 1 3/2 5 7 1 4";

    private static final String WATER = "3 2/0 2 5/3 0 1/4 6 0/3 1/5 1";
    private static final String SAND = "3/0 0 0/7 0 0/0 300 45";
    private static final String ONE_HEAP = "3/0 0 0/0 0 0/100 0 0";
    private static final String ICE = "2 2/1 0 0 9/0 0 0 0/0 0 0 0/0 5 0 0/0 1";
    private static final String FULL_ICE = "2 2/1 2 3 4/5 6 0 8/9 1 2 3/4 0 6 7/0 1";

    @TempDir
    Path folder;

    @Test
    void aPhaseThatIsRightBeforeAndWrongAfterIsTheRuleAndHasItsLine() throws IOException {
        Path program = Edited.program(
                "fireball_nested.py", "len({d % 2 for d in ways}) == 1 => len({d % 2 for d in ways}) <= 2", folder);

        JsonNode failure = Edited.failure(program, BALLS);

        assertThat(Edited.turnAndRules(failure)).isEqualTo("2 merge");
        assertThat(Files.readAllLines(program).get(failure.get("phaseLine").asInt() - 1))
                .contains("for cell, group in");
        assertThat(failure.get("phaseFunction").asText()).isEqualTo("solve");
        try (Replay right = Replay.open(Path.of(failure.get("referenceReplay").asText()));
                Replay own = Replay.open(Path.of(failure.get("wrongReplay").asText()))) {
            assertThat(Differ.compare(right.cursor(), own.cursor())
                            .difference()
                            .orElseThrow()
                            .phases())
                    .containsExactly("merge");
        }
    }

    @Test
    void allTurnsAgreeAlthoughIceGoesBelowZeroAndIsWipedAtTheEnd() throws IOException {
        Path program = Edited.program(
                "firestorm_slices.py",
                "if ice[r][c] > 0 and len => if len ;; sum(map(sum, ice)) => sum(max(x, 0) for row in ice for x in row)"
                        + " ;; max(largest, cells) => max(largest, cells + 1)",
                folder);

        assertThat(Edited.turnAndRules(Edited.failure(program, ICE))).isEqualTo("2 answer");
    }

    @Test
    void noTurnIsCalledWrongWhenOnlyANumberThatWasNotSeenMayBe() throws IOException {
        Path program = Edited.program("tornado_padded.c", "after += => after =", folder);

        assertThat(Edited.check(program, ONE_HEAP).out())
                .contains("All that was seen of the turns agrees", "(answer)")
                .doesNotContain("First wrong turn");
    }

    @Test
    void aSumInTheLoopThatReadsTheInputIsNotTakenForACounter() throws IOException {
        Path program = Edited.program("tornado_padded.c", "+= sand / 100; => = sand / 100;", folder);

        assertThat(Edited.turnAndRules(Edited.failure(program, ONE_HEAP))).isEqualTo("null");
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of(
                        "a wrong first step on every board",
                        "rain_set.py",
                        "basket[y][x] += 1\\n    # twin rain => basket[y][x] += 2\\n    # twin rain",
                        WATER,
                        "1 rain"),
                Arguments.of(
                        "only the clouds are wrong",
                        "rain_set.py",
                        "fresh.add((y, x)) => fresh.add((x, y))",
                        WATER,
                        "1 evaporate"),
                Arguments.of(
                        "a run that stops early", "rain_set.py", "range(m) => range(m - (m == 2))", WATER, "2 end"),
                Arguments.of(
                        "a phase that is always wrong",
                        "firestorm_slices.py",
                        "zip(*block[::-1]) => list(zip(*block))[::-1] ;; print(largest) => print(largest + 1)",
                        FULL_ICE,
                        "2 rotate"),
                Arguments.of(
                        "negative ice that is summed",
                        "firestorm_slices.py",
                        "if ice[r][c] > 0 and len => if len",
                        ICE,
                        "1 melt"),
                Arguments.of(
                        "a crash in the answer",
                        "firestorm_slices.py",
                        "print(largest) => print(largest * largest // largest)",
                        "2 1/1 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1",
                        "1 answer"),
                Arguments.of(
                        "sand left behind is not blamed",
                        "tornado_pattern.py",
                        "// 100 => // 100 * (desert[r][c] < 250)",
                        SAND,
                        "3 scatter"),
                Arguments.of(
                        "a skipped last step is not taken for sand left behind",
                        "tornado_pattern.py",
                        "!= (0, 0) => != (0, 1)",
                        "3/1 0 0/0 0 0/0 0 0",
                        "8 end"),
                Arguments.of(
                        "a negative remainder is not taken for a right flight",
                        "fireball_shifted.cpp",
                        "dc[f.d] + N => dc[f.d] - N ;; cell[f.r][f.c].push => if (f.c >= 0) cell[f.r][f.c].push",
                        "4 1 1/4 3 1 1 0",
                        "1 fly merge"),
                Arguments.of(
                        "a loop for each direction",
                        "tornado_unrolled.py",
                        "c + way * ahead, heap * share // 100 => c + way * ahead, heap * share // 100 * (heap < 250)",
                        SAND,
                        "3 scatter"));
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void theTurnAndTheRuleAreTrue(String what, String name, String edits, String board, String truth)
            throws IOException {
        assertThat(Edited.turnAndRules(Edited.failure(Edited.program(name, edits, folder), board)))
                .isEqualTo(truth);
    }
}
