package io.sharkreplay.cli.viewer;

import static io.sharkreplay.cli.viewer.Screen.soon;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

@Tag("slow")
class ControlsTest {
    /** 22 turns on five rows. The shark starts at (2,2), and goes right to eat at (2,4). */
    private static final Path TIE = Samples.path("baby/tie");

    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @Test
    void keysAndButtonsStepAndStopAtTheEnds() {
        screen.view(folder, TIE);
        screen.press(Keys.LEFT);
        assertThat(screen.turn()).isZero();
        screen.pressWithShift(Keys.RIGHT);
        screen.click("#forward");
        assertThat(screen.turn()).isEqualTo(11);
        screen.click("#last");
        screen.press(Keys.RIGHT);
        screen.click("#back");
        assertThat(screen.turn()).isEqualTo(21);
        screen.press(Keys.HOME);
        assertThat(screen.turn()).isZero();
        screen.click("#turn");
        screen.press("17", Keys.ENTER);
        assertThat(screen.text(".events h2")).isEqualTo("Events of turn 17");
        screen.press(Keys.RIGHT);
        assertThat(screen.turn()).isEqualTo(18);
        screen.click("#first");
        assertThat(screen.turn()).isZero();
    }

    @Test
    void aClickOnTheScrubberOrAChartSeeks() {
        screen.view(folder, TIE);
        screen.clickAt("#scrubber", 0.5, 0.75);
        assertThat(screen.text(".events h2")).isEqualTo("Events of turn 11");
        screen.press(Keys.RIGHT);
        assertThat(screen.turn())
                .as("one step, though the scrubber has the focus")
                .isEqualTo(12);
        screen.clickAt(".chart svg", 2 / 22.0, 0.5);
        assertThat(screen.turn()).isEqualTo(2);
        assertThat(screen.texts(".chart figcaption")).containsExactly("Size2", "Fish left9");
    }

    @Test
    void playsPausesAndStopsAtTheEnd() {
        screen.view(folder, Samples.path("adult/never-ends"), "--to", 150);
        screen.click("#forward");
        screen.press(Keys.SPACE);
        soon().until(() -> screen.turn() > 2);
        assertThat(screen.find("#play").getAccessibleName()).isEqualTo("Pause");
        screen.click("#play");
        assertThat(screen.find("#play").getAccessibleName()).isEqualTo("Play");
        assertThat(screen.turn()).isLessThan(150);

        screen.press("+++++++-+");
        assertThat(screen.text("#speed :checked")).isEqualTo("128 turns/s");
        screen.press(Keys.SPACE);
        soon().until(() -> screen.count("#play.playing") == 0);
        assertThat(screen.turn()).isEqualTo(150);
    }

    @ParameterizedTest
    @CsvSource({"baby/tie, Ate, meal, m", "baby/tie, Grew, growth, g", "adult/six-sharks, Evicted, eviction, e"})
    void marksLeadToTheirEvents(String sample, String type, String mark, String key) {
        Path replay = Shark.record(sample, folder.resolve("run.replay"));
        List<Integer> turns = Shark.run("events", replay, "--type", type, "--json").jsonLines().stream()
                .map(event -> event.get("turn").asInt())
                .distinct()
                .toList();
        screen.view(folder, replay);
        assertThat(screen.count("#marks ." + mark)).isEqualTo(turns.size());
        assertThat(screen.count(".effect")).isZero();
        screen.press(key);
        assertThat(screen.turn()).isEqualTo(turns.get(0));
        assertThat(screen.count(".effect." + mark)).isPositive();
        screen.click("#next-" + mark);
        assertThat(screen.turn()).isEqualTo(turns.get(1));
        screen.press(Keys.LEFT, "]");
        assertThat(screen.turn()).isEqualTo(turns.get(1));
        screen.pressWithShift(key);
        assertThat(screen.turn()).isEqualTo(turns.get(0));
        screen.press(Keys.RIGHT, "[");
        assertThat(screen.turn()).isEqualTo(turns.get(0));
    }

