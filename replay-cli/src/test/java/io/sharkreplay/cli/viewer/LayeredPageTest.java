package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Game;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Games that declare their layers: amounts, crowded cells, births, flights, phases and answers. */
@Tag("slow")
class LayeredPageTest {
    /** Two fireballs meet on (0,3). The one from (0,0) gets there across the left edge. */
    private static final String MEETING = "4 2 2\n1 1 10 1 6\n1 3 20 1 2\n";

    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    static Stream<String> games() {
        return Samples.CATALOG.games().stream()
                .filter(LayeredGame.class::isInstance)
                .map(Game::id);
    }

    @Test
    void drawsRain() throws IOException {
        drawsWhatInspectPrintsAndWordsWhatEventsPrints("rain");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("games")
    void drawsWhatInspectPrintsAndWordsWhatEventsPrints(String game) throws IOException {
        Path replay = record(game, Shark.run("generate", game, "--seed", 3).out(), "--max-turns", 3);
        screen.view(folder, replay);
        screen.press(Keys.END);

        for (int turn = screen.turn(); turn >= 0; turn -= 2) {
            screen.scrubTo(turn);
            JsonNode layers = Shark.run("inspect", replay, "--json", "--turn", turn)
                    .json()
                    .get("layers");
            List<String> amounts = new ArrayList<>();
            List<String> pieces = new ArrayList<>();
            for (JsonNode layer : layers) {
                for (JsonNode item : layer) {
                    if (item.isArray()) {
                        item.forEach(amount -> amounts.add(amount.asText()));
                    } else {
                        pieces.add(item.get("row") + "," + item.get("col") + " "
                                + item.path("facing").asText("RIGHT"));
                    }
                }
            }
            JsonNode shown = screen.board(0);
            assertThat(shown.get("amounts")).map(JsonNode::asText).isEqualTo(amounts);
            assertThat(shown.get("tokens")).map(JsonNode::asText).containsExactlyInAnyOrderElementsOf(pieces);
            assertThat(Shark.run("events", replay, "--turn", turn).out())
                    .containsSubsequence(Stream.concat(Stream.of(""), screen.texts(".events .words").stream())
                            .toList());
        }
    }

    @Test
    void stepsByPhaseThroughAFlightAcrossTheEdgeAndABirth() throws IOException {
        screen.view(folder, record("fireball", MEETING));

        screen.press(Keys.DOWN);
        assertThat(screen.text("#phases [aria-pressed=true]")).isEqualTo("fly");
        assertThat(screen.texts(".board .token:not(.leaving) text")).containsExactly("10", "20");
        assertThat(screen.find(".route path").getDomAttribute("d")).isEqualTo("M50,50 -50,50M450,50 350,50");

        screen.press(Keys.DOWN);
        assertThat(screen.texts(".board .token.born text")).containsExactly("6", "6", "6", "6");
        assertThat(screen.driver().findElements(By.cssSelector(".board .born .seat")))
                .map(seat -> seat.getDomAttribute("style"))
                .doesNotHaveDuplicates();
        screen.clickAt(".board", 3.5 / 4, 0.5 / 4);
        assertThat(screen.text(".facts")).contains("mass 6, speed 1, facing up");
        assertThat(screen.text(".of-turn")).contains("30 / 5 = 6");
        Screen.soon().until(() -> screen.driver().getCurrentUrl().endsWith("#turn=1&phase=2"));

        screen.press(Keys.UP, Keys.UP);
        assertThat(screen.turn()).isZero();
        screen.open(folder.resolve("page.html"), "#turn=2&phase=1");
        assertThat(screen.text(".events h2")).isEqualTo("Events of turn 2 · fly");
    }

    @Test
    void twoRunsOpenAtThePhaseInWhichTheyPart() throws IOException {
        Path right = record("fireball", MEETING);
        Path wrong = Files.writeString(folder.resolve("board.in"), MEETING);
        screen.view(folder, right, wrong, "--game", "fireball", "--solver", "scatters-at-once");

        assertThat(screen.text(".events:first-child h2")).isEqualTo("Events of turn 1 · merge");
        assertThat(screen.board(1).get("differing")).hasSize(5);
        screen.press(Keys.UP);
        assertThat(screen.board(1).get("differing")).isEmpty();
    }

    @Test
    void theLastTurnMarksTheCellsThatMakeTheAnswer() throws IOException {
        // A spell of level 0 turns nothing. The lone cell at (3,3) melts, and the block of four stays.
        screen.view(folder, record("firestorm", "2 1\n5 5 0 0\n5 5 0 0\n0 0 0 0\n0 0 0 1\n0\n"));
        assertThat(screen.count(".of-answer")).isZero();

        screen.press(Keys.END);
        assertThat(screen.text("section.of-answer")).contains("adds up to 16", "4 cells");
        assertThat(screen.find(".board .of-answer").getDomAttribute("d").split("M"))
                .extracting(tile -> tile.replaceFirst("m.*", ""))
                .containsExactlyInAnyOrder("", "50,50", "150,50", "50,150", "150,150");
    }

    @Test
    void aReasonThatHasNoCellIsShownFirst() throws IOException {
        Path replay = record("rain", "2 1\n1 2\n3 4\n3 5\n");
        screen.view(folder, replay);
        screen.press(Keys.RIGHT);

        String first = screen.texts(".of-phase .option").get(0);
        assertThat(first).contains("up", "5").doesNotContainPattern("\\(\\d,\\d\\)");
        assertThat(Shark.run("inspect", replay, "--turn", 1, "--why").out()).contains(first);
    }

    @Test
    void aPictureHasTheShadesOfTheAmounts() throws IOException {
        screen.view(folder, record("firestorm", "2 1\n9 9 0 0\n9 9 0 0\n9 9 0 0\n9 9 0 0\n0\n"));

        var picture = SavedPictures.picture(screen);
        int row = picture.getHeight() - 70;
        int icy = picture.getRGB(picture.getWidth() * 3 / 8, row) >> 16 & 255;
        int bare = picture.getRGB(picture.getWidth() * 5 / 8, row) >> 16 & 255;
        assertThat(icy).as("the red of an icy cell").isLessThan(bare - 50);
    }

    @Test
    void aPhoneHasBothBoardsAndThePhasesInSight() {
        Path board = Samples.path("rain/wet-edges");
        screen.resize(390, 700);
        screen.view(folder, board, board, "--game", "rain", "--solver", "diagonals-wrap", "--lang", "ko");

        assertThat(screen.inSight(".board, #phases .chip")).isTrue();
        assertThat(screen.driver().executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);
    }

    private Path record(String game, String board, Object... options) {
        Path replay = folder.resolve("run.replay");
        Shark.Result result = Shark.runWithInput(
                board,
                Stream.concat(Stream.of("record", "-", "--game", game, "-o", replay), Stream.of(options))
                        .toArray());
        assertThat(result.exitCode()).as(result.err()).isZero();
        return replay;
    }
}
