package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Fish that have numbers and move, and a run that is the best of many. */
@Tag("slow")
class TeenPageTest {
    private static final Path BOARD = Samples.path("teen/seven-turns");

    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @Test
    void opensWithTheBestScoreBehindEachChoice() {
        screen.view(folder, BOARD);
        screen.press(Keys.RIGHT);
        assertThat(screen.texts(".of-turn .option"))
                .hasSize(3)
                .contains("fish 11 at (1,1): a final score of 65 at best");
        assertThat(screen.texts(".chart figcaption")).containsExactly("score25", "Fish left14");
        assertThat(screen.text("#legend") + screen.text("#keys dl"))
                .contains("fish, by number", "next fish")
                .doesNotContain("size", "growth", "evict", "angler");
    }

    @Test
    void aFishAndItsCellTellItsNumberFacingAndEvents() {
        screen.view(folder, BOARD);
        screen.press(Keys.RIGHT);
        screen.clickAt(".board", 3.5 / 4, 3.5 / 4);
        assertThat(screen.text("#subject-name")).isEqualTo("Fish 1");
        assertThat(screen.text(".facts")).isEqualTo("at (3,3) · facing up");
        assertThat(screen.texts("#history .words"))
                .containsExactly(
                        "fish 1 is pushed from (2,3) to (3,3)", "fish 1 swims from (3,3) to (2,3), and faces up");
        assertThat(screen.count(".trail path")).isEqualTo(2);
        screen.clickAt(".board", 3.5 / 4, 3.5 / 4);
        assertThat(screen.text(".facts")).isEqualTo("Fish 1, facing up");
        screen.press("n".repeat(11));
        assertThat(screen.text("#subject-name")).isEqualTo("Fish 11");
        assertThat(screen.text(".facts")).isEqualTo("eaten in turn 1");
        assertThat(screen.texts("#history .words")).startsWith("the shark eats fish 11 at (1,1)");
    }

    @Test
    void aFishThatHasToTurnHasItsOwnReason() {
        screen.view(folder, BOARD);
        screen.press(Keys.RIGHT, "n");

        assertThat(screen.text(".of-turn")).startsWith("Fish 1 at (3,3) faces down-right into a wall");
    }

    @Test
    void aDifferenceBetweenFishOpensOnOneOfThem() {
        screen.view(folder, BOARD, BOARD, "--solver", "forgets-turn");
        assertThat(screen.text("#subject-name")).isEqualTo("Fish 1");
        assertThat(screen.texts(".facts .words"))
                .containsExactly("at (3,3) · facing up", "at (3,3) · facing down-right");
    }

    @Test
    void aCheckOfAProgramThatPlaysNoTurnGivesBothAnswersAndTheBestLine() throws IOException {
        Tools.require("python3", "python");
        Path program = Files.writeString(folder.resolve("seven.py"), "print(7)");
        Shark.run("check", "teen", program, "--input", BOARD, "--out", folder.resolve("failures"), "--reports", folder);
        screen.open(folder.resolve("seven.py.html"), "");
        assertThat(screen.texts(".answers span")).containsExactly("Correct: 65", "Your program, seven.py: 7");
        assertThat(screen.text("#details")).contains("The turn is not known").doesNotContain("@");
        assertThat(screen.text(".of-turn")).startsWith("The shark starts by eating fish 14");
    }
}
