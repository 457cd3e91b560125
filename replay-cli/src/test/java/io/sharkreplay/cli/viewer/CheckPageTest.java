package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** The pages that {@code check} writes. */
@Tag("slow")
class CheckPageTest {
    private static final Path WRONG = Samples.ROOT.resolve("samples/solutions/baby_wrong.py");
    private static final Path TIE = Samples.path("baby/tie");

    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @BeforeEach
    void requirePython() {
        Tools.require("python3", "python");
    }

    @Test
    void aWrongAnswerHasBothAnswersTheRuleTheCauseAndAnInputToCopy() throws IOException {
        JsonNode failure = check(WRONG, "--cases", 100, "--json").json().at("/failures/0");
        screen.resize(1366, 650);
        screen.open(Path.of(failure.get("page").asText()), "");

        assertThat(screen.texts(".answers span"))
                .containsExactly(
                        "Correct: " + failure.get("expected"),
                        "Your program, baby_wrong.py: " + failure.get("got").asText());
        assertThat(screen.texts(".solver")).containsExactly("Correct", "Your program");
        assertThat(screen.text("#verdict")).contains("Broken rule (tie)", "Cause: Eats the first fish found");
        assertThat(screen.turn()).isEqualTo(failure.get("firstTurn").asInt());
        assertThat(screen.inSight(".board, .answers, #reasons")).isTrue();

        screen.devTools(
                "Browser.grantPermissions",
                Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
        screen.click(".copy");
        Screen.soon().until(() -> screen.text(".copy").equals("Copied"));
        assertThat(screen.driver().executeAsyncScript("navigator.clipboard.readText().then(arguments[0])"))
                .isEqualTo(Files.readString(Path.of(failure.get("input").asText())));
    }

    @Test
    void aCrashOpensAtTheTurnThatWasNotFinished() throws IOException {
        Path program = write(folder.resolve("my.py"), "print('@', 2, 4, 2)\nraise ValueError()");

        screen.open(
                Path.of(check(program, "--input", TIE, "--json")
                        .json()
                        .at("/failures/0/page")
                        .asText()),
                "");

        assertThat(screen.turn()).isEqualTo(3);
    }

    @Test
    void aStandInIsCalledOne() throws IOException {
        // A program has no lines to watch in a text that it executes.
        Path hidden = write(folder.resolve("hidden.py"), "exec(open(r'" + WRONG + "', encoding='utf-8').read())");
        JsonNode failure = check(hidden, "--cases", 60, "--json").json().at("/failures/0");
        screen.open(Path.of(failure.get("page").asText()), "");
        assertThat(screen.texts(".solver")).containsExactly("Correct", "A stand-in for your program");
        assertThat(screen.text("#details")).contains("own turns were not seen");
    }

    @Tag("exhaustive")
    @Test
    void aClassGetsAPageForEveryKindOfResult() throws IOException {
        Path students = folder.resolve("class");
        write(students.resolve("s01/main.py"), "print(22)");
        write(students.resolve("s02/main.py"), "print('<b>7</b>')");
        write(students.resolve("crash #1.py"), "raise ValueError('</pre><img src=x>')");
        write(students.resolve("hang.py"), "while True: pass");
        write(students.resolve("Main.java"), "class Main { int }");
        Path reports = folder.resolve("reports");
        Shark.Result result = check(students, "--input", TIE, "--time-limit", "500ms", "--reports", reports);
        assertThat(result.exitCode()).as(result.err()).isEqualTo(ExitCode.DIFFERENT);

        screen.open(reports.resolve("index.html"), "");
        assertThat(screen.texts("td:nth-child(2)"))
                .containsExactlyInAnyOrder("Passed", "Wrong answer", "Crash", "Time limit", "Compile error");
        assertThat(screen.driver().findElements(By.tagName("a")))
                .map(link -> Path.of(URI.create(link.getDomProperty("href"))))
                .hasSize(5)
                .allMatch(Files::exists);

        assertSays(reports.resolve("s01-main.py.html"), "s01/main.py", "No case failed");
        assertSays(
                reports.resolve("s02-main.py.html"), "Correct: 22", "s02/main.py: <b>7</b>", "The turn is not known");
        assertSays(reports.resolve("crash #1.py.html"), "ValueError: </pre><img src=x>", "0 4 4 4 0");
        assertSays(reports.resolve("hang.py.html"), "It was still running");
        assertSays(reports.resolve("Main.java.html"), "Compile error", "Main.java:1: error");
    }

    @Test
    void classmatesWithOneMistakeKeepTheirOwnPages() throws IOException {
        Path first = write(folder.resolve("first.py"), "print(7)");
        Path second = write(folder.resolve("second.py"), "print(7)");
        List<JsonNode> reports = check(first, second, "--input", TIE, "--json").jsonLines();
        assertSays(Path.of(reports.get(0).at("/failures/0/page").asText()), "first.py: 7");
        assertSays(Path.of(reports.get(1).at("/failures/0/page").asText()), "second.py: 7");
    }

    @Test
    void rowsAndColumnsCountAsInTheLearnersProgram() throws IOException {
        Path program = write(folder.resolve("one.py"), "print('@', 4, 2, 2)\nprint(2)");
        check(program, "--input", TIE, "--trace-base", 1, "--reports", folder);
        screen.open(folder.resolve("one.py.html"), "");
        assertThat(screen.texts(".run:first-child .row-number")).containsExactly("1", "2", "3", "4", "5");
        assertThat(screen.texts(".events .only-here .words"))
                .containsExactly("shark 1 eats a fish of size 1 at (3,5)", "shark 1 eats a fish of size 1 at (4,2)");
        assertThat(screen.text("#reasons")).contains("From (3,3)");
        screen.scrubTo(3);
        assertThat(screen.text(".of-turn")).startsWith("From (3,5)");
    }

    @Test
    void aHintGivesTheInputAndNoMore() {
        check(WRONG, "--input", TIE, "--hint", "--reports", folder);
        screen.open(folder.resolve("baby_wrong.py.html"), "");
        assertThat(screen.texts("h2")).containsExactly("Wrong answer", "The input on which it fails");
        assertThat(screen.count("#data")).isZero();
    }

    @Test
    void someoneElsesIndexIsRefusedBeforeAnyWork() throws IOException {
        Path index = write(folder.resolve("index.html"), "my site");
        assertThat(check(WRONG, "--reports", folder).exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(check(WRONG, "--reports", index).err()).contains("this is a file");
        assertThat(index).hasContent("my site");
        assertThat(folder.resolve("failures")).doesNotExist();
    }

    private void assertSays(Path page, String... words) {
        screen.open(page, "");
        assertThat(screen.find("main").getText()).contains(words);
        assertThat(screen.count("img")).isZero();
    }

    private Shark.Result check(Object... arguments) {
        return Shark.run(Stream.concat(
                        Stream.of("check", "baby", "--seed", 1, "--out", folder.resolve("failures")),
                        Stream.of(arguments))
                .toArray());
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
