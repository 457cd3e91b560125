package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.viewer.ScriptedRun;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command and its files. The tests in the package view try the page itself. */
class ViewTest {
    private static final Path TIE = Samples.path("baby/tie");

    @TempDir
    Path folder;

    private Path page;

    @BeforeEach
    void choosePage() {
        page = folder.resolve("page.html");
    }

    @Test
    void reportsWhatItWrote() throws IOException {
        JsonNode report = view(TIE, "--from", 3, "--to", 500, "--json").json();
        assertThat(report.get("page").asText()).isEqualTo(page.toString());
        assertThat(report.get("bytes").asLong()).isEqualTo(Files.size(page));
        assertThat(report.get("from").asInt()).isEqualTo(3);
        assertThat(report.get("to").asInt()).isEqualTo(22);
        assertThat(report.get("opened").asBoolean()).isFalse();
        assertThat(view(TIE).out()).startsWith("Wrote " + page + " (turns 0-22, ");
    }

    @Test
    void aReplayOfAnyNameGivesThePageOfItsBoardWithoutItsFolder() throws IOException {
        view(TIE);
        String ofBoard = Files.readString(page);
        view(Shark.record("baby/tie", folder.resolve("tie.in")));
        assertThat(page).hasContent(ofBoard);
        assertThat(ofBoard).doesNotContain("samples");
    }

    @Test
    void readsABoardFromStandardInput() {
        Shark.runWithInput(Samples.text("baby/tie"), "view", "-", "-o", page);
        assertThat(page).content().contains("<title>&lt;stdin&gt; - Baby Shark</title>");
    }

    @Test
    void replacesOnlyItsOwnPagesUnlessForced() throws IOException {
        Files.writeString(page, "<!doctype html><p>My homework");
        assertThat(view(TIE).err()).contains(page + ": this file exists; --force");
        assertThat(page).hasContent("<!doctype html><p>My homework");
        assertThat(view(TIE, "--force").exitCode()).isZero();
        assertThat(view(Samples.path("adult/six-sharks")).exitCode()).isZero();
        assertThat(page).content().contains("six-sharks.in");
    }

    @Test
    void neverReplacesAnInput() throws IOException {
        Files.copy(TIE, page);
        assertThat(view(TIE, folder.resolve("./page.html"), "--force").err()).contains("this is the input");
        assertThat(page).hasSameBinaryContentAs(TIE);
    }

    @Test
    void refusesBadInputAndWritesNothing() throws IOException {
        Path replay = Shark.record("baby/tie", folder.resolve("run.replay"));
        assertRefused("different boards", replay, Samples.path("baby/walled-off"));
        assertRefused("only replays were given", replay, "--solver", "first-found");
        assertRefused("--from", replay, "--from", 23);
        assertRefused("--to", replay, "--from", 5, "--to", 4);
        assertRefused("the window starts at (5,0)", replay, "--window", "5,0,2,2");
        assertRefused("none.in: no such file", folder.resolve("none.in"));
        assertRefused("none.replay: no such file", folder.resolve("none.replay"));
        assertRefused("this is a folder", folder);
        assertRefused("short.in:3", Files.writeString(folder.resolve("short.in"), "2\n9 0\n7 0\n"));

        byte[] bytes = Files.readAllBytes(replay);
        bytes[bytes.length / 2] ^= 1;
        assertRefused("damaged", Files.write(replay, bytes));
    }

