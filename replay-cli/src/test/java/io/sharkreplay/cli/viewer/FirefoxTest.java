package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The main ways through a page, in a second browser. */
@Tag("slow")
class FirefoxTest {
    @RegisterExtension
    final Screen screen = Screen.inFirefox();

    @TempDir
    Path folder;

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({"baby/tie, 22", "adult/six-sharks, 12"})
    void everyTurnForwardsAndBackwards(String sample, int last) {
        Path replay = Shark.record(sample, folder.resolve("run.replay"));
        screen.view(folder, replay);
        screen.assertShowsEveryTurn(replay, last);
    }

    @Test
    void twoRunsOpenAtTheirDifferenceAndAnswerClicks() {
        Path board = Samples.path("baby/tie");
        screen.view(folder, board, board, "--solver", "first-found");
        assertThat(screen.turn()).isEqualTo(2);
        assertThat(screen.inSight(".board, #reasons, .facts")).isTrue();
        screen.clickAt(".board", 0.3, 0.7);
        assertThat(screen.texts(".facts .words")).containsExactly("a fish of size 1", "Shark 1");
        screen.click("#back");
        screen.press(Keys.SPACE);
        Screen.soon().until(() -> screen.turn() > 2);
    }

    @Tag("exhaustive")
    @Test
    void savesAPictureAndAnAnimation() throws IOException {
        screen.view(folder, Samples.path("baby/tie"));
        assertThat(SavedPictures.sharkColumn(SavedPictures.picture(screen), 5)).isEqualTo(2);
        assertThat(SavedPictures.animation(screen, 1, 2))
                .map(frame -> SavedPictures.sharkColumn(frame, 5))
                .containsExactly(3, 4);
    }

    @Tag("exhaustive")
    @Test
    void speedsTheAnglerAndNumberedFish() {
        for (String sample : List.of("fishing/three-meet", "teen/seven-turns")) {
            Path replay = Shark.record(sample, folder.resolve(sample.replace('/', '-') + ".replay"));
            screen.view(folder, replay);
            screen.assertShowsEveryTurn(replay, 4);
        }
    }
}
