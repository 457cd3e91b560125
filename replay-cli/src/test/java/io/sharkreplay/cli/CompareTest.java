package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CompareTest {
    private static final String FIRST_EVENT = "sink.moved(SHARK, from, to, way);";

    @TempDir
    Path folder;

    @Test
    void agreementCountsBoardsAndSituationsAndWritesNothing() {
        Shark.Result result = compare("adult", "reference", "reference", "--cases", 60, "--json");

        assertThat(result.exitCode()).isZero();
        assertThat(result.json().get("verdict").asText()).isEqualTo("identical");
        assertThat(result.json().get("cases").asInt()).isEqualTo(60);
        assertThat(result.json().at("/situations/FOUR_MEET").asInt()).isBetween(1, 59);
        assertThat(out()).doesNotExist();
    }

    @Test
    void otherRoutesAreADifferenceOnlyIfStrict() {
        Shark.Result lenient = compare("baby", "reference", "per-fish", "--cases", 4);
        Shark.Result strict = compare("baby", "reference", "per-fish", "--cases", 4, "--strict", "--json");

        assertThat(lenient.exitCode()).isZero();
        assertThat(lenient.out()).contains("Equivalent on 4 boards");
        assertThat(strict.exitCode()).isOne();
        assertThat(strict.json().get("verdict").asText()).isEqualTo("equivalent");
        assertThat(Path.of(strict.json().get("input").asText())).content().startsWith("2\n");
    }

    @ParameterizedTest
    @CsvSource({
        "baby, reference, first-found, 4",
        "adult, smell-short, smell-long, 2",
        "adult, reference, rejects-1000, 5"
    })
    void aDifferenceIsShrunkAndSavedAsDiffSeesIt(String game, String a, String b, int largest) throws IOException {
        JsonNode found = compare(game, a, b, "--cases", 60, "--json").json();
        Path replayA = Path.of(found.at("/runs/0/replay").asText());
        Path replayB = Path.of(found.at("/runs/1/replay").asText());
        String board = Files.readString(Path.of(found.get("input").asText()));

        assertThat(Integer.parseInt(board.split("\\s", -1)[0])).isLessThanOrEqualTo(largest);
        assertThat(Shark.run("info", replayB, "--input").out()).isEqualTo(board);
        assertThat(Shark.run("diff", replayA, replayB, "--json").json().get("firstTurn"))
                .isEqualTo(found.get("firstTurn"));
        assertThat(Shark.run("verify", out()).exitCode()).isZero();
        assertThat(Path.of(found.get("page").asText())).isNotEmptyFile();
        assertThat(compare(game, a, b, "--cases", 60).out())
                .contains(Shark.run("diff", replayA, replayB).out());
    }

    @ParameterizedTest
    @CsvSource({"fishing, first-stays", "teen, forgets-turn"})
    void theSavedRunsHoldEveryEventOfTheirGame(String game, String mistake) {
        Shark.Result result = compare(game, "reference", mistake, "--cases", 60);

        assertThat(result.exitCode()).as(result.err()).isOne();
        assertThat(result.out()).contains("They differ on").doesNotContain("Identical");
        assertThat(Shark.run("verify", out()).out()).contains("2 files: 2 verified");
    }

    @Test
    void theUsersBoardsAreAllRunAndNoneIsShrunk() {
        Path boards = Samples.ROOT.resolve("samples/baby");

        JsonNode found = compare("baby", "reference", "first-found", "--input", boards, "--json")
                .json();

        assertThat(found.get("cases").asInt()).isEqualTo(Samples.names("baby").size());
        assertThat(found.get("differingInputs")).map(JsonNode::asText).containsExactly(boards.resolve("tie.in") + ":1");
        assertThat(Path.of(found.get("input").asText())).hasContent(Samples.text("baby/tie"));
    }

    @Test
    void twoVersionsOfOneClassAreNamedByVersionOrByJar() throws IOException {
        Path first = Jars.nextDoor(folder.resolve("first"));
        Path second = Jars.nextDoor(folder.resolve("second"), Jars.SECOND_VERSION);

        JsonNode byVersion = compare(
                        "baby", "next-door@1", "next-door@2", "--solver-path", first, "--solver-path", second, "--json")
                .json();
        JsonNode byJar = compare("baby", first, second, "--json").json();

        assertThat(byVersion.get("firstTurn").asInt()).isOne();
        assertThat(byJar.get("input")).isEqualTo(byVersion.get("input"));
        assertThat(compare("baby", first, first, "--cases", 20).exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CRASH | by zero (NextDoorSolver.java: | from /= 2 - world.turn();",
                "OUTPUT_LIMIT | events in turn 2 | while (world.turn() == 2) sink.moved(SHARK, from, to, way);",
                "TIME_LIMIT | still in turn 2 | while (world.turn() == 2 && !Thread.interrupted()) {}"
            })
    void aSolverThatFailsWithinATurnIsAFindingWithTheTurnsBefore(String kind, String words, String statement)
            throws IOException {
        Path good = Jars.nextDoor(folder.resolve("good"));
        Path bad = Jars.nextDoor(folder.resolve("bad"), FIRST_EVENT, statement + FIRST_EVENT);
        Path board = Samples.path("baby/past-size-nine");

        Shark.Result result = compare("baby", good, bad, "--input", board, "--time-limit", "300ms", "--json");

        assertThat(result.exitCode()).as(result.err()).isOne();
        assertThat(result.json().at("/runs/0/fault").isNull()).isTrue();
        assertThat(result.json().at("/runs/1/fault").asText()).isEqualTo(kind);
        assertThat(result.json().get("firstTurn").asInt()).isEqualTo(2);
        assertThat(Shark.run("info", result.json().at("/runs/1/replay").asText(), "--json")
                        .out())
                .contains("\"turns\":1,\"ending\":\"STOPPED\"");
        assertThat(compare("baby", good, bad, "--input", board, "--time-limit", "300ms")
                        .out())
                .contains("B fails on it", words);
        assertThat(Path.of(result.json().get("page").asText())).content().contains("B fails on it", words);
    }

    @Test
    void twoSolversThatPlayOnForEverDoNotAgree() throws IOException {
        Path endless = Jars.nextDoor(
                folder.resolve("endless"),
                "Optional.of(Outcome.finished(world.turn()))",
                "Optional.empty()",
                "Direction way = wayToMeal",
                "if (wayToMeal(world).isEmpty()) return; Direction way = wayToMeal");

        Shark.Result result = compare("baby", endless, endless, "--cases", 5, "--json");

        assertThat(result.exitCode()).isOne();
        assertThat(result.json().findValuesAsText("fault")).containsExactly("NO_END", "NO_END");
        assertThat(Path.of(result.json().get("input").asText())).content().startsWith("2\n");
    }

    @Test
    void aSolverThatCannotStartHasABoardAndNoReplay() throws IOException {
        Path broken = Jars.nextDoor(
                folder.resolve("broken"), "return new Play() {", "scenario.rules()[0]++; return new Play() {");

        JsonNode found = compare("baby", broken, "reference", "--json").json();

        assertThat(found.at("/runs/0/fault").asText()).isEqualTo("CRASH");
        assertThat(found.at("/runs/0/replay").isNull()).isTrue();
        assertThat(found.get("firstTurn").asInt(-1)).isZero();
    }

    @Test
    void aProgramAgreesWithASolverByItsAnswers() {
        Shark.Result result = compare("baby", "reference", Solutions.sample("baby_right.py"), "--cases", 12);

        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).contains("The same answers on 12 boards");
    }

    @Test
    void twoUneditedProgramsPartAtTheTurnOfTheirDifferentMeals() {
        Shark.Result result = compare(
                "baby",
                Solutions.sample("baby_right.py"),
                Solutions.sample("baby_wrong.py"),
                "--input",
                Samples.path("baby/tie"),
                "--json");

        assertThat(result.exitCode()).as(result.err()).isOne();
        assertThat(result.json().get("firstTurn").asInt()).isEqualTo(2);
        assertThat(result.json().at("/onlyInA/0/at").toString()).isEqualTo("{\"row\":2,\"col\":4}");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"CRASH | raise ValueError()", "NO_ANSWER | print('none')", "TIME_LIMIT | while True: pass"})
    void aProgramThatFailsIsAFindingEvenAgainstItself(String kind, String code) throws IOException {
        Tools.require("python3", "python");
        Path program = Files.writeString(folder.resolve("bad.py"), code);

        Shark.Result result = compare(
                "baby", program, program, "--input", Samples.path("baby/tie"), "--time-limit", "500ms", "--json");

        assertThat(result.exitCode()).as(result.err()).isOne();
        assertThat(result.json().findValuesAsText("fault")).containsExactly(kind, kind);
        assertThat(result.json().get("firstTurn").isNull()).isTrue();
    }

    private Shark.Result compare(Object... args) {
        return Shark.run(Stream.concat(Stream.of("compare", "--seed", 1, "--out", out()), Stream.of(args))
                .toArray());
    }

    private Path out() {
        return folder.resolve("out");
    }
}
