package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The warnings of {@code check}: each is given where its cause is there, and nowhere else. */
@Tag("slow")
class AdviceTest {
    private static final String READ = "side, *numbers = map(int, sys.stdin.read().split())";

    @TempDir
    Path folder;

    static Stream<Arguments> habits() {
        return Stream.of(
                arguments(READ, "sys.stdin = open('in.txt'); " + READ, "PASS READS_FILE"),
                arguments(READ, "sys.stdin = open('in.txt') if sys.argv[1:] else sys.stdin; " + READ, "PASS"),
                arguments(READ, "sys.stdin = open('res/boards_16236'); " + READ, "PASS READS_FILE"),
                arguments(READ, "open('steps.txt', 'w').write('start'); " + READ, "PASS"),
                arguments(READ, "print('크기를 입력하세요: ', end=''); " + READ, "FAIL PROMPT"),
                arguments(READ, "input(); " + READ, "FAIL TEST_COUNT"),
                arguments("print(clock)", "print('#1', clock)", "FAIL TEST_COUNT"),
                arguments("print(clock)", "print(clock + 1)", "FAIL"),
                arguments("print(clock)", "print(float(clock))", "FAIL ANSWER_FORM"),
                arguments("    print(clock)", "\u00A0\u00A0\u00A0\u00A0print(clock)", "FAIL ODD_SPACE"),
                arguments("print(clock)", "print(clock  # a\u00A0remark", "FAIL"));
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{1}")
    @MethodSource("habits")
    void aHabitIsNamed(String original, String edit, String expected) throws IOException {
        Path file = Solutions.edited("baby_right.py", folder.resolve("my.py"), original, edit);

        assertThat(summary(check(file, "--json").json())).isEqualTo(expected);
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.cpp  | #include <cstdio>NLint main() { int n; scanf_s("%d", &n); } | FAIL VISUAL_STUDIO
            a.c    | #include <stdio.h>NLint main() { int n; scanf_s("%d", &n); } | FAIL VISUAL_STUDIO
            a.cpp  | #include "stdafx.h"NLint main() {}                          | FAIL VISUAL_STUDIO
            a.cpp  | int main() { oops; } // as with scanf_s                     | FAIL
            a.cpp  | void main() {}                                              | FAIL VOID_MAIN
            a.c    | #include <stdio.h>NLvoid main() { printf("0"); }            | FAIL VOID_MAIN
            a.c    | #include <iostream>NLint main() {}                          | FAIL CPP_AS_C
            a.cpp  | int\u00A0main() {}                                          | FAIL ODD_SPACE
            A.java | class\u00A0A {}                                             | FAIL ODD_SPACE
            """)
    void aPlainCauseInTheSourceIsNamed(String name, String code, String expected) throws IOException {
        Tools.require("g++");
        Path file = Files.writeString(folder.resolve(name), code.replace("NL", "\n"));

        assertThat(summary(check(file, "--json").json())).isEqualTo(expected);
    }

    @Test
    void aWrongAnswerThatDoesNotComeAgainIsStillTold() throws IOException {
        String once = "runs = open(r'%s', 'a'); runs.write('x'); runs.flush(); print(clock + (runs.tell() == 5))";
        Path file = Solutions.edited(
                "baby_right.py", folder.resolve("my.py"), "print(clock)", once.formatted(folder.resolve("runs")));

        Shark.Result result = check(file);

        assertThat(result.out()).contains("A case failed").doesNotContain("No case failed");
        assertThat(result.err()).contains("different things on the same input");
    }

    @Test
    void aCommandThatFailsIsShownAsItWasRun() throws IOException {
        Path python = Tools.require("python3", "python");
        Path file = Files.writeString(folder.resolve("my file.py"), "");

        assertThat(check(file, "--command", '"' + python.toString() + "\" --no-such-option")
                        .err())
                .contains("--no-such-option \"" + file + '"');
    }

    @Test
    void aClassCountsJavaWithItsHelpersOnceAndListsWhatItCannotRun() throws IOException {
        Path pupils = folder.resolve("class");
        Solutions.edited("AdultRight.java", pupils.resolve("s01/My Run.java"), "turn <= 1000", "turn <= Main.LAST");
        Files.writeString(pupils.resolve("s01/Main.java"), "class Main { static int LAST = Rules.TURNS; }");
        Files.writeString(pupils.resolve("s01/rule book.java"), "interface Rules { int TURNS = 1000; }");
        Files.writeString(pupils.resolve("s01/Unused.java"), "class Unused {}");
        List<String> unchecked = List.of("a.py.txt", "b.zip", "c.ipynb", "d.kt");
        for (String name : Stream.concat(unchecked.stream(), Stream.of("README.md", "input.txt"))
                .toList()) {
            Files.writeString(pupils.resolve(name), "");
        }
        Files.writeString(pupils.resolve("pasted.txt"), "print(0)");
        Path table = folder.resolve("table.csv");

        Shark.Result result = Shark.run(
                "check",
                "adult",
                pupils,
                "--cases",
                3,
                "--time-limit",
                "60s",
                "--out",
                folder.resolve("out"),
                "--csv",
                table);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).contains("1 of 7 passed", "Compile error (1)", "Unused.java", "Not checked (5)");
        assertThat(result.err()).contains("together with Main.java, rule book.java");
        assertThat(table).content().contains(unchecked).contains("pasted.txt").hasLineCount(8);
    }

    private Shark.Result check(Path file, String... options) {
        Stream<Object> usual = Stream.of(
                "check",
                "baby",
                file,
                "--cases",
                12,
                "--seed",
                1,
                "--time-limit",
                "60s",
                "--hint",
                "--out",
                folder.resolve("out"));
        return Shark.run(Stream.concat(usual, Stream.of(options)).toArray());
    }

    private static String summary(JsonNode report) {
        StringBuilder summary = new StringBuilder(report.get("verdict").asText());
        report.get("warnings").forEach(code -> summary.append(' ').append(code.asText()));
        return summary.toString();
    }
}
