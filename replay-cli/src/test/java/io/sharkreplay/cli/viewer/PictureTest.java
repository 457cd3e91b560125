package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** In the sample, the shark goes right from (2,2) to (2,4), and then back. */
@Tag("slow")
class PictureTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @Test
    void aPictureShowsTheTurnInThePagesTheme() throws IOException {
        screen.view(folder, Samples.path("baby/tie"));
        screen.scrubTo(2);
        BufferedImage light = SavedPictures.picture(screen);
        assertThat(SavedPictures.sharkColumn(light, 5)).isEqualTo(4);
        assertThat(light.getRGB(0, 0)).isEqualTo(0xffffffff);
        screen.press("t");
        assertThat(SavedPictures.picture(screen).getRGB(0, 0)).isEqualTo(0xff121e29);
    }

    @Test
    void anAnimationHasAFrameForEachTurnAndLeavesThePageWhereItWas() throws IOException {
        screen.view(folder, Samples.path("baby/tie"));
        screen.scrubTo(9);
        assertThat(SavedPictures.animation(screen, 0, 3))
                .map(frame -> SavedPictures.sharkColumn(frame, 5))
                .containsExactly(2, 3, 4, 3);
        assertThat(screen.turn()).isEqualTo(9);
    }

    @Test
    void aTallThinBoardGivesAPictureOfTheScreensSize() throws IOException {
        screen.view(folder, Files.writeString(folder.resolve("tall.in"), "100 2 1\n1 1 1 2 5\n"));

        BufferedImage picture = SavedPictures.picture(screen);
        assertThat(Math.max(picture.getWidth(), picture.getHeight())).isLessThan(2200);
    }

    @Test
    void aRangeThatCannotBeSavedIsRefused() {
        screen.view(folder, Samples.path("adult/never-ends"));
        screen.click("#save-animation");
        screen.press(Keys.TAB, "300", Keys.ENTER);
        assertThat(screen.count("dialog[open] #last-frame:invalid")).isOne();
    }
}
