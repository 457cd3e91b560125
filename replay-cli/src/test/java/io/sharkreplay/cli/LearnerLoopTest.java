package io.sharkreplay.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a learner types and reads, from the first check to the one that passes. */
@Tag("slow")
class LearnerLoopTest {
    private static final Path TIE = Samples.path("baby/tie");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"baby, baby_wrong.py", "adult, adult_wrong.py"})
    void theReportFitsAScreenAndEndsWithTheVerdictAndTheNextCommand(String game, String name) {
        Path program = Solutions.sample(name);
        List<String> lines = check(game, program, "--cases", 20).out().lines().toList();

        assertThat(lines).hasSizeLessThanOrEqualTo(45);
        assertThat(lines.get(0)).startsWith("Wrong answer on this input");
        assertThat(lines.get(lines.size() - 3)).startsWith("FAIL");
        assertThat(lines.get(lines.size() - 1)).contains("shark check " + game, program.toString(), "--out");
    }

    @Test
    void theLineThatLastWroteTheWrongValueIsQuotedWithItsPath() throws IOException {
        Path program = Solutions.sample("baby_unlisted.py");
        JsonNode failure =
                check("baby", program, "--cases", 200, "--json").json().at("/failures/0");
        int line = failure.get("lastWrittenLine").asInt();
        String code = Files.readAllLines(program).get(line - 1).strip();

        assertThat(code).contains("min(fish");
        assertThat(check("baby", program, "--input", failure.get("input").asText())
                        .out())
                .contains("last written at " + program + ":" + line + "\n    " + code);
    }

    @Test
    void aWrongNumberOfARightRunIsNamedAndShownOnTheLastBoard() throws IOException {
        Tools.require("python3", "python");
        Path program = Files.writeString(
                folder.resolve("my.py"),
                Solutions.edit(
                        Files.readString(Samples.ROOT.resolve("samples/styles/firestorm_slices.py")),
                        "print(largest)",
                        "print(largest + 1)"));
        Path board = Files.writeString(folder.resolve("b.in"), "2 1\n0 0 0 0\n0 0 0 0\n0 2 3 0\n0 0 0 0\n0\n");

        assertThat(check("firestorm", program, "--input", board).out())
                .contains(
                        "All turns agree",
                        "Number 2 of the answer (the cells of the largest lump) should be 2, not 3",
                        "[1][2]")
                .doesNotContain("First wrong turn", "Number 1");
    }

    @ParameterizedTest
    @CsvSource({"firestorm_slices.py, glacier, Firestorm", "rain_set.py, tree-tycoon, Rain"})
    void aProgramCheckedAsItsGamesTwinIsToldSo(String name, String twin, String title) {
        Tools.require("python3", "python");

        assertThat(check(twin, Samples.ROOT.resolve("samples/styles").resolve(name))
                        .out())
                .containsPattern("Cause: twin.*" + title);
    }

    @Test
    void aRerunSaysFirstWhetherTheCounterexampleIsFixed() throws IOException {
        Path program = edited("print(clock)", "print(clock + 1)");
        check("baby", program, "--cases", 1, "--hint");

        assertThat(check("baby", program, "--cases", 1, "--hint").out()).startsWith("Not fixed");
        assertThat(check("baby", edited(), "--cases", 1).out())
                .startsWith("Fixed")
                .contains("PASS");
    }

    @Test
    void debugOutputIsShownOnlyOnAGivenBoard() throws IOException {
        Path program = edited("print(clock)", "print('clock is', clock, file=sys.stderr); print(clock)");

        assertThat(check("baby", program, "--input", TIE).out()).contains("clock is 22");
        assertThat(check("baby", program, "--cases", 1).out()).doesNotContain("clock is");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            print('answer:', clock)                   | PROMPT
            print(float(clock))                       | ANSWER_FORM
            print(clock); print('done')               | ANSWER_FORM
            open('output.txt', 'w').write(str(clock)) | WRITES_FILE
            """)
    void aRightAnswerInTheWrongFormIsBlamedOnNoTurn(String code, String warning) throws IOException {
        JsonNode report = check("baby", edited("print(clock)", code), "--input", TIE, "--json")
                .json();

        assertThat(report.get("warnings")).map(JsonNode::asText).contains(warning);
        assertThat(report.at("/failures/0/firstTurn").isNull()).isTrue();
    }

    @Test
    void aCrashAndACompileErrorNameTheFileAsItWasTyped() throws IOException {
        Path crashes = edited("print(clock)", "print(clock // 0)");
        long line = Files.readString(crashes).split("// 0", -1)[0].lines().count();
        assertThat(check("baby", crashes, "--input", TIE).out())
                .contains("It crashed at " + crashes + ":" + line, "print(clock // 0)");

        Path broken = Files.writeString(folder.resolve("My.java"), "class My {\n int }");
        assertThat(check("baby", broken).out()).contains(broken + ":2: error");
    }

    @Test
    void aSlowProgramIsNotBlamedForAMistakeThatHangs() throws IOException {
        Path slow = edited(
                "        meals += 1",
                "        sum(range(30_000_000 if side > 19 and clock > 100 else 0))\n        meals += 1");
        Path full = Files.writeString(
                folder.resolve("full.in"), "20\n9" + " 1".repeat(19) + ("\n" + "1 ".repeat(20)).repeat(19));

        JsonNode failure = check("baby", slow, "--input", full, "--time-limit", "300ms", "--json")
                .json()
                .at("/failures/0");

        assertThat(failure.get("kind").asText()).isEqualTo("TIME_LIMIT");
        assertThat(failure.get("cause").isNull()).isTrue();
        assertThat(failure.get("rule").isNull()).isTrue();
    }

    @Tag("exhaustive")
    @Test
    void theTimeLimitIsLeftOutWhileAWrongAnswerStands() throws IOException {
        Path both = edited("print(clock)", "while side > 2: pass\n    print(clock + 1)");
        Path boards = Files.writeString(folder.resolve("two.in"), "2\n9 1\n0 0\n3\n9 1 0\n0 0 0\n0 0 0\n");
        Object[] line = {"baby", both, "--input", boards, "--time-limit", "200ms", "--hint", "--json"};

        assertThat(check(line).json().findValuesAsText("kind")).containsExactly("WRONG_ANSWER", "TIME_LIMIT");
        assertThat(check(Arrays.copyOf(line, line.length - 1)).out())
                .contains("Wrong answer")
                .doesNotContain("Time limit");
    }

    @Test
    void theAdviceForASlowProgramIsOnItsPage() throws IOException {
        Tools.require("python3", "python");
        Path slow = Files.writeString(folder.resolve("slow.py"), "while True: pass");
        String sharks = IntStream.rangeClosed(1, 20)
                .mapToObj(col -> "1 " + col + " 1000 2 " + col + "\n")
                .collect(joining());
        Path board = Files.writeString(folder.resolve("fast.in"), "2 60 20\n" + sharks);

        JsonNode report = check("fishing", slow, "--input", board, "--time-limit", "100ms", "--json")
                .json();

        assertThat(Path.of(report.at("/failures/0/page").asText()))
                .content()
                .contains("Why it may be slow", "20000 steps");
    }

    @Tag("exhaustive")
    @Test
    void timeOffTheProcessorDoesNotCountUpToTheBackstop() throws IOException {
        Path waits = edited("print(clock)", "sum(range(5_000_000)); __import__('time').sleep(1.6); print(clock)");
        assertThat(check("baby", waits, "--input", TIE, "--time-limit", "500ms").exitCode())
                .isZero();

        Path sleeps = edited("print(clock)", "__import__('time').sleep(9999)");
        assertThat(check("baby", sleeps, "--input", TIE, "--time-limit", "100ms", "--hint")
                        .out())
                .startsWith("Time limit");
    }

    @Test
    void aProgramForAnotherGameIsToldSo() {
        Shark.Result result = check("fishing", Solutions.sample("baby_right.py"), "--cases", 5);

        assertThat(result.err()).contains("it seems to solve Baby Shark", "shark check baby");
        assertThat(result.out()).doesNotContain("turn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"아기상어", "아기 상어", "전투 로봇", "16236", "baby shark", ""})
    void theGameMayHaveAnyOfItsNamesOrNone(String name) throws IOException {
        Stream<String> words = Stream.of(name.split(" ")).filter(word -> !word.isEmpty());

        assertThat(check(Stream.concat(words, Stream.of(edited(), "--cases", 1)).toArray())
                        .out())
                .contains("PASS", "(Baby Shark");
    }

    @Test
    void aProgramThatAnswersNoGameIsKnownByItsNameOrElseGetsTheCommandToType() throws IOException {
        Tools.require("python3", "python");
        Path nameless = Files.writeString(folder.resolve("x.py"), "print(0)");
        Path named = Files.writeString(folder.resolve("boj17143.py"), "print(0)");

        assertThat(check(nameless).err()).contains("shark check GAME " + nameless, "baby (Baby Shark)");
        assertThat(check(named, "--cases", 1, "--hint").out()).contains("(Fishing King");
    }

    @Test
    void compareFindsItsGameFromSolversOrPrograms() throws IOException {
        Path out = folder.resolve("out");

        assertThat(Shark.run("compare", "reference", "per-fish", "--cases", 2, "--out", out)
                        .out())
                .contains("(Baby Shark");
        assertThat(Shark.run("compare", edited(), edited(), "--cases", 2, "--out", out)
                        .out())
                .contains("The same answers");
    }

    private Path edited(String... edits) throws IOException {
        return Solutions.edited("baby_right.py", folder.resolve("my.py"), edits);
    }

    private Shark.Result check(Object... arguments) {
        return Shark.run(
                Stream.concat(Stream.of("check", "--seed", 1, "--out", folder.resolve("out")), Stream.of(arguments))
                        .toArray());
    }
}
