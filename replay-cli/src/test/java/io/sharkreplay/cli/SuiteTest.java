package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.files.FolderFiles;
import io.sharkreplay.game.Game;
import io.sharkreplay.replay.AimedBoards;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder of replays as a regression suite: generate, record, verify. */
class SuiteTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"baby", "adult"})
    void generatedBoardsAreTheLibrarysAndAreRecordedInOrder(String name) throws IOException {
        Game game = Samples.CATALOG.game(name);
        String boards = Shark.run("generate", name, "--aimed", "--count", 12, "--seed", 5)
                .out();

        Shark.runWithInput(boards, "record", "-", "--out-dir", suite());

        assertThat(FolderFiles.expand(List.of(suite()), FolderFiles.REPLAY))
                .map(replay -> Shark.run("info", replay, "--input").out())
                .isEqualTo(AimedBoards.stream(Samples.CATALOG, game, 5)
                        .limit(12)
                        .map(game::format)
                        .toList());
    }

    @Test
    void aCountAddsOtherBoardsToTheOneOfTheSeed() {
        List<JsonNode> boards = Shark.run("generate", "baby", "--seed", 3, "--count", 5, "--json")
                .jsonLines();

        assertThat(boards).hasSize(5).doesNotHaveDuplicates();
        assertThat(boards.get(0))
                .isEqualTo(Shark.run("generate", "baby", "--seed", 3, "--json").json());
    }

    @Test
    void nothingIsRecordedIfAnyInputIsBadOrAnyNameIsTaken() throws IOException {
        Path tie = Samples.path("baby/tie");
        Path bad = Files.writeString(folder.resolve("bad.in"), "2\n0 0\n");

        assertThat(Shark.run("record", tie, bad, "--out-dir", suite()).exitCode())
                .isEqualTo(2);
        assertThat(suite()).doesNotExist();

        Path taken = Files.writeString(Files.createDirectory(suite()).resolve("0002-tie.replay"), "mine");
        assertThat(Shark.run("record", tie, tie, "--out-dir", suite()).err()).contains("--force");
        assertThat(suite().toFile().list()).containsExactly("0002-tie.replay");
        assertThat(taken).hasContent("mine");
    }

    @Test
    void aFolderGetsALineForEachFileATotalAndDetailOnlyOfFailures() {
        Shark.run("record", Samples.ROOT.resolve("samples/baby"), "--out-dir", suite().resolve("below"));

        Shark.Result same = Shark.run("verify", suite());
        Shark.Result other = Shark.run("verify", suite(), "--solver", "first-found");

        assertThat(same.exitCode()).isZero();
        assertThat(same.out()).hasLineCount(5).endsWith("3 files: 3 verified\n");
        assertThat(other.exitCode()).isOne();
        assertThat(other.out()).containsOnlyOnce("matches its checksum").endsWith("3 files: 2 verified, 1 failed\n");
    }

    @Test
    void aMissingVersionIsExplainedOnceWithTheOneAtHand() throws IOException {
        Path first = Jars.nextDoor(folder.resolve("first"));
        Path second = Jars.nextDoor(folder.resolve("second"), Jars.SECOND_VERSION);
        Path boards = Samples.ROOT.resolve("samples/baby");
        Shark.run("record", boards, "--out-dir", suite(), "--solver", "next-door", "--solver-path", first);

        Shark.Result result = Shark.run("verify", suite(), "--solver-path", second);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).endsWith("3 files: 3 not run afresh\n");
        assertThat(result.err()).containsOnlyOnce("--solver next-door@2");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no name holds a control code there")
    void controlCodesInANameDoNotReachTheTerminal() {
        Path tie = Samples.path("baby/tie");

        assertThat(Shark.run("record", tie, "-o", folder.resolve("a\033[2J")).out()
                        + Shark.run("record", tie, "--out-dir", folder.resolve("b\033[2J"))
                                .out())
                .contains("shark inspect", "shark verify")
                .doesNotContain("\033");
    }

    @Test
    void replaysOfAnEarlierLongerRunAreMentionedAndKept() {
        Path tie = Samples.path("baby/tie");
        assertThat(Shark.run("record", tie, tie, tie, "--out-dir", suite()).err())
                .isEmpty();

        Shark.Result shorter = Shark.run("record", tie, "--out-dir", suite(), "--force");

        assertThat(shorter.err()).contains("2 older replays", "0002-tie.replay");
        assertThat(suite().toFile().list()).hasSize(3);
    }

    @Test
    void anInputUnderAReplaysNameIsNotOverwritten() throws IOException {
        Path board = Files.copy(Samples.path("baby/tie"), folder.resolve("tie.in"));
        Files.createLink(Files.createDirectory(suite()).resolve("0001-tie.replay"), board);

        assertThat(Shark.run("record", board, "--out-dir", suite(), "--force").err())
                .contains("never overwritten");
        assertThat(board).hasSameTextualContentAs(Samples.path("baby/tie"));
    }

    @Test
    void aSecondNameThatEndsInReplayIsTheOutput() {
        Path replay = folder.resolve("run.replay");

        assertThat(Shark.run("record", Samples.path("baby/tie"), replay).exitCode())
                .isZero();
        assertThat(Shark.run("verify", replay).exitCode()).isZero();
        assertThat(Shark.run("record", Samples.path("baby/tie"), replay).err()).contains("--force");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void aLinkBackToTheFolderAddsNothingAndALinkToItselfIsNamed() throws IOException {
        Shark.record("baby/tie", Files.createDirectory(suite()).resolve("tie.replay"));
        Files.createSymbolicLink(suite().resolve("again"), suite());

        assertThat(FolderFiles.expand(List.of(suite()), FolderFiles.REPLAY))
                .containsExactly(suite().resolve("tie.replay"));

        Path knot = Files.createSymbolicLink(suite().resolve("knot.in"), Path.of("knot.in"));
        Shark.Result result = Shark.run("record", suite(), "--out-dir", folder.resolve("out"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(knot + ": ", "symbolic link");
    }

    private Path suite() {
        return folder.resolve("suite");
    }
}
