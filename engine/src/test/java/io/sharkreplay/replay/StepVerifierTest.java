package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.EventSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StepVerifierTest {
    private static final int TURN_LIMIT = 25;

    @TempDir
    Path folder;

    @Test
    void everyWrongTurnIsListedWithItsPhase() throws IOException {
        Simulation run = new Simulation(Pond.GAME, Pond.solver(2, 3, 17, 30), Pond.board(1, 30));

        try (Replay replay = Replay.open(Runs.record(run, folder.resolve("run")))) {
            assertThat(steps(replay, Pond.GAME, 0))
                    .isEqualTo(Stream.of(2, 3, 17, 30)
                            .map(turn -> new WrongStep(turn, List.of("hop")))
                            .toList());
            assertThat(steps(replay, Pond.GAME, 4)).map(WrongStep::turn).containsExactly(17, 30);
        }
    }

    @Test
    void aStepsDifferenceIsFromTheRunsOwnState() throws IOException {
        Simulation run = new Simulation(Pond.GAME, Pond.solver(2, 3), Pond.board(1, 30));

        try (Replay replay = Replay.open(Runs.record(run, folder.resolve("run")))) {
            StepVerifier steps = new StepVerifier(replay, Pond.GAME, Pond.solver(), 0);
            steps.next();
            steps.next();
            Difference second = steps.difference();

            assertThat(second.turn()).isEqualTo(3);
            assertThat(second.worldA().get(Pond.CROAKS))
                    .isEqualTo(second.worldB().get(Pond.CROAKS) + 1);
        }
    }

    @Test
    void aRunThatGoesOnOrStopsOrAnswersWronglyBreaksTheRulesOfEveryGame() throws IOException {
        List<Consumer<EventSink>> script = Runs.script(Pond.run(1, 7));
        Outcome right = Pond.run(1, 5).finish();
        Outcome lastNumberWrong = new Outcome(Ending.FINISHED, right.answer(), List.of(-5L, 0L));

        assertThat(stepsOfScript(script, Pond.run(1, 7).finish()))
                .containsExactly(new WrongStep(6, List.of("end")), new WrongStep(7, List.of("end")));
        assertThat(stepsOfScript(script.subList(0, 4), right)).containsExactly(new WrongStep(4, List.of("end")));
        assertThat(stepsOfScript(script.subList(0, 6), lastNumberWrong))
                .containsExactly(new WrongStep(5, List.of("answer")));
        assertThat(stepsOfScript(script.subList(0, 4), Outcome.STOPPED)).isEmpty();
    }

    /** The slow way: a new world and a new solver for every turn. */
    @ParameterizedTest
    @MethodSource("io.sharkreplay.replay.ForkTest#games")
    void theListIsThatOfStartingAfreshAtEveryTurn(Game game) throws IOException {
        for (Solver solver : game.solvers()) {
            for (int seed = 0; seed < 3; seed++) {
                Scenario board = Runs.smallBoard(game, seed);
                Path file = Runs.record(
                        new Simulation(game, solver, board, TURN_LIMIT),
                        folder.resolve("run"),
                        Recorder.Spacing.STANDARD);
                try (Replay replay = Replay.open(file)) {
                    int lastTurn = replay.lastTurn();
                    List<Integer> listed =
                            steps(replay, game, 0).stream().map(WrongStep::turn).toList();
                    Comparison whole = Differ.compare(
                            replay.cursor(), new Simulation(game, ForkTest.reference(game), board, TURN_LIMIT));

                    assertThat(listed.stream().findFirst())
                            .as(solver.name())
                            .isEqualTo(whole.difference().map(Difference::turn));
                    if (game.facts().step() == GameFacts.Step.TURN) {
                        assertThat(listed.stream().filter(turn -> turn > 0 && turn < lastTurn))
                                .as(solver.name())
                                .isEqualTo(wrongTurnsAfresh(replay, game));
                    }
                }
            }
        }
    }

    private static List<Integer> wrongTurnsAfresh(Replay replay, Game game) throws IOException {
        List<Integer> wrong = new ArrayList<>();
        for (int turn = 1; turn < replay.lastTurn(); turn++) {
            Simulation fresh =
                    Simulation.resume(game, ForkTest.reference(game), replay.header(), replay.worldAt(turn - 1));
            Optional<List<Event>> events = fresh.nextTurn();
            boolean agrees = fresh.world().board().schema().isEmpty()
                    ? events.map(Set::copyOf).equals(Optional.of(Set.copyOf(replay.eventsAt(turn))))
                    : fresh.world().equals(replay.worldAt(turn));
            if (!agrees) {
                wrong.add(turn);
            }
        }
        return wrong;
    }

    @ParameterizedTest
    @CsvSource({
        "baby, first-found, tie",
        "adult, smell-long, smell",
        "adult, last-own-smell, move",
        "fishing, sides-swapped, swim",
        "teen, forgets-turn, swim"
    })
    void aMistakeBreaksItsOwnRuleInEveryWrongStep(String id, String mistake, String rule) throws IOException {
        Game game = CATALOG.game(id);
        List<WrongStep> steps = new ArrayList<>();
        for (Scenario board : AimedBoards.stream(CATALOG, game, 1).limit(25).toList()) {
            Simulation run = new Simulation(game, CATALOG.solver(game, mistake), board, 100);
            try (Replay replay = Replay.open(Runs.record(run, folder.resolve("run"), Recorder.Spacing.STANDARD))) {
                steps.addAll(steps(replay, game, 0));
            }
        }

        assertThat(steps).hasSizeGreaterThan(1).flatMap(WrongStep::rules).containsOnly(rule);
    }

    private List<WrongStep> stepsOfScript(List<Consumer<EventSink>> script, Outcome outcome) throws IOException {
        Simulation run = Runs.scripted(Pond.GAME, Pond.board(1, 5), script, outcome);
        try (Replay replay = Replay.open(Runs.record(run, folder.resolve("run")))) {
            return steps(replay, Pond.GAME, 0);
        }
    }

    private static List<WrongStep> steps(Replay replay, Game game, int fromTurn) throws IOException {
        StepVerifier verifier = new StepVerifier(replay, game, ForkTest.reference(game), fromTurn);
        List<WrongStep> steps = new ArrayList<>();
        for (Optional<WrongStep> step = verifier.next(); step.isPresent(); step = verifier.next()) {
            steps.add(step.get());
        }
        return steps;
    }
}
