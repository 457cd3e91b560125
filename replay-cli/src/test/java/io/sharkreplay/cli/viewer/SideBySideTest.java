package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.cli.report.EventText;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

@Tag("slow")
class SideBySideTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "baby/tie, first-found",
        "baby/past-size-nine, appetite-not-reset",
        "baby/walled-off, manhattan",
        "adult/six-sharks, last-own-smell",
        "adult/six-sharks, smell-long",
        "adult/six-sharks, stale-expiry",
        "adult/ends-at-1000, rejects-1000",
        "adult/never-ends, accepts-1001",
        "fishing/three-meet, first-stays",
        "fishing/whole-laps, lap-too-long",
        "teen/seven-turns, forgets-turn",
        "teen/seven-turns, gap-blocks-fish"
    })
    void opensWhereDiffFindsTheDifference(String sample, String solver) throws IOException {
        Path a = Shark.record(sample, folder.resolve("a.replay"));
        assertAgreesWithDiff(a, Shark.record(sample, folder.resolve("b.replay"), "--solver", solver));
    }

    @Test
    void aTraceIsComparedOnlyInWhatItShows() throws IOException {
        Path trace = new ScriptedRun(
                        Samples.scenario("adult/six-sharks"), "main.py", Set.of(Aspect.SHARKS), 1, (world, sink) -> {
                            if (world.turn() == 1) {
                                sink.moved(1, 6, 5, Direction.NONE);
                            }
                        })
                .recordTo(folder.resolve("trace.replay"));
        assertAgreesWithDiff(trace, Shark.record("adult/six-sharks", folder.resolve("b.replay")));
        assertThat(screen.text("#verdict .hint")).isEqualTo("Compared, as both runs show it: where the sharks are.");
    }

    @Test
    void theBoardsStayInStepAndTheShorterRunWaitsAtItsEnd() {
        Path a = Shark.record("baby/tie", folder.resolve("a.replay"));
        Path b = Shark.record("baby/tie", folder.resolve("b.replay"), "--solver", "first-found");
        screen.view(folder, a, b);
        screen.press(Keys.END);
        screen.assertShows(0, a, 22);
        screen.assertShows(1, b, 16);
        assertThat(screen.texts(".over .status").get(1)).endsWith("ended at turn 16");
        screen.press("c");
        assertThat(screen.turn()).isZero();
        assertThat(screen.board(0).get("differing")).isEmpty();
        screen.press("d");
        assertThat(screen.turn()).isEqualTo(2);

        screen.view(folder, a, b, "--from", 20);
        screen.assertShows(0, a, 20);
        screen.assertShows(1, b, 16);
        assertThat(screen.text("#verdict nav")).contains("Turn 2 is not on this page");
    }

    @Test
    void routesThatTheRulesLeaveOpenAreNotMarked() throws IOException {
        String board = "2\n0 1\n9 0\n";
        Path rightThenUp = new ScriptedRun(Samples.parse(board), 2, (world, sink) -> {
                    if (world.turn() == 1) {
                        sink.moved(1, 2, 3, Direction.RIGHT);
                    } else if (world.turn() == 2) {
                        sink.moved(1, 3, 1, Direction.UP);
                        sink.ate(1, 1, 1);
                    }
                })
                .recordTo(folder.resolve("detour.replay"));
        screen.view(folder, Files.writeString(folder.resolve("corner.in"), board), rightThenUp);
        assertThat(screen.text("#verdict h2")).startsWith("Equivalent").endsWith("first at turn 1.");
        assertThat(screen.turn()).isZero();
        screen.press(Keys.RIGHT);
        assertThat(screen.board(0).get("sharks")).isNotEqualTo(screen.board(1).get("sharks"));
        assertThat(screen.count(".differs, .only-here")).isZero();
    }

    @Test
    void ofTwoBoardsOnlyTheSecondGetsTheChosenSolver() {
        Path board = Samples.path("baby/tie");
        screen.view(folder, board, board, "--solver", "first-found");
        assertThat(screen.texts(".solver")).containsExactly("Correct solver", "Eats the first fish found");
        assertThat(screen.texts(".file")).containsExactly("reference@1 · tie.in", "first-found@1 · tie.in");
        assertThat(screen.texts(".answer strong")).containsExactly("22", "16");
        assertThat(screen.count(".trail")).as("the disputed shark's trails").isEqualTo(2);
    }

    private void assertAgreesWithDiff(Path fileA, Path fileB) throws IOException {
        Difference difference;
        GameFacts facts;
        try (Replay a = Replay.open(fileA);
                Replay b = Replay.open(fileB)) {
            difference = Differ.compare(a.cursor(), b.cursor()).difference().orElseThrow();
            facts = Samples.CATALOG.facts(a.header());
        }
        screen.view(folder, fileA, fileB);
        assertThat(screen.turn()).isEqualTo(difference.turn());
        screen.assertShows(0, fileA, difference.worldA().turn());
        screen.assertShows(1, fileB, difference.worldB().turn());
        for (int run = 0; run < 2; run++) {
            BitSet marked = new BitSet();
            int size = difference.worldA().size();
            screen.board(run)
                    .get("differing")
                    .forEach(at -> marked.set(
                            at.get("row").asInt() * size + at.get("col").asInt()));
            assertThat(marked).isEqualTo(difference.differingCells());
            List<Event> onlyHere = run == 0 ? difference.onlyInA() : difference.onlyInB();
            assertThat(screen.texts(".events:nth-child(" + (run + 1) + ") .only-here .words"))
                    .containsExactlyInAnyOrderElementsOf(onlyHere.stream()
                            .map(event -> new EventText(difference.headerA(), facts)
                                    .of(TurnEvents.of(List.of(event), size))
                                    .apply(0))
                            .toList());
        }
        List<String> printed =
                Shark.run("diff", fileA, fileB).out().lines().map(String::strip).toList();
        assertThat(printed).contains(screen.text("#verdict h2"));
        assertThat(screen.text("#reasons h2")).isEqualTo("Why, by the rules: turn " + difference.turn());
        assertThat(screen.texts("#reasons p"))
                .isEqualTo(printed.subList(printed.indexOf("Why, by the rules") + 1, printed.size()));
    }
}
