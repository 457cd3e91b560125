package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CheckTest {
    @TempDir
    Path folder;

    @Test
    void aPassSaysWhatWasCoveredAndClaimsNoMore() {
        Shark.Result result = check("adult", Solutions.sample("AdultRight.java"), "--cases", 17);

        assertThat(result.exitCode()).isZero();
        assertThat(result.out())
                .contains("PASS", "17 cases", "does not prove")
                .containsPattern("1  one shark is left at turn 1000");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aKnownMistakeIsShrunkNamedSavedAndTriedFirstNextTime() throws IOException {
        Path wrong = Solutions.sample("baby_wrong.py");
        Shark.Result result = check("baby", wrong, "--cases", 100, "--json");
        JsonNode failure = onlyFailure(result);
        Path input = Path.of(failure.get("input").asText());

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(failure.get("cause").asText()).isEqualTo("first-found");
        assertThat(Files.readAllLines(input).get(0)).isEqualTo("3");
        assertThat(Shark.run("solve", input).out())
                .isEqualTo(failure.get("expected") + "\n")
                .isEqualTo(Files.readString(Path.of(input.toString().replace(".in", ".out"))));
        assertThat(Path.of(failure.get("page").asText()))
                .content()
                .contains("\"verdict\":\"different\"", "baby_wrong.py");
        JsonNode diff = Shark.run(
                        "diff",
                        failure.get("referenceReplay").asText(),
                        failure.get("wrongReplay").asText(),
                        "--json")
                .json();
        assertThat(diff.get("firstTurn")).isEqualTo(failure.get("firstTurn"));
        assertThat(diff.get("answers").get(1).asText())
                .isEqualTo(failure.get("got").asText());

        assertThat(check("baby", wrong, "--cases", 1).out())
                .contains(
                        "1 saved",
                        "Watch it in a browser: " + failure.get("page").asText(),
                        input.toString(),
                        "Cause: first-found",
                        "Broken rule (tie)",
                        "Evidence: read from",
                        "Why, by the rules");
    }

    @Test
    void aMistakeThatOnlyResemblesAKnownOneIsNotNamed() throws IOException {
        Path otherOrder = edited("baby_wrong.py", "(row, col + 1), (row + 1, col)", "(row + 1, col), (row, col + 1)");

        assertThat(check("baby", otherOrder, "--cases", 100).out())
                .contains("First wrong turn", "Broken rule (tie)")
                .doesNotContain("Cause");
    }

    @Test
    void anUnknownMistakeGetsItsTurnAndEqualRunsGiveEqualResults() throws IOException {
        Path wrong = Solutions.sample("adult_wrong.py");
        Shark.Result result = check("adult", wrong, "--cases", 40, "--json");
        JsonNode failure = onlyFailure(result);

        assertThat(failure.get("cause").isNull()).isTrue();
        assertThat(failure.get("firstTurn").asInt()).isBetween(2, 6);
        assertThat(failure.get("rule").asText()).isEqualTo("facing");
        Files.move(folder.resolve("out"), folder.resolve("earlier"));
        assertThat(check("adult", wrong, "--cases", 40, "--json", "--lang", "ko")
                        .out())
                .isEqualTo(result.out());
    }

    @Test
    void sharksThatNeverMeetAreBlamedOnMovingOneByOneOnlyFromTheirTurns() throws IOException {
        String[] oneByOne = {
            "sharkOfCell.putIfAbsent(move(shark, cellOfShark.get(shark), turn), shark);",
            "int to = move(shark, cellOfShark.get(shark), turn); sharkOfCell.put(to, shark);"
                    + " smellOwner[to] = shark; smellUntil[to] = turn + lasting;",
            "turn <= 1000",
            "turn <= 4"
        };
        Path silent = Solutions.edited("AdultRight.java", folder.resolve("Silent.java"), oneByOne);
        Path traced = Files.writeString(
                folder.resolve("Traced.java"), Files.readString(silent).replace("cellOfShark.clear();", """
                        cellOfShark.clear();
                        int[] grid = new int[side * side];
                        for (int cell : sharkOfCell.keySet()) grid[cell] = sharkOfCell.get(cell);
                        System.err.println("@" + java.util.Arrays.toString(grid));
                        """));

        List<JsonNode> reports =
                check("adult", silent, traced, "--cases", 10, "--json").jsonLines();

        assertThat(reports.get(0).at("/failures/0/cause").isNull()).isTrue();
        assertThat(reports.get(1).at("/failures/0/cause").asText()).isEqualTo("one-by-one");
    }

    @Test
    void anEndlessLoopIsNamedWhenItStartsJustWhereAKnownMistakeDoes() throws IOException {
        Path endless = edited(
                "baby_right.py",
                "        meals += 1",
                "        while size > 9: print('x' * 99999)\n        meals += 1",
                "    print(clock)",
                "    while size > 9: print('x' * 99999)\n    print(clock)");

        JsonNode failure = onlyFailure(check("baby", endless, "--cases", 60, "--json"));

        assertThat(failure.get("kind").asText()).isEqualTo("OUTPUT_LIMIT");
        assertThat(failure.get("cause").asText()).isEqualTo("eats-own-marker");
    }

    @Test
    void aHintGivesTheBoardAndNothingThatNamesTheMistake() throws IOException {
        Shark.Result result = check("baby", Solutions.sample("baby_wrong.py"), "--cases", 100, "--hint");

        assertThat(result.out()).contains("Expected").doesNotContain("first-found", "Cause", "turn");
        assertThat(folder.resolve("out/baby").toFile().list()).noneMatch(name -> name.contains("first-found"));
    }

    @Test
    void eachKindOfFailureGetsOneExample() throws IOException {
        Path both = edited("baby_right.py", "print(clock)", "print('debug')\n    print([0, 1, 2, 9, 4, 5][clock])");

        Shark.Result result = check("baby", both, "--cases", 60, "--json");

        JsonNode failures = result.json().get("failures");
        assertThat(failures.findValuesAsText("kind")).containsExactly("WRONG_ANSWER", "CRASH");
        assertThat(failures.findValuesAsText("expected").get(0)).isEqualTo("3");
        assertThat(failures.get(1).get("got").asText()).contains("IndexError", "my.py");
        assertThat(result.err()).contains("more than its answer");
    }

    @Test
    void aFailureThatOnlyTheWarmInterpreterCausesIsNotReported() throws IOException {
        Path closesLate = edited(
                "baby_right.py", "print(clock)", "global out\n    out = open(1, 'w')\n    out.write(str(clock))");

        JsonNode report = check("baby", closesLate, "--cases", 5, "--json").json();

        assertThat(report.get("verdict").asText()).isEqualTo("PASS");
        assertThat(report.get("warnings")).isEmpty();
    }

    @Tag("exhaustive")
    @Test
    void aClassIsGroupedAndItsTableHoldsNoFormula() throws IOException {
        Path pupils = folder.resolve("class");
        Solutions.edited("baby_right.py", pupils.resolve("학생일/main.py"));
        Solutions.edited("baby_right.py", pupils.resolve("a-hangs.py"), "    print(clock)", "    while True: pass");
        Solutions.edited("baby_right.py", pupils.resolve("b.py"), "def main():", "def main(:");
        Solutions.edited("baby_right.py", pupils.resolve("c.py"), "def main():", "def main(:");
        Files.writeString(pupils.resolve("notes.txt"), "not a solution");
        Path csv = folder.resolve("results.csv");

        Shark.Result result = check(
                "baby", pupils, "--cases", 3, "--time-limit", "700ms", "--csv", csv, "--lang", "ko", "--seed", -5);

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).containsSubsequence("4개 중 1개 통과", "컴파일 에러 (2)", "시간 초과 (1)", "학생일");
        assertThat(Files.readString(csv))
                .startsWith("\uFEFF\"풀이\",")
                .contains("학생일", ",\"'-5\",")
                .hasLineCount(5);
    }

    @Test
    void aFileThatCannotBeRunStopsNoOther() throws IOException {
        Path ruby = Files.writeString(folder.resolve("my.rb"), "puts 0");

        Shark.Result result = check("baby", ruby, Solutions.sample("baby_right.py"), "--cases", 2, "--json");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("my.rb", "--command");
        assertThat(result.json().get("verdict").asText()).isEqualTo("PASS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cases 0             | --cases
            --cases 5 --time 3s   | cannot be used together
            --time-limit 0s       | --time-limit must be
            --trace-base 2        | --trace-base
            --csv pupil.py        | looks like a solution
            no-such-file.py       | no such file
            """)
    void badUsageIsRefusedBeforeAnyWork(String arguments, String reason) {
        Shark.Result result = check(
                Stream.concat(Stream.of("adult", Solutions.sample("AdultRight.java")), Stream.of(arguments.split(" ")))
                        .toArray());

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(reason);
    }

    private Path edited(String sample, String... edits) throws IOException {
        return Solutions.edited(sample, folder.resolve("my.py"), edits);
    }

    private static JsonNode onlyFailure(Shark.Result result) {
        assertThat(result.json().get("failures")).hasSize(1);
        return result.json().get("failures").get(0);
    }

    /** The time limit is one that a busy machine does not reach. */
    private Shark.Result check(Object... arguments) {
        List<Object> line = new ArrayList<>(List.of("check", "--out", folder.resolve("out")));
        line.addAll(List.of(arguments));
        Map.of("--seed", "1", "--time-limit", "60s").forEach((option, value) -> {
            if (!line.contains(option)) {
                line.addAll(List.of(option, value));
            }
        });
        return Shark.run(line.toArray());
    }
}
