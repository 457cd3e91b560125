package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The page marks the turns that {@code verify --each-turn} lists. */
@Tag("slow")
class WrongTurnsTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "adult, six-sharks, last-own-smell",
        "baby, tie, first-found",
        "rain, wet-edges, diagonals-wrap",
        "firestorm, thin-ice, melts-in-place"
    })
    void theKeyLeadsThroughAllOfThem(String game, String sample, String solver) {
        Path replay = folder.resolve("run.replay");
        Shark.run("record", Samples.path(game + "/" + sample), "--game", game, "--solver", solver, "-o", replay);
        List<Integer> listed = new ArrayList<>();
        Shark.run("verify", replay, "--each-turn", "--json")
                .json()
                .get("wrongTurns")
                .forEach(turn -> listed.add(turn.asInt()));
        screen.view(folder, replay);

        assertThat(listed).isNotEmpty();
        assertThat(screen.count("#marks .wrong")).isEqualTo(listed.size());
        for (int turn : listed) {
            screen.press("w");
            assertThat(screen.text(".wrong-turn h2")).isEqualTo("Turn " + turn + " breaks the rules");
        }
    }

    @Test
    void aWrongTurnShowsTheRulesMoveAndSaysThatTheRunDidOtherwise() {
        screen.view(folder, Samples.path("adult/six-sharks"), "--solver", "last-own-smell");
        screen.press("w");

        assertThat(screen.texts(".wrong-turn p"))
                .containsSubsequence(
                        "From this very board, by the rules:",
                        "shark 6 moves right from (6,0) to (6,1)",
                        "In this run instead:",
                        "shark 6 moves up from (6,0) to (5,0)");
        assertThat(screen.find(".route.expected path").getDomAttribute("d")).isEqualTo("M50,650 150,650");

        screen.click(".events li:nth-child(5) .row");
        assertThat(screen.text("#why")).contains("it goes right to (6,1)", "This run did otherwise.");

        screen.press(Keys.LEFT);
        assertThat(screen.count(".wrong-turn, .expected, #why .caution")).isZero();
    }

    @Test
    void aRunThatKeepsTheRulesHasNone() {
        screen.view(folder, Samples.path("baby/tie"), "--solver", "per-fish");

        assertThat(screen.count("#marks .wrong, #next-wrong")).isZero();
    }
}
