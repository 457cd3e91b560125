package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Speeds, a score, an angler and a board that is not square. */
@Tag("slow")
class FishingPageTest {
    private static final Path BOARD = Samples.path("fishing/three-meet");

    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @Test
    void catchesAndFightsHaveTheirOwnNamesAndKeys() {
        screen.view(folder, BOARD);
        assertThat(screen.text("#about"))
                .isEqualTo("3×5, 6 sharks · rows and columns count from 0 here, and from 1 in the input");
        assertThat(screen.texts(".row-number")).hasSize(3);
        assertThat(screen.texts("#jumps .long")).containsExactly("Next catch", "Next fight");
        assertThat(screen.text("#legend") + screen.text("#keys dl"))
                .contains("angler", "Next catch")
                .doesNotContain("evict", "meal", "smell", "fish", "difference");
        screen.press("f", "s");
        assertThat(screen.text(".facts")).isEqualTo("caught in turn 1");
        screen.press("s");
        assertThat(screen.text(".facts")).isEqualTo("eaten in turn 1");
        screen.press("ss");
        assertThat(screen.text(".facts")).isEqualTo("at (2,2) · facing left · size 9 · speed 2");
        assertThat(screen.text(".of-turn")).contains("Only the largest, shark 4, stays.");
        screen.press("hhh");
        assertThat(screen.turn()).isEqualTo(5);
        assertThat(screen.texts(".chart figcaption")).containsExactly("score22", "Sharks left0");
    }

    @Test
    void aBoardWithoutSharksSpeaksOfNone() {
        screen.view(folder, Samples.path("fishing/no-sharks"));
        assertThat(screen.texts("#legend li")).containsExactly("the angler");
        assertThat(screen.text("#invitation") + screen.text("#keys dl") + screen.text("#charts"))
                .doesNotContainIgnoringCase("shark");
    }

    @Test
    void aTraceShowsOnlyWhatWasSeen() throws IOException {
        Path trace = new ScriptedRun(
                        Samples.scenario("fishing/three-meet"), "main.py", Set.of(Aspect.SHARKS), 1, (world, sink) -> {
                            if (world.turn() == 1) {
                                sink.vanished(1);
                                sink.scored(4);
                                sink.moved(2, 10, 11, Direction.NONE);
                            }
                        })
                .recordTo(folder.resolve("trace.replay"));
        screen.view(folder, trace);
        screen.press("v");
        screen.assertShows(0, trace, 1);
        assertThat(screen.texts(".events .words"))
                .containsExactly("shark 1 is gone", "shark 2 goes from (2,0) to (2,1)");
        assertThat(screen.count(".leaving, .effect"))
                .as("a place where it went")
                .isZero();
        assertThat(screen.text("#stage")).doesNotContainIgnoringCase("score").doesNotContain("angler", "catch");

        screen.view(folder, Shark.record("fishing/three-meet", folder.resolve("right.replay")), trace);
        assertThat(screen.texts(".chart:first-child strong")).containsExactly("4", "?");
    }

    @Test
    void theLargestBoardIsShownWholeAndItsSharksOneByOneFromCloseBy() {
        String board = Shark.run("generate", "fishing", "--seed", 1, "--rows", 100, "--size", 100, "--sharks", 10_000)
                .out();
        Path replay = folder.resolve("run.replay");
        Shark.runWithInput(board, "record", "-", "-o", replay);
        screen.view(folder, replay);
        screen.scrubTo(2);
        long wedges = screen.driver().findElements(By.cssSelector(".swarm path")).stream()
                .mapToLong(path -> path.getDomAttribute("d")
                        .chars()
                        .filter(letter -> letter == 'M')
                        .count())
                .sum();
        assertThat(wedges)
                .isEqualTo(Shark.run("inspect", replay, "--json", "--turn", 2)
                        .json()
                        .get("sharks")
                        .size());

        // The selected cell, the top left one, keeps the view in that corner.
        screen.press("i", "zzzzzz");
        int rows = screen.count(".row-number");
        int columns = screen.count(".axes text") - rows;
        assertThat(screen.count(".swarm path")).isZero();
        screen.assertShows(0, replay, 2, "--window", "0,0," + rows + "," + columns);

        screen.press("h");
        assertThat(screen.count(".effect.catch")).as("the catch is in view").isOne();
        screen.click(".events .row:has(.catch)");
        assertThat(screen.text(".of-turn")).contains("is the topmost of the angler's column");
    }