    @Test
    void warnsOfATornFile() throws IOException {
        Path replay = Shark.record("baby/tie", folder.resolve("run.replay"));
        byte[] bytes = Files.readAllBytes(replay);
        Shark.Result result = view(Files.write(replay, Arrays.copyOf(bytes, bytes.length - 40)));
        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).contains("this replay has no end");
    }

    @Test
    void aBoardThatIsTooLargeFitsThroughTheWindowThatTheRefusalNames() throws IOException {
        Path board = Files.writeString(
                folder.resolve("large.in"),
                Shark.run("generate", "baby", "--size", 101, "--seed", 1).out());
        assertRefused("like --window ", board);

        assertThat(view(withOffer(board)).exitCode()).isZero();
    }

    @Test
    void theWindowThatIsOfferedForTwoRunsHasTheirDifference() throws IOException {
        Scenario large = Samples.parse(Shark.run("generate", "adult", "--size", 150, "--sharks", 2, "--seed", 1)
                .out());
        Path still = new ScriptedRun(large, 900, (world, sink) -> {}).recordTo(folder.resolve("a.replay"));
        Path other = new ScriptedRun(large, 900, (world, sink) -> {
                    if (world.turn() == 700) {
                        sink.smellLaid(1, 120 * 150 + 70, 3);
                    }
                })
                .recordTo(folder.resolve("b.replay"));

        assertRefused("--window 110,60,20,20 --from 690 --to 900", still, other);
    }

    private Object[] withOffer(Path input) {
        String refusal = view(input).err().strip();
        return Stream.concat(
                        Stream.of(input),
                        Stream.of(
                                refusal.substring(refusal.indexOf("like ") + 5).split(" ")))
                .toArray();
    }

    @Test
    void aRunThatIsTooLongFitsInTheTurnsThatTheRefusalNames() throws IOException {
        Path idle = new ScriptedRun(Samples.scenario("baby/tie"), 100_500, (world, sink) -> {})
                .recordTo(folder.resolve("idle.replay"));
        assertRefused("--from 7 --to 100006", idle, "--from", 7);

        Path busy = new ScriptedRun(Samples.scenario("baby/tie"), 20, (world, sink) -> {
                    for (int i = 0; i < 100_000; i++) {
                        sink.smellLaid(1, 0, 1);
                    }
                })
                .recordTo(folder.resolve("busy.replay"));
        assertRefused("like --from 0 --to 2, or --from 20 for the last turn", busy);

        assertThat(view(idle, "--from", 7, "--to", 100_006).exitCode()).isZero();
        assertThat(view(busy, "--from", 0, "--to", 2).exitCode()).isZero();
    }

    @Test
    void refusesToPassAPageOffAsAPicture() {
        page = folder.resolve("run.GIF");
        assertRefused("Save animation", TIE, "--force");
    }

    @Test
    void aBoardWithoutAnEndIsPlayedOnlyUntilItIsTooLong() {
        assertRefused("like --from 0 --to 50000", Samples.path("adult/never-ends"), "--max-turns", 1_000_000_000);
    }

    @Test
    void aUsualPageWithAllItsReasonsStaysUnder300Kilobytes() throws IOException {
        String board = Shark.run("generate", "adult", "--seed", 7, "--size", 20, "--sharks", 30, "--smell", 5)
                .out();
        Shark.runWithInput(board, "view", "-", "-o", page, "--lang", "ko");
        assertThat(Files.size(page)).isLessThan(300_000);

        // This solver evicts no shark, so its page has as many reasons as a page can hold, and many wrong turns.
        Shark.runWithInput(board, "view", "-", "-o", page, "--solver", "one-by-one", "--lang", "ko");
        assertThat(Files.size(page)).isLessThan(425_000);
    }

    @Test
    void everyBuiltInSolverHasATitle() {
        assertThat(Samples.CATALOG.games())
                .isNotEmpty()
                .allSatisfy(game -> assertThat(game.solvers())
                        .allMatch(solver -> game instanceof LayeredGame layered
                                ? solver.name().equals(Solver.REFERENCE)
                                        || layered.schema()
                                                .text("title." + solver.name())
                                                .isPresent()
                                : RunText.title(solver.game(), solver.name()).isPresent()));
    }

    /** Worse than any correct run: more sharks than can last, and moves that cannot be foreseen. */
    @Test
    void aThousandTurnsOfThreeHundredRestlessSharksTakeLessThanAMegabyte() throws IOException {
        Scenario crowded = Samples.parse(Shark.run("generate", "adult", "--seed", 1, "--size", 20, "--sharks", 300)
                .out());
        Random random = new Random(1);
        Path replay = new ScriptedRun(crowded, 1000, (world, sink) -> {
                    int[] left = world.state().sharks().cells();
                    for (int shark = 1; shark < left.length; shark++) {
                        Direction way = Direction.ofCode(1 + random.nextInt(4));
                        way = way.neighbour(left[shark], 20) < 0 ? way.opposite() : way;
                        sink.moved(shark, left[shark], way.neighbour(left[shark], 20), way);
                    }
                    for (int shark = 1; shark < left.length; shark++) {
                        sink.smellDecayed(shark, left[shark]);
                    }
                    for (int shark = 1; shark < left.length; shark++) {
                        sink.smellLaid(shark, world.sharkCell(shark), 1);
                    }
                })
                .recordTo(folder.resolve("crowded.replay"));
        assertThat(view(replay).exitCode()).isZero();
        assertThat(Files.size(page)).isLessThan(1_000_000);
    }

    private Shark.Result view(Object... arguments) {
        return Shark.run(Stream.concat(Stream.of("view", "-o", page), Stream.of(arguments))
                .toArray());
    }

    private void assertRefused(String message, Object... arguments) {
        Shark.Result result = view(arguments);
        assertThat(result.err()).contains(message);
        assertThat(result.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(page).doesNotExist();
    }
}
