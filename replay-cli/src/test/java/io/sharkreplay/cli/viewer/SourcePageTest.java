package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.probe.Subject;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stepping through a recorded program. In each turn it transposes a board of 2×2, and adds 10 to the first cell. */
@Tag("slow")
class SourcePageTest {
    @RegisterExtension
    final Screen screen = new Screen();

    @TempDir
    Path folder;

    @Tag("exhaustive")
    @Test
    void stepsThroughPython() throws Exception {
        aWrongCellLeadsToItsLineAndTheStepsGoOnFromThere("steps.py");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(strings = {"steps.js", "Steps.java", "steps.c", "steps.cpp"})
    void aWrongCellLeadsToItsLineAndTheStepsGoOnFromThere(String name) throws Exception {
        Subject subject = openSecondTurn(name, "0");
        int write = subject.line("write");

        assertThat(screen.texts("#code code")).isEqualTo(subject.source());
        assertThat(line()).isEqualTo(subject.line("bump"));
        assertThat(screen.texts("#changes li")).containsExactly("board[0][0]: 11 → 21");
        assertThat(screen.texts("#grids table:first-child td")).containsExactly("21", "2", "3", "4");
        assertThat(screen.texts("#grids .changed")).containsExactly("21");
        screen.click("#line-back");
        assertThat(screen.texts("#grids table:first-child td")).startsWith("11");

        screen.clickAt(".run:last-child .board", 0.75, 0.25);
        assertThat(line()).isEqualTo(write);
        assertThat(screen.text("#last-writes"))
                .isEqualTo("(0,1): turned[0][1] was last written at line %d, and copied at line %d."
                        .formatted(write, subject.line("copy")));
        assertThat(screen.texts("#grids caption")).containsExactly("board", "turned");

        screen.press("o");
        assertThat(screen.texts("#grids table:last-child td"))
                .as("after the inner loop")
                .containsExactly("11", "2", "0", "0");
        screen.press("o");
        assertThat(line()).isGreaterThan(write);
        screen.press(",");
        assertThat(screen.texts("#grids table:last-child td")).containsExactly("11", "2", "3", "4");

        screen.click("#code li:nth-child(" + subject.line("start") + ")");
        assertThat(screen.text("#source-count")).startsWith("1 / ");
        screen.press(",", ".", ".", ",");
        assertThat(screen.text("#source-count")).startsWith("2 / ");

        screen.click("#grids tr:last-child .wrong-cell");
        assertThat(screen.text("#subject-name")).isEqualTo("Cell (1,1)");
        assertThat(screen.text("#last-writes")).isEqualTo("(1,1): board[1][1] should have changed here, and did not.");
    }

    @Test
    void aCrashOpensAtItsLineAndALongTurnSaysWhereItsRecordingEnds() throws Exception {
        Subject subject = openSecondTurn("steps.py", "2");
        assertThat(screen.text("#source-end")).contains("crashed");
        assertThat(line()).isEqualTo(subject.line("crash"));

        openSecondTurn("steps.py", "1");
        assertThat(screen.text("#source-end")).startsWith("Only the first");
        assertThat(screen.text("#last-writes")).contains("does not show where");
        assertThat(Files.size(folder.resolve("page.html"))).isLessThan(300_000);
    }

    @Test
    void withoutARecordingThePageSaysWhyAndStillPlays() throws IOException {
        open(new Stepping.Missing("<b>gdb</b> is missing."));

        assertThat(screen.text(".no-source p")).isEqualTo("<b>gdb</b> is missing.");
        assertThat(screen.find("#source").isDisplayed()).isFalse();
        assertThat(screen.inSight(".board")).isTrue();
    }

    @Test
    void aCheckOpensOnTheLineThatWroteTheWrongCell() throws IOException {
        assertCheckLeadsTo("water[r][c] += 1", "solutions/rain_wrong.py", "", "");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A[r][c]++             | RainFlags.java  | A[nr][nc] > 0 | A[nr][nc] >= 0
            a[i][j] +=            | rain_marks.c    | [j - 1] > 0   | [j - 1] >= 0
            water[                | rain_pairs.cpp  | [ny] != 0     | [ny] >= 0
            land[r][c].water += 1 | rain_records.js | water > 0     | water >= 0
            """)
    void soDoesACheckInEveryOtherLanguage(String write, String style, String right, String wrong) throws IOException {
        assertCheckLeadsTo(write, "styles/" + style, right, wrong);
    }

    private void assertCheckLeadsTo(String write, String sample, String right, String wrong) throws IOException {
        Tools.requireToWatch(sample);
        Path original = Samples.ROOT.resolve("samples/" + sample);
        String markup = (sample.endsWith(".py") ? "#" : "//") + " </script><img src=x> {{data}} 구름";
        Path program = Files.writeString(
                folder.resolve(original.getFileName()),
                Files.readString(original).replace(right, wrong) + markup + "\n");
        JsonNode failure = Shark.run("check", "rain", program, "--seed", 1, "--cases", 40, "--out", folder, "--json")
                .json()
                .at("/failures/0");
        Path page = Path.of(failure.get("page").asText());
        screen.resize(1366, 650);
        screen.open(page, "");

        assertThat(screen.text("#code [aria-current]")).contains(write);
        assertThat(screen.inSight(".board, #code [aria-current], #last-writes")).isTrue();
        assertThat(screen.text("#code li:last-child")).isEqualTo(markup);
        assertThat(screen.count("img, .only-here")).isZero();
        assertThat(screen.text("#phases [aria-pressed=true]")).isIn("whole turn", "copy");
        assertThat(Files.size(page)).isLessThan(300_000);
    }

    private int line() {
        return Integer.parseInt(screen.find("#code [aria-current]").getDomAttribute("data-line"));
    }

    private Subject openSecondTurn(String name, String input) throws Exception {
        try (Workspace workspace = new Workspace()) {
            Subject subject = Subject.of(name, workspace);
            List<ProbeLog.Site> sites = subject.sites("start", "end");
            Recording.Span span = new Recording.Span(
                    new Recording.Moment(sites.get(0), 2), new Recording.Moment(sites.get(1), 2), Subject.SIDE);
            List<Stepping.Part> grid = IntStream.range(0, 4)
                    .mapToObj(cell -> new Stepping.Part(cell, List.of("board", cell / 2, cell % 2)))
                    .toList();
            List<Stepping.Part> wrong = List.of(grid.get(0), grid.get(1), grid.get(3));
            open(new Stepping.Recorded(name, subject.probe().record(span, input), 1, wrong, grid));
            return subject;
        }
    }

    private void open(Stepping stepping) throws IOException {
        Path replay = folder.resolve("run.replay");
        Shark.runWithInput("2 1\n1 2\n3 4\n1 1\n", "record", "-", "--game", "rain", "-o", replay);
        String html = Page.renderWhole(
                List.of(replay, replay),
                Samples.CATALOG,
                usual -> usual.openingAt(1).withStepping(stepping));
        screen.open(Files.writeString(folder.resolve("page.html"), html), "");
    }
}
