package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code inspect}, {@code events} and forks, crossed with every game. */
class InspectTest {
    private static final Pattern DEPARTURE = Pattern.compile("The run (did otherwise|answered|ends after)");

    @TempDir
    Path folder;

    static Stream<String> games() {
        return Samples.CATALOG.games().stream().map(Game::id);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aRangeIsItsTurnsOneAfterAnother(String game) {
        Path run = record(game, "run");

        assertThat(Shark.run("inspect", run, "--from", 0, "--to", 1).out())
                .isEqualTo(Shark.run("inspect", run, "-t", 0).out() + "\n"
                        + Shark.run("inspect", run, "-t", 1).out());
        List<JsonNode> turns = Shark.run("inspect", run, "--from", 0, "--json").jsonLines();
        assertThat(turns)
                .hasSize(Shark.run("info", run, "--json").json().get("turns").asInt() + 1);
        assertThat(Shark.run("events", run, "--turn", 1, "--json").jsonLines())
                .containsExactlyElementsOf(turns.get(1).get("events"));
        assertThat(Shark.run("events", run, "--turn", "last", "--json").jsonLines())
                .containsExactlyElementsOf(turns.get(turns.size() - 1).get("events"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyEventChangesALayerThatInfoAndInspectName(String game) {
        Path run = record(game, "run");
        List<String> layers =
                Shark.run("info", run, "--json").json().get("layers").findValuesAsText("name");

        assertThat(Shark.run("inspect", run, "--json").json().get("layers").fieldNames())
                .toIterable()
                .containsExactlyElementsOf(layers);
        assertThat(Shark.run("events", run, "--layer", String.join(",", layers), "--json")
                        .jsonLines())
                .isEqualTo(Shark.run("events", run, "--json").jsonLines().stream()
                        .filter(event -> !event.get("type").asText().equals("PhaseBegan"))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCorrectRunIsNeverSaidToDepartAndNoPlaceholderIsLeft(String game) {
        Path run = record(game, "run");

        for (String language : List.of("en", "ko")) {
            assertThat(Shark.run("inspect", run, "--from", 0, "--why", "--lang", language)
                            .out())
                    .contains("+--")
                    .doesNotContainPattern(DEPARTURE)
                    .doesNotContainPattern("\\{\\d");
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void theFirstWrongTurnOfEachMistakeIsSaidToDepart(String game) {
        Path right = record(game, "run");
        int wrongRuns = 0;
        for (Solver solver : Samples.CATALOG.solvers(Samples.CATALOG.game(game))) {
            Path wrong = record(game, "wrong", "--solver", solver.name());
            JsonNode first = Shark.run("diff", right, wrong, "--json").json().get("firstTurn");
            if (!first.isNull()) {
                wrongRuns++;
                int turn = Math.min(
                        first.asInt(),
                        Shark.run("info", wrong, "--json").json().get("turns").asInt());
                assertThat(Shark.run("inspect", wrong, "-t", turn, "--why").out())
                        .as(solver.name())
                        .containsPattern(DEPARTURE);
            }
        }
        assertThat(wrongRuns).isPositive();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aForkOfTheReferenceIsTheSameRunAndSaysWhereItBegan(String game) {
        Path run = record(game, "run");
        Path fork = folder.resolve("fork.replay");

        assertThat(Shark.run("record", run, "--from", 1, "-o", fork).out())
                .contains("turns 0 to 1 come from another run");
        assertThat(Shark.run("info", fork, "--json").json().get("forkedAt").asInt())
                .isOne();
        assertThat(Shark.run("diff", run, fork, "--strict").exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "record RUN --from 999 -o NEW | 999",
                "record RUN --from -1 -o NEW | --from",
                "record RUN --from 1 -o RUN --force | never overwritten",
                "record RUN --from 1 -o NEW --max-turns 3 | --max-turns",
                "record RUN --from 1 --out-dir NEW | --out-dir",
                "record RUN -o NEW | --from TURN",
                "inspect RUN --turn 1 --from 1 | cannot be used together",
                "inspect RUN --from 2 --to 1 | --to",
                "inspect RUN --from 999 | 999",
                "events RUN --turn 999 | 999",
                "events RUN --phase melt | drift, rain, copy, evaporate",
                "events RUN --layer ice | water, clouds",
                "events RUN --shark 1 | --shark does not apply"
            })
    void aRefusalNamesItsCauseAndWritesNothing(String line, String cause) {
        Map<String, Object> files = Map.of("RUN", record("rain", "run"), "NEW", folder.resolve("new.replay"));

        Shark.Result result = Shark.run(Stream.of(line.split(" "))
                .map(word -> files.getOrDefault(word, word))
                .toArray());

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(folder.resolve("new.replay")).doesNotExist();
    }

    @Test
    void theLastTurnBeforeADamagedEndStillHasItsReasons() throws IOException {
        Path run = record("firestorm", "run");
        JsonNode last = Shark.run("info", run, "--json").json().get("turns");
        byte[] bytes = Files.readAllBytes(run);
        bytes[bytes.length - 30] ^= 1;

        Shark.Result result = Shark.run("inspect", Files.write(run, bytes), "--turn", last, "--why");

        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).contains("damaged");
        assertThat(result.out()).contains("rotate: ").doesNotContain("makes the answer");
    }

    @Test
    void aPluginThatCannotResumeIsNamed() throws IOException {
        Path jar = Jars.nextDoor(folder.resolve("plugin"));
        Path fork = folder.resolve("fork.replay");

        Shark.Result result = Shark.run(
                "record",
                record("baby", "run"),
                "--from",
                1,
                "-o",
                fork,
                "--solver",
                "next-door",
                "--solver-path",
                jar);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("next-door");
        assertThat(fork).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"rain, en", "fireball, ko", "tornado, ko"})
    void aLayeredRunReadsTheSameWithoutItsGame(String game, String language) throws IOException {
        Path run = record(game, "run");
        Path foreign = ofAnAbsentGame(run);

        assertThat(Shark.run("events", foreign, "--lang", language).out())
                .isEqualTo(Shark.run("events", run, "--lang", language).out());
        assertThat(Shark.run("inspect", run, "--why", "-t", 1, "--lang", language)
                        .out()
                        .lines())
                .containsAll(Shark.run("inspect", foreign, "--why", "-t", 1, "--lang", language)
                        .out()
                        .lines()
                        .toList());
        assertThat(Shark.run("info", foreign).out())
                .contains(Samples.CATALOG.game(game).title());
    }

    @Test
    void adultSharksReasonsForSmellsAreNotGivenInAnotherGame() throws IOException {
        Path right = record("adult", "run");
        Path wrong = record("adult", "wrong", "--solver", "smell-behind");

        assertThat(Shark.run("diff", right, wrong).out()).contains("Why, by the rules");
        assertThat(Shark.run("diff", ofAnAbsentGame(right), ofAnAbsentGame(wrong))
                        .out())
                .contains("Different")
                .doesNotContain("Why, by the rules");
    }

    /** A run of the game's longest sample. */
    private Path record(String game, String name, Object... options) {
        String sample = Collections.max(
                Samples.names(game),
                Comparator.comparingInt(any -> Samples.text(any).length()));
        Object[] all = Stream.concat(Stream.of("--force"), Stream.of(options)).toArray();
        return Shark.record(sample, folder.resolve(name + ".replay"), all);
    }

    private Path ofAnAbsentGame(Path run) throws IOException {
        Path copy = folder.resolve("absent-" + run.getFileName());
        try (Replay replay = Replay.open(run);
                Recorder recorder = Recorder.start(new Renamed(replay.cursor()), copy, Recorder.IfExists.FAIL)) {
            recorder.finish();
        }
        return copy;
    }

    private record Renamed(Timeline run) implements Timeline {
        @Override
        public RunHeader header() {
            RunHeader own = run.header();
            Scenario scenario = new Scenario(
                    "absent", own.scenario().board(), own.scenario().rules());
            return new RunHeader(
                    scenario, own.solver(), own.solverVersion(), own.turnLimit(), own.observed(), own.decisive());
        }

        @Override
        public WorldView world() {
            return run.world();
        }

        @Override
        public boolean advance(EventSink listener) throws IOException {
            return run.advance(listener);
        }

        @Override
        public Outcome outcome() {
            return run.outcome();
        }

        @Override
        public Outcome finish() throws IOException {
            return run.finish();
        }
    }
}
