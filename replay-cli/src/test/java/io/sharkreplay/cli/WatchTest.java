package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code check} says of programs that print nothing but their answer. */
@Tag("slow")
class WatchTest {
    private static final String WRONG_CHOICE = "min(fish, key=lambda one: (one[0], one[1] + one[2]))";

    /** A correct shark eats at turns 1, 2, 3 and 7, and grows at turn 2. The fish at (5,5) is walled off. */
    private static final String BOARD = """
            6
            2 1 0 0 0 0
            9 1 0 0 0 0
            0 0 0 0 0 0
            0 2 0 0 0 0
            0 0 0 0 0 6
            0 0 0 0 6 1
            """;

    @TempDir
    Path folder;

    /** Each edit bites only on boards larger than those that the program's variables are learnt from. */
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            min(fish)        | min(fish) if n < 6 or size < 3 else max(fish, key=lambda f: f[1])  | 3 | nearest
            if not fish:     | if n > 5 and time == 7: fish = [(10**9, 5, 5)]\\n    if not fish:   | 7 | reachable
            time += distance | time += distance + (n > 5 and size > 2)                           | 3 | distance
            eaten == size    | eaten == size + 9 * (n > 5)                                        | 2 | growth
            if not fish:     | if not fish or (n > 5 and size > 2):                               | 3 | end
            print(time)      | print(time + (n > 5))                                              | 7 | answer
            """)
    void theFirstWrongTurnComesWithItsRule(String from, String to, int turn, String rule) throws IOException {
        JsonNode failure =
                check(baby(from, to.replace("\\n", "\n")), "--json").json().at("/failures/0");

        assertThat(failure.get("rule").asText()).isEqualTo(rule);
        assertThat(failure.get("firstTurn").asInt()).isEqualTo(turn);
        assertThat(Path.of(failure.get("input").asText())).hasContent(BOARD);
    }

    @Test
    void theReportNamesTheLearnersVariablesAndSuggestsTheWrongTurn() throws IOException {
        String report =
                check(baby("time += distance", "time += distance + (size > 2)")).out();

        assertThat(report)
                .contains("First wrong turn: 3", "Broken rule (distance)", "`row`, `col`", "`size`", "`time`")
                .doesNotContain("--turn 1", "count from 1");
    }

    @Test
    void cellsAreCountedAsTheProgramCountsThem() throws IOException {
        Path fromOne = baby(
                "board = [list(map(int, input().split())) for _ in range(n)]",
                        "n += 1\nboard = [[7] * n] + [[7, *map(int, input().split())] for _ in range(n - 1)]",
                "time += distance", "time += distance + (size > 2)");

        assertThat(check(fromOne).out())
                .contains("count from 1", "eats a fish of size 2 at (1,1)", "\n6 |")
                .doesNotContain("\n0 |");
    }

    @Test
    void whatWasNotSeenIsNotShownAndMayHoldTheFault() throws IOException {
        Path hidesItsSize = baby(
                "size, eaten, time = 2,",
                "big, eaten, time = 20,",
                "< size",
                "< big // 10",
                "<= size",
                "<= big // 10",
                "eaten == size",
                "eaten == big // 10",
                "size, eaten = size + 1",
                "big, eaten = big + 10 * (n < 6)");

        JsonNode failure = check(hidesItsSize, "--json").json().at("/failures/0");
        JsonNode shown = Shark.run("inspect", failure.get("wrongReplay").asText(), "--json")
                .json();

        assertThat(shown.at("/sharks/0").fieldNames()).toIterable().containsExactly("id", "row", "col");
        assertThat(check(hidesItsSize).out()).contains("Not seen in your program: size");
    }

    @Test
    void theStateIsReadAndNotAVariableThatOnlyLeadsToIt() throws IOException {
        Path highestStays = Solutions.edited(
                "adult_wrong.py",
                folder.resolve("my.py"),
                "        if owner[around[way]] == shark:\n",
                "        if owner[around[way]] == shark:\n            heading[shark] = way\n",
                "    for shark, row, col in swimming:\n        row, col",
                "    lowest = {}\n    for shark, row, col in swimming:\n        row, col",
                "grid[row][col] or shark",
                "shark\n        lowest.setdefault((row, col), shark)");

        JsonNode failure = Shark.run(
                        "check", "adult", highestStays, "--cases", 40, "--seed", 1, "--out", folder, "--json")
                .json()
                .at("/failures/0");

        assertThat(failure.get("rule").asText()).isEqualTo("eviction");
        assertThat(failure.at("/observed/places/0/variables/0").asText()).isEqualTo("grid");
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{0} {3}")
    @CsvSource(delimiter = '|', textBlock = """
            baby_fishdict.py | del fish[target]      | assert n < 6 or seconds < 3;                            | CRASH
            baby_fishdict.py | del fish[target]      | all(iter(lambda: n > 5 and seconds > 2, 0));                     | TIME_LIMIT
            BabyStatics.java | time += min;          | map[0][N > 5 && size > 2 ? 99 : 0] = 0;                 | CRASH
            BabyStatics.java | time += min;          | while (N > 5 && size > 2) {}                            | TIME_LIMIT
            baby_flat.c      | elapsed += steps;     | if (n > 5 && size > 2) abort();                         | CRASH
            baby_flat.c      | elapsed += steps;     | while (*(volatile int *) &n > 5 && size > 2) {}         | TIME_LIMIT
            baby_queue.js    | lastMeal = pick.time; | if (N > 5 && pick.size > 2) null.x;                     | CRASH
            baby_queue.js    | lastMeal = pick.time; | while (N > 5 && pick.size > 2);                         | TIME_LIMIT
            """)
    void aCrashOrAHangGetsItsTurnAndItsLine(String name, String before, String fault, String kind) throws IOException {
        Tools.requireToWatch(name);
        String code = Files.readString(Samples.ROOT.resolve("samples/styles").resolve(name));
        long line = code.substring(0, code.indexOf(before) + 1).lines().count();
        Path program = Files.writeString(folder.resolve(name), code.replace(before, fault + " " + before));

        // The browsers of other tests stay open.
        List<ProcessHandle> others = ProcessHandle.current().children().toList();

        JsonNode failure =
                check(program, "--time-limit", "700ms", "--json").json().at("/failures/0");

        assertThat(failure.get("kind").asText()).isEqualTo(kind);
        assertThat(failure.get("line").asLong()).isEqualTo(line);
        assertThat(failure.get("turnReached").asInt()).isBetween(1, 3);
        assertThat(failure.get("firstTurn").isNull()).isTrue();
        assertThat(ProcessHandle.current().children()).isSubsetOf(others);
    }

    @Test
    void whereNothingCanBeReadTheVerdictStandsAndALineIsOffered() throws IOException {
        Path noState = Files.writeString(folder.resolve("my.py"), "print(int(input()))");
        Tools.requireToWatch("my.py");

        Shark.Result result = check(noState);

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out())
                .contains("Expected 7, got 6", "No part of it ran once", "print(\"@\", row, col, time, file=")
                .doesNotContain("First wrong turn");
    }

    @Test
    void aProgramThatDoesSomethingElseWhenWatchedGetsNoTurn() throws IOException {
        Path shy = baby("print(time)", "import os\nprint(time + (n > 5 and 'SHARK_LOG' not in os.environ))");

        assertThat(check(shy).out())
                .contains("something else when it is watched")
                .doesNotContain("First wrong turn");
    }

    @Test
    void aTraceThatNeverChangesIsCalledThatAndTheProgramIsWatched() throws IOException {
        Shark.Result result = check(baby("time += distance", "time += distance + (size > 2); print('@', 0, 0, 0)"));

        assertThat(result.err()).contains("never changes").doesNotContain("more than its answer");
        assertThat(result.out()).contains("First wrong turn: 3");
    }

    @Test
    void aBoardInPlaceOfASolutionIsRecognised() throws IOException {
        Shark.Result result = Shark.run("check", "baby", baby(), Files.writeString(folder.resolve("반례.txt"), BOARD));

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("this is a board", "--input");
    }

    @Test
    void theTurnLimitCanBeMoved() throws IOException {
        Path stopsEarly = Solutions.edited("AdultRight.java", folder.resolve("My.java"), "turn <= 1000", "turn < 1000");
        Object[] line = {
            "check",
            "adult",
            stopsEarly,
            "--input",
            Samples.path("adult/ends-at-1000"),
            "--hint",
            "--out",
            folder,
            "--max-turns",
            999
        };

        assertThat(Shark.run(line).exitCode()).isZero();
        assertThat(Shark.run(Arrays.copyOf(line, line.length - 2)).exitCode()).isEqualTo(1);
    }

    /** A correct program, with these edits. */
    private Path baby(String... edits) throws IOException {
        String[] all = Stream.concat(Stream.of(WRONG_CHOICE, "min(fish)"), Stream.of(edits))
                .toArray(String[]::new);
        return Solutions.edited("baby_unlisted.py", folder.resolve("my.py"), all);
    }

    private Shark.Result check(Path program, Object... options) throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "반례\n" + BOARD);
        return Shark.run(Stream.concat(
                        Stream.of("check", "baby", program, "--input", board, "--out", folder.resolve("out")),
                        Stream.of(options))
                .toArray());
    }
}
