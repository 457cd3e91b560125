package io.sharkreplay.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The JUnit 5 tests that every game must pass, the built-in games included. A plug-in's test extends this class:
 *
 * <pre>{@code
 * class MyGameTest extends GameContract {
 *     MyGameTest() {
 *         super("my-game");
 *     }
 *
 *     protected Map<String, String> examples() {
 *         return Map.of("2\n1 0\n0 3\n", "4");
 *     }
 * }
 * }</pre>
 *
 * <p>The tests use a fixed seed, and a failure prints the board that caused it.
 */
public abstract class GameContract {
    private static final long SEED = 1;

    /** How many of the judge's boards are checked for validity. */
    private static final int BOARDS = 40;

    /** A known mistake must give a wrong answer on one of so many of the judge's boards. */
    private static final int BOARDS_FOR_MISTAKE = 300;

    /** How many boards get the costly checks: recording, reasons, shrinking and bad input. */
    private static final int SMALL_BOARDS = 4;

    /** By game. JUnit makes an instance for each test, and aimed boards take time to find. */
    private static final Map<String, CaseGenerator> CASES = new ConcurrentHashMap<>();

    private final Catalog catalog = Catalog.standard();
    private final Game game;
    private final CaseGenerator cases;

    /**
     * Tests the game with this id, and every solver of it on the class path.
     *
     * @throws IllegalArgumentException if no game in {@code META-INF/services/io.sharkreplay.game.Game} has this id
     */
    protected GameContract(String id) {
        cases = CASES.computeIfAbsent(id, name -> new CaseGenerator(catalog, catalog.game(name), SEED));
        game = cases.game();
    }

    /**
     * Inputs, each with the answer that was worked out without this code. They are the only check that the rules are right.
     * Without any, that test is skipped.
     */
    protected Map<String, String> examples() {
        return Map.of();
    }

    @Test
    final void examplesHaveTheirAnswers() throws InputException {
        assumeFalse(examples().isEmpty(), "the test overrides no examples()");
        for (Map.Entry<String, String> example : examples().entrySet()) {
            Answer answer =
                    cases.solve(InputContract.read(game, example.getKey())).answer();
            assertEquals(example.getValue().strip().replaceAll("\\s+", " "), answer.toString(), example.getKey());
        }
    }

    @Test
    final void aSeedAlwaysGivesTheSameValidBoard() throws InputException {
        Scenario generated = game.generate(SEED, BoardShape.ANY);
        InputContract.assertReadsBack(game, generated);
        assertEquals(generated, game.generate(SEED, BoardShape.ANY), "generate gave two boards for one seed");

        CaseGenerator again = new CaseGenerator(catalog, game, SEED);
        for (int number = 0; number < BOARDS; number++) {
            TestCase board = cases.get(number);
            InputContract.assertReadsBack(game, board.scenario());
            assertEquals(
                    board,
                    again.get(number),
                    "the family " + cases.familyOf(number).name() + " is not repeatable");
            assertEquals(
                    game.answerLength(), board.answer().numbers().size(), "answerLength() is not the answer's length");
        }
    }

    @Test
    final void shrinkingGivesOnlyValidBoards() throws InputException {
        Examiner examiner = cases.examiner();
        for (Scenario board : smallBoards()) {
            for (Scenario smaller : examiner.reductions(board)) {
                InputContract.assertReadsBack(game, smaller);
            }
        }
    }

    @Test
    final void badInputIsRefusedAtItsLine() {
        smallBoards().forEach(board -> InputContract.assertRefusesEdits(catalog, game, board));
    }

    @Test
    final void everyTurnCanBeExplainedInBothLanguages() {
        smallBoards().forEach(board -> WordsContract.assertExplains(catalog, game, board));
    }

    @Test
    final void everyLayerAndPhaseHasItsWords() {
        WordsContract.assertNamesEverything(cases.get(0).scenario().board().schema());
    }

    @TestFactory
    final Stream<DynamicTest> everySolverIsRecordedReplayedAndVerified(@TempDir Path folder) {
        List<Scenario> boards = smallBoards();
        return solvers()
                .map(solver -> dynamicTest(solver.name(), () -> {
                    for (Scenario board : boards) {
                        new ReplayContract(game, solver, board).assertHolds(catalog, folder);
                    }
                }));
    }

    @TestFactory
    final Stream<DynamicTest> aGamesOwnSolverIsWrongExactlyIfItIsAKnownMistake() {
        return game.solvers().stream()
                .map(solver -> dynamicTest(solver.name(), () -> {
                    List<TestCase> boards = solver.isKnownMistake() ? cases.first(BOARDS_FOR_MISTAKE) : simplerBoards();
                    Optional<String> refuted = boards.stream()
                            .filter(board -> !answers(solver, board))
                            .map(board -> game.format(board.scenario()))
                            .findFirst();
                    if (solver.isKnownMistake()) {
                        assertTrue(
                                refuted.isPresent(),
                                solver.name() + " is right on every board; add a family that exposes it");
                        assertFalse(solver.description().isBlank(), solver.name() + " has no description");
                    } else {
                        assertEquals(Optional.empty(), refuted, solver.name() + " and the reference disagree");
                    }
                }));
    }

    private boolean answers(Solver solver, TestCase board) {
        return cases.simulate(solver, board.scenario()).finish().wholeAnswer().equals(Optional.of(board.answer()));
    }

    private Stream<Solver> solvers() {
        return catalog.solvers(game).stream();
    }

    /** Leaves out the largest quarter, on which a plain solver takes long. */
    private List<TestCase> simplerBoards() {
        return cases.first(BOARDS).stream()
                .sorted(TestCase.SIMPLER_FIRST)
                .limit(BOARDS * 3 / 4)
                .toList();
    }

    /** The simplest of the judge's boards on which something happens. */
    private List<Scenario> smallBoards() {
        List<TestCase> boards = simplerBoards();
        return Stream.concat(boards.stream().filter(board -> board.turns() > 1), boards.stream())
                .map(TestCase::scenario)
                .distinct()
                .limit(SMALL_BOARDS)
                .toList();
    }
}
