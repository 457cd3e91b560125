package io.sharkreplay.cli.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One solver on a small board, with its files, and with the run as the library plays it. A known mistake is wrong there. */
final class Subject {
    private static final List<Integer> SEARCHES = List.of(20, 80, 300);

    final Game game;
    final Solver solver;
    final Path folder;
    final Path plugin;
    final Path board;
    final Path replay;
    final Path referenceReplay;
    final Answer rightAnswer;
    final Outcome outcome;
    final WorldView end;
    final Schema schema;
    final List<Event> events = new ArrayList<>();

    private int outputs;

    Subject(CaseGenerator cases, Solver solver, Path plugin, Path parent) throws IOException {
        this.solver = solver;
        this.plugin = plugin;
        game = cases.game();
        folder = Files.createTempDirectory(parent, solver.name());
        TestCase chosen = choose(cases, solver);
        Scenario scenario = chosen.scenario();
        rightAnswer = chosen.answer();
        board = Files.writeString(folder.resolve("board.in"), game.format(scenario));

        Simulation run = new Simulation(game, solver, scenario);
        Stream.generate(run::nextTurn).takeWhile(Optional::isPresent).forEach(turn -> events.addAll(turn.get()));
        outcome = run.outcome();
        end = run.world();
        schema = run.header().layers(game.facts());
        replay = record(solver.name());
        referenceReplay = record(Solver.REFERENCE);
    }

    boolean isWrong() {
        return solver.isKnownMistake();
    }

    /** What {@code solve} prints. */
    String printed() {
        return outcome.wholeAnswer().map(Answer::text).orElse(outcome.ending().name());
    }

    Path newPath() {
        return folder.resolve("output-" + outputs++);
    }

    /** Runs a command with the plug-in at hand, and requires this exit code. */
    Shark.Result run(int exitCode, Object... words) {
        Shark.Result result = Shark.run(Stream.concat(Stream.of(words), Stream.of("--solver-path", plugin))
                .toArray());
        assertThat(result.exitCode()).as("%s%n%s", List.of(words), result.err()).isEqualTo(exitCode);
        return result;
    }

    private Path record(String name) {
        Path file = folder.resolve(outputs++ + ".replay");
        run(0, "record", board, "--game", game.id(), "--solver", name, "-o", file);
        return file;
    }

    private static TestCase choose(CaseGenerator cases, Solver solver) {
        for (int count : SEARCHES) {
            Optional<TestCase> found = cases.first(count).stream()
                    .sorted(TestCase.SIMPLER_FIRST)
                    .filter(board -> solver.isKnownMistake()
                            ? !cases.simulate(solver, board.scenario())
                                    .finish()
                                    .wholeAnswer()
                                    .equals(Optional.of(board.answer()))
                            : board.turns() > 1)
                    .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new AssertionError("no board tests " + solver.name());
    }
}
