package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every registered solver, right or wrong, must keep to. */
@ParameterizedClass(name = "{0}")
@MethodSource("solvers")
class SolverContractTest {
    private static final int TURN_LIMIT = 120;

    private final Solver solver;
    private final Game game;
    private final List<Scenario> boards;

    @TempDir
    Path folder;

    SolverContractTest(Solver solver) {
        this.solver = solver;
        game = CATALOG.game(solver.game());
        boards = Stream.concat(
                        Samples.names(game.id()).stream().map(Samples::scenario),
                        Stream.of(2, 5, 9)
                                .flatMap(
                                        size -> Examiners.of(game).anyBoard(size, new SplittableRandom(size)).stream()))
                .toList();
    }

    static Stream<Named<Solver>> solvers() {
        return CATALOG.games().stream()
                .flatMap(game -> CATALOG.solvers(game).stream())
                .map(solver -> Named.of(solver.game() + " " + solver.name(), solver));
    }

    @Test
    void equalRunsGiveEqualBytes() throws IOException {
        for (Scenario board : boards) {
            assertThat(Runs.record(run(board), folder.resolve("a")))
                    .hasSameBinaryContentAs(Runs.record(run(board), folder.resolve("b")));
        }
    }

    @Test
    void replayingEqualsTheLiveRunAtEveryTurn() throws IOException {
        for (Scenario board : boards) {
            try (Replay replay = Replay.open(Runs.record(run(board), folder.resolve("a")))) {
                Simulation live = run(board);
                Cursor cursor = replay.cursor();
                for (var turn = live.nextTurn(); turn.isPresent(); turn = live.nextTurn()) {
                    assertThat(cursor.nextTurn()).isEqualTo(turn);
                    assertThat(cursor.world()).isEqualTo(live.world());
                }
                assertThat(cursor.nextTurn()).isEmpty();
                assertThat(cursor.outcome()).isEqualTo(live.outcome());
                assertThat(replay.header()).isEqualTo(live.header());
            }
        }
    }

    @Test
    void seekingEqualsFoldingFromTurnZero() throws IOException {
        int snapshots = 0;
        for (Scenario board : boards) {
            try (Replay replay = Replay.open(Runs.record(run(board), folder.resolve("a")))) {
                Cursor fold = replay.cursor();
                for (var turn = fold.nextTurn(); turn.isPresent(); turn = fold.nextTurn()) {
                    assertThat(replay.worldAt(fold.world().turn())).isEqualTo(fold.world());
                    assertThat(replay.eventsAt(fold.world().turn())).isEqualTo(turn.get());
                }
                snapshots += replay.scan().snapshots().size();
            }
        }
        assertThat(snapshots).isPositive();
    }

    @Test
    void itsReplaysVerify() throws IOException {
        for (Scenario board : boards) {
            try (Replay replay = Replay.open(Runs.record(run(board), folder.resolve("a")))) {
                assertThat(new Verifier(replay).verify(CATALOG).passed()).containsExactly(Verification.Check.values());
            }
        }
    }

    @Test
    void itRefusesAWorldOfAnotherBoard() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        solver.start(boards.get(1), new World(boards.get(0).board())));
    }

    private Simulation run(Scenario board) {
        return new Simulation(game, solver, board, TURN_LIMIT);
    }
}
