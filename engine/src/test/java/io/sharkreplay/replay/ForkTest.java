package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Recorder.IfExists;
import io.sharkreplay.replay.Verification.Verdict;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForkTest {
    private static final String SAMPLE = "adult/six-sharks";
    private static final Game ADULT = CATALOG.game("adult");
    private static final Solver REFERENCE = CATALOG.solver(ADULT, Solver.REFERENCE);

    @TempDir
    Path folder;

    static Stream<Named<Game>> games() {
        return Stream.concat(CATALOG.games().stream(), Stream.of(Pond.GAME)).map(game -> named(game.id(), game));
    }

    static Solver reference(Game game) {
        return game.solvers().stream()
                .filter(solver -> solver.name().equals(Solver.REFERENCE))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("games")
    void theReferenceForkedFromItsOwnRunGivesTheSameEvents(Game game) throws IOException {
        Random random = new Random(1);
        for (long seed = 0; seed < 8; seed++) {
            Simulation run = new Simulation(game, reference(game), Runs.smallBoard(game, seed), 60);
            Path source = Runs.record(run, folder.resolve("source"));
            int turn = random.nextInt(run.world().turn() + 1);

            try (Replay original = Replay.open(source);
                    Replay fork = Replay.open(fork(source, turn, game, reference(game), "fork"))) {
                assertThat(events(fork)).as("seed %d, turn %d", seed, turn).isEqualTo(events(original));
                assertThat(fork.outcome()).isEqualTo(original.outcome());
                assertThat(fork.eventCounts()).isEqualTo(original.eventCounts());
                assertThat(fork.header()).isEqualTo(original.header().withForkAt(turn));
                assertThat(new Verifier(fork).verify(game, reference(game)).verdict())
                        .isEqualTo(Verdict.VERIFIED);
            }
        }
    }

    @Test
    void aForkKeepsAWrongPastAndCanBeForkedAgain() throws IOException {
        Path wrong = Runs.record(CATALOG.simulate(Samples.scenario(SAMPLE), "smell-long"), folder.resolve("wrong"));
        byte[] before = Files.readAllBytes(wrong);

        Path first = fork(wrong, 9, ADULT, REFERENCE, "first");
        Path second = fork(first, 12, ADULT, CATALOG.solver(ADULT, "smell-long"), "second");

        assertThat(wrong).hasBinaryContent(before);
        assertThat(new Forgery(first).version)
                .as("which no earlier release reads")
                .isEqualTo(3);
        assertThat(firstDifferentTurn(wrong, first)).isEqualTo(10);
        assertThat(firstDifferentTurn(first, second)).isEqualTo(13);
        assertThat(List.of(verdict(first), verdict(second))).containsOnly(Verdict.VERIFIED);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9})
    void aForkThatMisstatesItsTurnFailsVerification(int keptTurns) throws IOException {
        Path wrong = Runs.record(CATALOG.simulate(Samples.scenario(SAMPLE), "smell-long"), folder.resolve("wrong"));
        Forgery forgery = new Forgery(fork(wrong, 9, ADULT, REFERENCE, "fork"));
        forgery.part(ChunkKind.HEADER, 0).edit(file -> file.getHeaderBuilder().setKeptTurns(keptTurns));

        try (Replay replay = Replay.open(forgery.writeTo(folder.resolve("forged")))) {
            assertThat(new Verifier(replay).verify(CATALOG).failures())
                    .anyMatch(
                            failure -> failure.check() == Verification.Check.FRESH_RUN && failure.turn() == keptTurns);
        }
    }

    @Test
    void aDamagedSourceCanBeForkedOnlyBeforeItsDamage() throws IOException {
        Path source = Runs.record(Runs.reference(SAMPLE), folder.resolve("source"));
        Forgery.Part lost = new Forgery(source).part(ChunkKind.BLOCK, 6);
        byte[] bytes = Files.readAllBytes(source);
        bytes[(int) lost.original.end() - 1] ^= 1;
        Files.write(source, bytes);

        assertThatExceptionOfType(DamagedReplayException.class)
                .isThrownBy(() -> fork(source, lost.firstTurn, ADULT, REFERENCE, "late"));
        assertThat(folder.resolve("late")).doesNotExist();
        assertThat(verdict(fork(source, lost.firstTurn - 1, ADULT, REFERENCE, "early")))
                .isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void whatCannotBeForkedIsRefusedBeforeAFileIsMade() throws IOException {
        Path source = Runs.record(Runs.reference(SAMPLE), folder.resolve("source"));
        Solver plugIn = new Runs.Scripted("adult", "mine", List.of(), Outcome.NO_END);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> fork(source, 45, ADULT, REFERENCE, "fork"))
                .withMessageContaining("there is no turn 45");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fork(source, 3, ADULT, plugIn, "fork"))
                .withMessageContaining("the solver mine");
        assertThatThrownBy(() -> fork(source, 3, ADULT, REFERENCE, "source"))
                .hasMessageContaining("overwrite the input");
        assertThat(folder.resolve("fork")).doesNotExist();
    }

    @Test
    void aWatchedRunOfMealsCanBeForkedAtAMealAndNowhereElse() throws IOException {
        Path watched = Path.of("src/test/resources/released/v2/watched-baby.replay");
        Game baby = CATALOG.game("baby");

        try (Replay replay = Replay.open(watched)) {
            List<List<Event>> turns = events(replay);
            int meal = IntStream.range(1, turns.size())
                    .filter(turn -> !turns.get(turn).isEmpty())
                    .findFirst()
                    .orElseThrow();
            int swim = IntStream.range(1, turns.size())
                    .filter(turn -> turns.get(turn).isEmpty())
                    .findFirst()
                    .orElseThrow();

            assertThat(verdict(fork(watched, meal, baby, reference(baby), "fork")))
                    .isEqualTo(Verdict.VERIFIED);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> fork(watched, swim, baby, reference(baby), "refused"))
                    .withMessageContaining("between two meals");
        }
    }

    @Test
    void aPartThatWasNotObservedIsNamed() throws IOException {
        Path watched = Path.of("src/test/resources/released/v2/watched-fishing.replay");
        Game fishing = CATALOG.game("fishing");
        Forgery pond = new Forgery(Runs.record(Pond.run(1, 5), folder.resolve("pond")));
        pond.part(ChunkKind.HEADER, 0)
                .edit(file -> file.getHeaderBuilder().addHidden("depth").addHidden("frogs.age"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> fork(watched, 1, fishing, reference(fishing), "fork"))
                .withMessageEndingWith("does not show which way the sharks face");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fork(pond.writeTo(folder.resolve("hidden")), 1, Pond.GAME, Pond.solver(), "fork"))
                .withMessageEndingWith("does not show depth of water, frogs (age)");
    }

    private Path fork(Path source, int turn, Game game, Solver solver, String name) throws IOException {
        try (Replay replay = Replay.open(source);
                Recorder recorder = Recorder.fork(replay, turn, game, solver, folder.resolve(name), IfExists.REPLACE)) {
            recorder.finish();
        }
        return folder.resolve(name);
    }

    private static List<List<Event>> events(Replay replay) throws IOException {
        return Runs.turns(replay.cursor()).stream().map(TurnEvents::toList).toList();
    }

    private static int firstDifferentTurn(Path a, Path b) throws IOException {
        try (Replay first = Replay.open(a);
                Replay second = Replay.open(b)) {
            return Differ.compare(first.cursor(), second.cursor())
                    .difference()
                    .orElseThrow()
                    .turn();
        }
    }

    private static Verdict verdict(Path file) throws IOException {
        try (Replay replay = Replay.open(file)) {
            return new Verifier(replay).verify(CATALOG).verdict();
        }
    }
}
