package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.interactions.Actions;

/** What matters is in sight, on a laptop and on a phone. */
@Tag("slow")
class SmallScreenTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    private Path large;

    @BeforeEach
    void writeALargeBoard() throws IOException {
        large = Files.writeString(
                folder.resolve("large.in"),
                Shark.run("generate", "adult", "--seed", 7, "--size", 20, "--sharks", 30, "--smell", 5)
                        .out());
    }

    @ParameterizedTest
    @CsvSource({"1366, 650, en", "390, 664, ko"})
    void bothBoardsOpenOnTheDifferenceLargeEnoughToRead(int width, int height, String language) {
        screen.resize(width, height);
        screen.view(folder, large, large, "--solver", "last-own-smell", "--to", 20, "--lang", language);
        assertThat(screen.driver().executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo((long) width);
        assertThat(screen.inSight(".board, #play")).isTrue();
        assertThat(screen.find(".water").getRect().getWidth()).isGreaterThanOrEqualTo(20 * 28);
        assertThat(screen.inSight(".board [data-shark='5'] .seat"))
                .as("the disputed shark")
                .isTrue();

        screen.clickAt(".board", 0.5, 0.9);
        assertThat(screen.inSight(".facts")).as("both halves of the detail").isTrue();
        assertThat(screen.inSight(".board")).isTrue();
    }

    @Test
    void theBoardsZoomAndMoveTogetherAndClicksStillFindTheirCell() {
        screen.resize(1366, 650);
        screen.view(folder, large, large, "--to", 5);
        assertThat(screen.count(".row-number")).isEqualTo(40);
        screen.press("zz");
        List<String> rows = screen.texts(".run:last-child .row-number");
        assertThat(rows).hasSizeLessThan(12).doesNotContain("0");

        new Actions(screen.driver())
                .dragAndDropBy(screen.find(".board"), 0, 100)
                .perform();
        assertThat(screen.count(".facts")).as("a drag selects nothing").isZero();
        String top = screen.texts(".run:last-child .row-number").get(0);
        assertThat(Integer.parseInt(top)).isEqualTo(Integer.parseInt(rows.get(0)) - 3);
        screen.clickAt(".board", 0.01, 0.01);
        assertThat(screen.text("#subject-name"))
                .isEqualTo("Cell (" + top + "," + screen.texts(".axes text").get(0) + ")");

        screen.click("#zoom-out");
        screen.click("#zoom-out");
        assertThat(screen.count(".row-number")).isEqualTo(40);
    }

    @Test
    void theNextEvictionIsInSightWhereverTheListWasScrolledTo() {
        screen.resize(1366, 650);
        screen.view(folder, large, "--to", 20);
        screen.driver().executeAsyncScript("""
                const rows = document.querySelector('.events .rows');
                rows.addEventListener('scroll', () => arguments[0](), { once: true });
                rows.scrollTop = 300""");
        screen.click("#next-eviction");
        assertThat(screen.inSight(".events .row:has(.eviction)")).isTrue();
    }

    @Test
    void aPhoneNamesTheMarks() {
        screen.resize(390, 664);
        screen.view(folder, Samples.path("baby/tie"));
        assertThat(screen.find("#next-meal").getText()).isEqualTo("meal");
        assertThat(screen.find("#next-growth").getText()).isEqualTo("growth");
    }
}
