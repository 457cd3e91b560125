package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What the page draws and says is what {@code inspect} and {@code events} print. */
@Tag("slow")
class ShownStateTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "baby/tie, reference",
        "adult/three-in-one-cell, reference",
        "baby/walled-off, manhattan",
        "fishing/three-meet, reference",
        "fishing/whole-laps, lap-too-long",
        "fishing/no-sharks, reference",
        "teen/seven-turns, reference",
        "teen/long-line, forgets-turn"
    })
    void everyTurnForwardsAndBackwards(String sample, String solver) throws IOException {
        Path replay = Shark.record(sample, folder.resolve("run.replay"), "--solver", solver, "--max-turns", 22);
        screen.view(folder, replay);
        screen.assertShowsEveryTurn(replay, lastTurnOf(replay));
    }

    @Tag("exhaustive")
    @Test
    void jumpsAboutInALongCrowdedRun() {
        String board = Shark.run("generate", "adult", "--seed", 7, "--size", 20, "--sharks", 150, "--smell", 6)
                .out();
        Path replay = folder.resolve("run.replay");
        Shark.runWithInput(board, "record", "-", "-o", replay, "--solver", "one-by-one");
        screen.view(folder, replay);
        for (int turn : new int[] {1000, 1, 999, 500, 0, 17, 731, 730}) {
            screen.scrubTo(turn);
            screen.assertShows(0, replay, turn);
        }
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({
        "adult/six-sharks, 0, '0,0,7,7'",
        "adult/six-sharks, 9, '1,2,5,4'",
        "baby/past-size-nine, 5, '2,1,4,5'",
        "fishing/three-meet, 0, '0,0,3,5'",
        "fishing/three-meet, 4, '1,1,2,3'",
        "teen/seven-turns, 0, '0,0,4,4'",
        "teen/seven-turns, 3, '1,0,2,3'"
    })
    void aRunThatKeepsNoRuleWholeOrInPart(String sample, int from, String window) throws IOException {
        Random random = new Random(from);
        Path replay = new ScriptedRun(Samples.scenario(sample), 40, (world, sink) -> playWildly(world, sink, random))
                .recordTo(folder.resolve("wild.replay"));
        screen.view(folder, replay, "--from", from, "--to", 36, "--window", window);
        assertThat(screen.turn()).isEqualTo(from);
        screen.assertShows(0, replay, from, "--window", window);
        screen.press(Keys.END);
        assertThat(screen.turn()).isEqualTo(36);
        for (int turn = 36; turn > from; turn--) {
            screen.scrubTo(turn);
            screen.assertShows(0, replay, turn, "--window", window);
        }
    }

    private static void playWildly(WorldView world, EventSink sink, Random random) {
        if (world.board().hasSpeeds() || world.board().fishCount() > 0) {
            playWildlyForAScore(world, sink, random);
            return;
        }
        boolean hasSizes = world.sharkSize(1) > 0;
        for (int left = random.nextInt(9); left > 0; left--) {
            int shark = 1 + random.nextInt(world.board().sharkCount());
            int cell = random.nextInt(world.board().cellCount());
            int anywhere = random.nextInt(world.board().cellCount());
            // Baby Shark has no layer for smells.
            switch (random.nextInt(hasSizes ? 2 : 0, 6)) {
                case 0 -> sink.smellLaid(shark, cell, random.nextInt(300) - 5);
                case 1 -> sink.smellDecayed(shark, cell);
                case 2 -> sink.ate(shark, cell, 1 + random.nextInt(9));
                case 3 -> {
                    if (hasSizes) {
                        sink.grew(shark, 1 + random.nextInt(200), random.nextInt(3));
                    } else if (shark > 3 && world.turn() > 12) {
                        sink.evicted(shark, 1, cell);
                    }
                }
                default -> sink.moved(shark, anywhere, cell, Direction.ofCode(random.nextInt(5)));
            }
        }
    }

    private static void playWildlyForAScore(WorldView world, EventSink sink, Random random) {
        Board board = world.board();
        for (int left = random.nextInt(12); left > 0; left--) {
            int shark = 1 + random.nextInt(board.sharkCount());
            int fish = board.fishCount() == 0 ? 0 : 1 + random.nextInt(board.fishCount());
            int cell = random.nextInt(board.cellCount());
            int anywhere = random.nextInt(board.cellCount());
            Heading facing = Heading.ofCode(1 + random.nextInt(8));
            boolean isLate = world.turn() > 20;
            switch (random.nextInt(4) + (fish == 0 ? 0 : 4)) {
                case 0, 4 -> sink.moved(shark, anywhere, cell, facing.direction());
                case 1 -> sink.anglerMoved(cell % board.columns());
                case 2, 5 -> {
                    sink.turned(shark, facing);
                    sink.scored(random.nextInt(1_000_000_000));
                }
                case 3 -> {
                    if (isLate && shark == 1) {
                        sink.caught(shark, cell);
                    } else if (isLate && shark == 2) {
                        sink.sharkEaten(shark, 1, cell);
                    } else if (isLate && shark == 3) {
                        sink.vanished(shark);
                    }
                }
                case 6 -> sink.fishMoved(fish, anywhere, cell, facing);
                default -> {
                    if (isLate && fish % 2 == 0) {
                        sink.fishEaten(shark, fish, cell);
                    } else {
                        sink.fishDisplaced(fish, anywhere, cell);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void eventsAreInTheWordsOfTheCommandLine(String language) {
        Path baby = Shark.record("baby/past-size-nine", folder.resolve("b.replay"), "--solver", "appetite-not-reset");
        Path adult = Shark.record("adult/six-sharks", folder.resolve("a.replay"));
        Path fishing = Shark.record("fishing/three-meet", folder.resolve("f.replay"));
        Path teen = Shark.record("teen/seven-turns", folder.resolve("t.replay"));
        for (Path replay : List.of(baby, adult, fishing, teen)) {
            screen.view(folder, replay, "--lang", language);
            assertThat(screen.find("html").getDomAttribute("lang")).isEqualTo(language);
            for (int turn = 1; turn <= 5; turn++) {
                screen.scrubTo(turn);
                if (screen.count(".more") > 0) {
                    screen.click(".more");
                }
                List<String> printed = Shark.run("events", replay, "--from", turn, "--to", turn, "--lang", language)
                        .out()
                        .lines()
                        .map(line -> line.substring(line.indexOf(": ") + 2))
                        .toList();
                assertThat(screen.texts(".events .words")).isNotEmpty().isEqualTo(printed);
            }
        }
    }

    @Test
    void aTraceWithSharksOnOneCellAnOverdueSmellAndAnEmptyTurn() throws IOException {
        Set<Aspect> observed = Set.of(Aspect.SHARKS, Aspect.SMELLS);
        Path replay = new ScriptedRun(Samples.scenario("adult/six-sharks"), "main.py", observed, 2, (world, sink) -> {
                    if (world.turn() == 1) {
                        sink.moved(1, 6, 8, Direction.NONE);
                        sink.moved(2, 22, 8, Direction.NONE);
                        sink.evicted(3, 0, WorldView.NO_CELL);
                        sink.smellLaid(1, 0, 1);
                    }
                })
                .recordTo(folder.resolve("trace.replay"));
        screen.view(folder, replay);
        assertThat(screen.text(".traced")).endsWith("seen: where the sharks are, smells.");

        screen.press(Keys.RIGHT);
        screen.assertShows(0, replay, 1);
        assertThat(screen.texts(".events .words")).contains("shark 1 goes from (0,6) to (1,1)", "shark 3 is evicted");
        assertThat(screen.count(".shark.leaving, .effect"))
                .as("a place of eviction")
                .isZero();
        assertThat(screen.count(".overdue")).isZero();

        screen.press(Keys.RIGHT);
        assertThat(screen.text(".events .rows")).isEqualTo("Nothing was observed in this turn.");
        assertThat(screen.texts(".overdue ~ .left")).containsExactly("0");
        assertThat(screen.find(".board [data-shark='1'] .seat").getDomAttribute("style"))
                .as("neither shark hides the other")
                .isNotEqualTo(screen.find(".board [data-shark='2'] .seat").getDomAttribute("style"));
    }

    @Test
    void aTornFileAsFarAsItGoes() throws IOException {
        Path replay = Shark.record("baby/tie", folder.resolve("torn.replay"), "--pace", "0ms");
        byte[] whole = Files.readAllBytes(replay);
        Files.write(replay, Arrays.copyOf(whole, whole.length / 2));
        screen.view(folder, replay);
        screen.press(Keys.END);
        assertThat(screen.turn()).isEqualTo(lastTurnOf(replay)).isBetween(1, 21);
        screen.assertShows(0, replay, screen.turn());
        assertThat(screen.text(".answer")).contains("the file is torn");
        assertThat(screen.text(".run .caution")).startsWith("Not a whole run");
        assertThat(screen.text(".status")).endsWith("not recorded after turn " + screen.turn());
    }

    @Test
    void namesStayText() throws IOException {
        String solver = "</script><!--<script><img src=x>{{script}}$1\\ 상어";
        String file = "a&amp;b {{data}} 상어.replay";
        Path replay = new ScriptedRun(
                        Samples.scenario("baby/tie"), solver, Set.of(Aspect.MEALS), 0, (world, sink) -> {})
                .recordTo(folder.resolve(file));
        screen.view(folder, replay);
        assertThat(screen.text(".solver")).isEqualTo(solver + "@1");
        assertThat(screen.text(".file")).isEqualTo(file);
        assertThat(screen.driver().getTitle()).isEqualTo(file + " - Baby Shark");
        assertThat(screen.count("img")).isZero();
    }

    @Test
    void aPageThatWasSpoiltSaysSo() throws IOException {
        screen.view(folder, Samples.path("baby/tie"));
        Path page = folder.resolve("page.html");
        Files.writeString(page, Files.readString(page).replace("\"numbers\":\"", "\"numbers\":\"!"));
        screen.open(page, "");
        assertThat(screen.text("#failure")).startsWith("This page cannot be played");
    }

    private static int lastTurnOf(Path file) throws IOException {
        try (Replay replay = Replay.open(file)) {
            return replay.lastTurn();
        }
    }
}
