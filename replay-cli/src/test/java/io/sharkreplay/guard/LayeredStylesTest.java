package io.sharkreplay.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The correct programs for the layered games are read from their variables, and agree with the rules. */
@Tag("slow")
class LayeredStylesTest {
    private static final Path STYLES = Samples.ROOT.resolve("samples/styles");

    /** One in each language, with a habit that makes its state differ from the reference's. */
    static final List<String> QUICK = List.of(
            "fireball_shifted.cpp", "RainFlags.java", "rain_records.js", "tornado_pattern.py", "firestorm_negative.c");

    @TempDir
    Path folder;

    static Stream<String> others() throws IOException {
        return Style.allIn(STYLES).stream()
                .filter(style -> !Samples.CATALOG.game(style.game()).isGuessed())
                .map(Style::toString)
                .filter(name -> !QUICK.contains(name));
    }

    @ParameterizedTest
    @FieldSource("QUICK")
    void isReadAndAgrees(String name) throws Exception {
        Tools.requireToWatch(name);
        Style style = new Style(STYLES.resolve(name));
        Game game = Samples.CATALOG.game(style.game());
        TestCase board = new CaseGenerator(Samples.CATALOG, game, 7)
                .first(1000).stream()
                        .filter(one -> one.size() > 5 && one.size() < 10 && one.turns() > 5 && one.expected() > 0)
                        .findFirst()
                        .orElseThrow();
        Path input = Files.writeString(folder.resolve("board.in"), game.format(board.scenario()));
        Path right = folder.resolve("right.replay");
        Path mine = folder.resolve("mine.replay");
        Shark.run("record", input, "--game", game.id(), "-o", right);

        Shark.Result watched = Shark.run("record", input, "--game", game.id(), "-o", mine, "--program", style.file());

        assertThat(watched.exitCode()).as(watched.err()).isZero();
        Shark.Result diff = Shark.run("diff", right, mine);
        assertThat(diff.exitCode()).as(diff.out()).isZero();
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("others")
    void everyOtherStyleIsReadAndAgrees(String name) throws Exception {
        isReadAndAgrees(name);
    }
}