    @Test
    void aSharkGlidesOverOneTurnButNotOverSeveral() {
        Map<String, String> motion = Map.of("name", "prefers-reduced-motion", "value", "no-preference");
        screen.devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(motion)));
        screen.view(folder, TIE);
        String glidesAfterClick = """
                const shark = document.querySelector('.board .shark');
                shark.getAnimations();
                document.getElementById(arguments[0]).click();
                return shark.getAnimations().length > 0""";
        assertThat(screen.driver().executeScript(glidesAfterClick, "last")).isEqualTo(false);
        assertThat(screen.driver().executeScript(glidesAfterClick, "back")).isEqualTo(true);
    }

    @Test
    void letterKeysWorkWhileTheKeyboardTypesHangul() {
        screen.view(folder, TIE);
        screen.devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "ㅡ", "code", "KeyM"));
        assertThat(screen.turn()).isEqualTo(2);
    }

    @Test
    void theAddressGivesAndKeepsTheTurn() {
        screen.view(folder, TIE);
        screen.open(folder.resolve("page.html"), "#turn=7");
        assertThat(screen.turn()).isEqualTo(7);
        screen.press(Keys.RIGHT);
        soon().until(() -> screen.driver().getCurrentUrl().endsWith("#turn=8"));
        screen.driver().executeScript("location.hash = 'turn=9999'");
        soon().until(() -> screen.turn() == 22);
        assertThat(screen.text("#notice")).isEqualTo("Turn 9999 is not on this page, which has turns 0-22.");
        screen.press(Keys.LEFT);
        assertThat(screen.text("#notice")).isEmpty();
        screen.open(folder.resolve("page.html"), "#turn=soon");
        assertThat(screen.turn()).isZero();
    }

    @Test
    void clicksGoFromASharkToItsCellToNothing() {
        screen.view(folder, TIE);
        screen.scrubTo(2);
        screen.clickAt(".water", 0.9, 0.5);
        assertThat(screen.text("#detail h2")).isEqualTo("Shark 1");
        assertThat(screen.text(".facts")).isEqualTo("at (2,4) · facing right · size 2 · eaten 1");
        assertThat(screen.count(".trail path")).isEqualTo(2);

        screen.clickAt(".water", 0.9, 0.5);
        assertThat(screen.text("#detail h2")).isEqualTo("Cell (2,4)");
        assertThat(screen.texts("#detail .row .words"))
                .containsExactly("shark 1 eats a fish of size 1 at (2,4)", "shark 1 moves right from (2,3) to (2,4)");
        screen.press(Keys.LEFT);
        assertThat(screen.text(".facts")).isEqualTo("a fish of size 1");

        screen.clickAt(".water", 0.9, 0.5);
        assertThat(screen.count(".facts, .selected")).isZero();
    }

    @Test
    void keysSelectAndTheHistoryLeadsBack() {
        screen.view(folder, Samples.path("adult/six-sharks"));
        screen.press("sssss", Keys.END);
        assertThat(screen.text("#detail h2")).isEqualTo("Shark 5");
        assertThat(screen.text(".facts")).isEqualTo("evicted in turn 3");
        screen.click("#detail .row");
        assertThat(screen.turn()).isEqualTo(3);

        screen.press(Keys.ESCAPE, "iklll");
        assertThat(screen.text("#detail h2")).isEqualTo("Cell (1,3)");
        assertThat(screen.text(".facts")).isEqualTo("the smell of shark 5, 3 turns left");
        screen.click("#unselect");
        assertThat(screen.find("#detail").getText()).startsWith("Select a shark");
    }

    @Test
    void aCrowdedTurnListsAllItsEventsOnRequest() {
        Path replay = folder.resolve("run.replay");
        String board = Shark.run("generate", "adult", "--seed", 1, "--size", 12, "--sharks", 40)
                .out();
        Shark.runWithInput(board, "record", "-", "-o", replay, "--max-turns", 1);
        screen.view(folder, replay);
        assertThat(screen.count(".events .row")).isLessThan(40);
        screen.click(".events .more");
        assertThat(screen.count(".events .row")).isEqualTo(40);
        screen.click(".events li:nth-child(33) .row");
        assertThat(screen.text("#detail h2")).isEqualTo("Shark 33");
    }

    @Test
    void theListOfKeysOpensAndHoldsTheOthersBack() {
        screen.view(folder, TIE);
        screen.press("?", Keys.RIGHT);
        assertThat(screen.find("#keys").isDisplayed()).isTrue();
        screen.press(Keys.ESCAPE, Keys.RIGHT);
        assertThat(screen.turn()).isEqualTo(1);
    }

    @Test
    void followsTheSystemsThemeUntilToldOtherwise() {
        Map<String, String> dark = Map.of("name", "prefers-color-scheme", "value", "dark");
        screen.devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(dark)));
        screen.view(folder, TIE);
        assertThat(screen.find("html").getCssValue("color-scheme")).isEqualTo("dark");
        screen.press("t");
        assertThat(screen.find("html").getCssValue("color-scheme")).isEqualTo("light");
    }

    @Test
    void spacePlaysAfterAnyControlButPressesOneThatTabHasReached() {
        screen.view(folder, Samples.path("adult/never-ends"));
        screen.click("#help");
        screen.press(Keys.ESCAPE);
        assertSpacePlays();
        screen.click("#speed :nth-child(2)");
        assertSpacePlays();
        screen.click("#turn");
        screen.press("500");
        assertSpacePlays();
        assertThat(screen.turn()).isGreaterThanOrEqualTo(500);

        screen.click("#back");
        screen.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.SPACE);
        assertThat(screen.turn()).isEqualTo(1000);
    }

    private void assertSpacePlays() {
        screen.press(Keys.SPACE);
        assertThat(screen.count("#play.playing")).isOne();
        assertThat(screen.count("dialog[open]")).isZero();
        screen.press(Keys.SPACE);
    }

    @Test
    void theAddressFollowsDuringPlay() {
        screen.view(folder, Samples.path("adult/never-ends"));
        screen.press("+", Keys.SPACE);
        soon().until(() -> screen.driver().getCurrentUrl().contains("#turn="));
        assertThat(screen.count("#play.playing")).isOne();
    }

    @Test
    void aRowThatIsPressedDuringPlayStaysUntilTheClick() {
        screen.view(folder, Samples.path("adult/never-ends"));
        screen.scrubTo(10);
        screen.press("s");
        Rectangle row = screen.find("#history li:last-child").getRect();
        screen.press("+++", Keys.SPACE);
        new Actions(screen.driver())
                .moveToLocation(row.x + 50, row.y + 5)
                .clickAndHold()
                .perform();
        assertThat(screen.count("#play.playing")).isZero();
        String pressed = screen.text("#history .row:active .note");
        new Actions(screen.driver()).release().perform();
        assertThat("Turn " + screen.turn()).isEqualTo(pressed);
    }

    @Test
    void aClickNearAMarkLandsOnIt() {
        screen.view(folder, Samples.path("adult/ends-at-1000"));
        screen.clickAt("#marks", 0.993, 0.5);
        assertThat(screen.turn()).isEqualTo(1000);
        screen.clickAt("#marks", 0.5, 0.5);
        assertThat(screen.turn()).isBetween(498, 502);
    }

    @Test
    void anEvictedSharkCanBeSelectedWhereItIsDrawn() {
        screen.view(folder, Samples.path("adult/three-in-one-cell"));
        screen.press("e");
        String evicted = screen.texts(".shark.leaving").get(0);
        screen.clickAt(".effect .ripple", 0.5, 0.5);
        screen.clickAt(".effect .ripple", 0.5, 0.5);
        assertThat(screen.text("#detail h2")).isEqualTo("Shark " + evicted);
        assertThat(screen.text(".of-turn")).contains("only the lowest");
    }
}
