package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.SolverSteps;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/**
 * A small board to learn from.
 *
 * @param right the steps of its correct run
 * @param answer the program's, unless it crashed
 */
record ExampleBoard(TestCase testCase, List<ObservedStep> right, OptionalLong answer) {
    /** No example has more steps than this. */
    static final int MOST_STEPS = 9;

    /** Of the examples of a game that brings none of its own. */
    private static final int LARGEST = 5;

    private static final int FEWEST_STEPS = 3;
    private static final int CANDIDATES_OF_EACH_LENGTH = 6;
    private static final int MOST_DRAWS = 3000;

    /** A game's own examples have been sifted already, and need not come in every length. */
    private static final int MOST_DRAWS_OF_OWN = 60;

    private static final int CHOSEN = 8;
    private static final int MOST_HANGS = 2;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);

    /**
     * The same boards for the same program: those that it answers rightly first, and of all lengths by turns. It is
     * tried on the shortest first, so that one that hangs in long runs still gets examples.
     */
    static List<ExampleBoard> choose(CaseGenerator generator, WatchFacts facts, Program program) throws IOException {
        List<ExampleBoard> tried = new ArrayList<>();
        int hangs = 0;
        try (Runner runner = program.fastRunner()) {
            for (ExampleBoard board : candidates(generator, facts)) {
                ProgramRun run = runner.run(generator.game().format(board.testCase.scenario()), TIME_LIMIT);
                if (run.end() == ProgramRun.End.EXITED) {
                    tried.add(new ExampleBoard(board.testCase, board.right, run.answer()));
                } else if (++hangs == MOST_HANGS) {
                    break;
                }
            }
        }
        Map<List<Integer>, Integer> counts = new HashMap<>();
        IdentityHashMap<ExampleBoard, Integer> rounds = new IdentityHashMap<>();
        tried.forEach(board ->
                rounds.put(board, counts.merge(List.of(board.rank(), board.right.size()), 1, Integer::sum)));
        List<ExampleBoard> sorted = tried.stream()
                .sorted(Comparator.comparingInt(ExampleBoard::rank)
                        .thenComparingInt(board -> rounds.getOrDefault(board, 0))
                        .thenComparingInt(board -> -board.right.size()))
                .toList();
        List<ExampleBoard> chosen = new ArrayList<>(sorted.subList(0, Math.min(CHOSEN, sorted.size())));
        // A score is often right by chance, so right answers alone would not show that the program makes mistakes.
        if (facts.scoring().isPresent()) {
            sorted.stream()
                    .skip(CHOSEN - 1)
                    .filter(board -> board.rank() > 0)
                    .findFirst()
                    .ifPresent(wrong -> chosen.set(CHOSEN - 1, wrong));
        }
        return chosen;
    }

    private int rank() {
        if (answer.equals(OptionalLong.of(testCase.expected()))) {
            return 0;
        }
        return answer.orElse(-1) >= 0 ? 1 : 2;
    }

    private static List<ExampleBoard> candidates(CaseGenerator generator, WatchFacts facts) {
        Game game = generator.game();
        RandomGenerator random = new SplittableRandom(0);
        SortedMap<Integer, List<ExampleBoard>> bySteps = new TreeMap<>();
        int missing = CANDIDATES_OF_EACH_LENGTH * (MOST_STEPS - FEWEST_STEPS + 1);
        int draws = facts.examples().isPresent() ? MOST_DRAWS_OF_OWN : MOST_DRAWS;
        for (int draw = 0; draw < draws && missing > 0; draw++) {
            Scenario board = facts.examples().isPresent()
                    ? facts.examples().get().draw().apply(random)
                    : generator.examiner().anyBoard(LARGEST - draw % 2, random).orElseThrow();
            // Of two sharks, none is ever evicted before the last turn.
            if (board.board().sharkCount() == 2) {
                continue;
            }
            int turnLimit = game.facts().step() == GameFacts.Step.TURN ? MOST_STEPS + 1 : game.turnLimit();
            List<ObservedStep> right = SolverSteps.of(
                            new Simulation(game, generator.reference(), board, turnLimit), game.facts())
                    .orElseThrow();
            List<ExampleBoard> alike = bySteps.computeIfAbsent(right.size(), steps -> new ArrayList<>());
            if (right.size() >= FEWEST_STEPS
                    && right.size() <= MOST_STEPS
                    && alike.size() < CANDIDATES_OF_EACH_LENGTH) {
                alike.add(new ExampleBoard(generator.solve(board), right, OptionalLong.empty()));
                missing--;
            }
        }
        return bySteps.values().stream().flatMap(List::stream).toList();
    }
}