    @Test
    void aBounceIsDrawnToTheWallAndBack() throws IOException {
        // One shark at (0,3) of five columns swims three steps to the right, and so ends at (0,2).
        screen.view(folder, Files.writeString(folder.resolve("wall.in"), "2 5 1\n1 4 3 3 7\n"));
        screen.press(Keys.RIGHT);

        assertThat(screen.find(".route path").getDomAttribute("d")).isEqualTo("M350,50 494,50 494,66 250,50");
    }

    @Test
    void aMoveThatBothRunsMadeIsNotDisputed() throws IOException {
        // The small shark swims into the large one, and the trace lets it live.
        String board = "2 3 2\n2 2 1 3 1\n2 3 0 1 9\n";
        Path trace = new ScriptedRun(Samples.parse(board), "main.py", Set.of(Aspect.SHARKS), 1, (world, sink) -> {
                    if (world.turn() == 1) {
                        sink.moved(1, 4, 5, Direction.NONE);
                    }
                })
                .recordTo(folder.resolve("trace.replay"));
        screen.view(folder, Files.writeString(folder.resolve("meet.in"), board), trace);

        assertThat(screen.texts(".events .only-here .words")).containsExactly("shark 1 is eaten by shark 2 at (1,2)");
    }

    @Test
    void aColumnCountsFromThePagesBase() throws IOException {
        Path replay = Shark.record("fishing/three-meet", folder.resolve("run.replay"));
        open(Page.renderWhole(
                List.of(replay),
                Samples.CATALOG,
                usual -> new PageReport(usual.title(), usual.verdict(), usual.details(), usual.labels(), 1)));
        assertThat(screen.texts(".events .words"))
                .contains("the angler steps to column 1", "the angler catches shark 1 at (1,1)");
    }

    @Test
    void aPlugInsSentencesAndSpritesAreNeverMarkupAndThePageWorksWithoutThem() throws IOException {
        Game game = new MarkupGame();
        Scenario scenario =
                new Scenario(game.id(), Samples.scenario("fishing/three-meet").board());
        Path replay = new ScriptedRun(game, scenario, "scripted", Set.of(Aspect.EVENTS), 1, (world, sink) -> {
                    sink.anglerMoved(0);
                    sink.caught(1, 0);
                })
                .recordTo(folder.resolve("run.replay"));
        try (URLClassLoader plugIn = plugIn()) {
            open(Page.renderWhole(List.of(replay), Samples.CATALOG.plus(plugIn), usual -> usual));
        }
        assertThat(screen.texts(".events .words")).contains(MarkupGame.MARKUP + " 1 (0,0) {7}");
        assertThat(screen.find("#sprite-shark path").getDomAttribute("d")).isEqualTo(MarkupGame.WEDGE);
        assertThat(screen.find("#sprite-fish path").getDomAttribute("d")).endsWith(MarkupGame.MARKUP);
        assertThat(screen.count("img")).isZero();
        assertThat(screen.driver().manage().logs().get("browser").getAll())
                .allMatch(entry -> entry.getMessage().contains("attribute d"));

        open(Page.renderWhole(List.of(replay), Samples.CATALOG, usual -> usual));
        assertThat(screen.texts(".events .words")).contains("the angler catches shark 1 at (0,0)");
        assertThat(screen.find(".board .marker").getRect().getHeight()).isPositive();
    }

    @Test
    void bothBoardsAreInSightOnAPhone() {
        screen.resize(390, 664);
        screen.view(folder, BOARD, BOARD, "--solver", "first-stays");
        assertThat(screen.driver().findElements(By.cssSelector(".board")))
                .hasSize(2)
                .allMatch(board -> board.getRect().getWidth() > 140);
        assertThat(screen.inSight(".board")).isTrue();
        assertThat(screen.driver().executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);
    }

    private void open(String html) throws IOException {
        screen.open(Files.writeString(folder.resolve("page.html"), html), "#turn=1");
    }

    /** A catalog takes only the games that a loader defines itself. */
    private URLClassLoader plugIn() throws IOException {
        String name = MarkupGame.class.getName();
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(Game.class.getName()), name);
        try (InputStream in = MarkupGame.class.getResourceAsStream("MarkupGame.class")) {
            byte[] bytes = in.readAllBytes();
            return new URLClassLoader(
                    new URL[] {folder.toUri().toURL()}, getClass().getClassLoader()) {
                {
                    defineClass(name, bytes, 0, bytes.length);
                }
            };
        }
    }
}
