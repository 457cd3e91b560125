package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The page gives the reasons that {@code inspect --why} gives, and only where they are true. */
@Tag("slow")
class ShownReasonsTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "baby/tie, reference, 0, en",
        "baby/past-size-nine, first-found, 7, ko",
        "adult/six-sharks, reference, 0, ko",
        "adult/six-sharks, last-own-smell, 4, en",
        "teen/seven-turns, reference, 0, en",
        "teen/seven-turns, reference, 2, ko"
    })
    void everySharkOnEveryTurn(String sample, String solver, int from, String language) {
        Path replay = Shark.record(sample, folder.resolve("run.replay"), "--solver", solver);
        screen.view(folder, replay, "--from", from, "--lang", language);
        for (int turn = from; turn < from + 6; turn++) {
            screen.scrubTo(turn);
            screen.press(Keys.ESCAPE);
            List<String> shown = new ArrayList<>();
            for (int left = screen.count(".board .shark"); left > 0; left--) {
                screen.press("s");
                shown.addAll(screen.texts(".of-turn p"));
            }
            String printed = Shark.run("inspect", replay, "--turn", turn, "--why", "--lang", language)
                    .out();
            assertThat(shown)
                    .as("turn %d", turn)
                    .isEqualTo(printed.substring(printed.lastIndexOf("\n\n"))
                            .strip()
                            .lines()
                            .skip(1)
                            .map(String::strip)
                            // The page says this apart from the reasons, which WrongTurnsTest covers.
                            .dropWhile(line -> line.matches("The run did otherwise.*|only in the run: .*"))
                            .toList());
        }
    }

    @Test
    void theFourOrdersAreThoseOfTheInput() {
        List<String> names = List.of("", "up", "down", "left", "right");
        List<String> input = Samples.text("adult/six-sharks").lines().toList();
        screen.view(folder, Samples.path("adult/six-sharks"));
        screen.scrubTo(2);
        screen.press("ss");
        for (int facing = 1; facing <= 4; facing++) {
            List<String> order = Stream.of(input.get(12 + facing).split(" "))
                    .map(code -> names.get(Integer.parseInt(code)))
                    .toList();
            assertThat(screen.texts(".of-all-turns .option").get(facing - 1))
                    .isEqualTo("facing " + names.get(facing) + ": " + String.join(", ", order));
        }
    }

    @Test
    void theReasonsForADifferenceStayWithItsTurn() {
        Path board = Samples.path("adult/six-sharks");
        screen.view(folder, board, board, "--solver", "last-own-smell");
        assertThat(screen.find("#reasons").isDisplayed()).isTrue();
        assertThat(screen.count(".of-turn")).as("said a second time").isZero();
        screen.press(Keys.LEFT);
        assertThat(screen.find("#reasons").isDisplayed()).isFalse();
        assertThat(screen.texts("#why h3")).containsExactly("Why, by the rules: turn 4");
        screen.press(Keys.RIGHT, Keys.RIGHT);
        assertThat(screen.texts("#why h3 .letter")).as("each run's own board").containsExactly("A", "B");
    }

    @ParameterizedTest
    @CsvSource({"stale-expiry", "erases-evicted-smell"})
    void aSmellThatDiffersIsExplainedAndNotAMove(String solver) {
        Path board = Samples.path("adult/six-sharks");
        screen.view(folder, board, board, "--solver", solver);
        String cell = screen.text("#subject-name").replace("Cell ", "");
        assertThat(screen.text("#reasons"))
                .contains("at " + cell, "does not run out")
                .doesNotContain("faces");
    }

    @Test
    void aPageThatCannotHoldAllReasonsSaysWhereTheyEnd() {
        String board = Shark.run("generate", "adult", "--seed", 7, "--size", 20, "--sharks", 200, "--smell", 1)
                .out();
        Path replay = folder.resolve("run.replay");
        Shark.runWithInput(board, "record", "-", "-o", replay, "--solver", "one-by-one", "--max-turns", 170);
        screen.view(folder, replay);
        screen.press("s", Keys.END);
        assertThat(screen.text(".of-turn")).startsWith("From turn 160 on").contains("--from 170");
        screen.scrubTo(159);
        assertThat(screen.text(".of-turn")).startsWith("Shark 1 at");
    }
}
