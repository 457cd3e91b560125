package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A page that holds less than a whole run says nothing false about the rest. */
@Tag("slow")
class PartialRunTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @Test
    void theFiguresOfAWindowAreThoseOfTheWholeBoard() {
        Path replay = Shark.record("baby/past-size-nine", folder.resolve("run.replay"));
        screen.view(folder, replay, "--window", "4,3,3,4", "--from", 5, "--to", 60);
        for (int turn : new int[] {5, 20, 38, 60}) {
            screen.scrubTo(turn);
            JsonNode truth =
                    Shark.run("inspect", replay, "--json", "--turn", turn).json();
            String size = truth.at("/sharks/0/size").asText();
            int fish = truth.get("fish").size();
            assertThat(screen.texts(".chart figcaption")).containsExactly("Size" + size, "Fish left" + fish);
            assertThat(screen.text(".status")).startsWith("size " + size).contains(fish + " fish left");
        }
        screen.scrubTo(5);
        assertThat(screen.text(".status")).endsWith("1 shark outside this part");
        assertThat(screen.text(".events .rows")).endsWith("outside this part.");
    }

    @Test
    void aDifferenceOutsideTheWindowIsPlaced() {
        Path board = Samples.path("baby/tie");
        screen.view(folder, board, board, "--solver", "first-found", "--window", "0,0,2,2");
        assertThat(screen.text("#verdict .caution")).isEqualTo("The runs differ outside this part, at (2,4).");
    }

    @Test
    void aRunThatNeverEndsIsNotSaidToStop() {
        Path a = Shark.record("baby/past-size-nine", folder.resolve("a.replay"));
        Path b = Shark.record("baby/past-size-nine", folder.resolve("b.replay"), "--solver", "eats-own-marker");
        screen.view(folder, a, b);
        assertThat(screen.text("#verdict h2")).contains("B loops for ever");
        assertThat(screen.texts(".status").get(1)).contains("loops for ever").doesNotContain("ended");
        assertThat(Shark.run("diff", a, b).out()).contains("B loops for ever").doesNotContain("stops");
    }

    @Test
    void aMovedTurnLimitIsPointedOut() {
        screen.view(folder, Samples.path("adult/six-sharks"), "--max-turns", 7);
        screen.press(Keys.END);
        assertThat(screen.text(".run .caution")).startsWith("The turn limit was moved to 7");
        assertThat(screen.text(".status")).endsWith("cut off by the turn limit after turn 7");
    }

    @Test
    void aBoardIsPlayedNoFurtherThanThePageAndClaimsNoMore() {
        Path board = Samples.path("adult/never-ends");
        screen.view(folder, board, board, "--max-turns", 1_000_000_000, "--to", 10);
        screen.press(Keys.END);
        assertThat(screen.text("#verdict h2")).isEqualTo("No difference up to turn 10. The rest was not played.");
        assertThat(screen.texts(".answer strong")).containsOnly("not played to the end");
        assertThat(screen.count(".over, .run .caution")).isZero();
    }

    @Test
    void aTraceHasASizeAndAFacingOnlyOnceItHasShownThem() throws IOException {
        Path trace = new ScriptedRun(
                        Samples.scenario("baby/tie"), "main.py", Set.of(Aspect.MEALS), 2, (world, sink) -> {
                            if (world.turn() == 1) {
                                sink.moved(1, 12, 14, Direction.NONE);
                                sink.ate(1, 14, 1);
                                sink.smellLaid(1, 14, 5);
                            } else if (world.turn() == 2) {
                                sink.moved(1, 14, 13, Direction.LEFT);
                                sink.grew(1, 3, 0);
                            }
                        })
                .recordTo(folder.resolve("trace.replay"));
        screen.view(folder, trace);
        screen.press(Keys.RIGHT, "s");
        assertThat(screen.text(".facts")).isEqualTo("at (2,4)");
        assertThat(screen.text(".status")).isEqualTo("9 fish left");
        assertThat(screen.text(".board .shark")).isEmpty();
        assertThat(screen.texts(".chart strong")).containsExactly("?", "9");
        assertThat(screen.count(".board .smell, .of-turn")).isZero();
        screen.press(Keys.RIGHT);
        assertThat(screen.text(".facts")).isEqualTo("at (2,3) · facing left · size 3");
    }
}
