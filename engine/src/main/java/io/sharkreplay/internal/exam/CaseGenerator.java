package io.sharkreplay.internal.exam;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/** The endless list of cases that a seed stands for. Case number n depends on nothing but n and the seed. Thread-safe. */
public final class CaseGenerator {
    /** So many cases are kept for the next solution, and no more, so that a long search needs no more memory. */
    private static final int REMEMBERED = 5000;

    /** Far past any contest's run. It keeps a plug-in solver that never ends from hanging the judge. */
    public static final int MOST_TURNS = 1_000_000;

    private final Game game;
    private final Solver reference;
    private final Examiner examiner;
    private final long seed;
    private final int turnLimit;
    private final List<BoardFamily> round = new ArrayList<>();
    private final Map<Integer, TestCase> remembered = new ConcurrentHashMap<>();

    public CaseGenerator(Catalog catalog, Game game, long seed) {
        this(catalog, game, seed, game.turnLimit());
    }

    /** The same boards, with the answers that they have under another turn limit. */
    public CaseGenerator(Catalog catalog, Game game, long seed, int turnLimit) {
        this.turnLimit = Math.min(turnLimit, MOST_TURNS);
        this.game = game;
        this.seed = new SplittableRandom(seed).nextLong();
        reference = catalog.solver(game, Solver.REFERENCE);
        examiner = Examiners.of(game);
        // The families take turns, so that even a short check has a board of each.
        int largestShare =
                examiner.families().stream().mapToInt(BoardFamily::share).max().orElseThrow();
        for (int deal = 0; deal < largestShare; deal++) {
            for (BoardFamily family : examiner.families()) {
                if (family.share() > deal) {
                    round.add(family);
                }
            }
        }
    }

    public Game game() {
        return game;
    }

    public Solver reference() {
        return reference;
    }

    public int turnLimit() {
        return turnLimit;
    }

    public Examiner examiner() {
        return examiner;
    }

    public BoardFamily familyOf(int number) {
        return round.get(number % round.size());
    }

    public TestCase get(int number) {
        TestCase testCase = remembered.get(number);
        if (testCase == null) {
            testCase = solve(familyOf(number).draw().apply(new SplittableRandom(seed + number)));
            if (number < REMEMBERED) {
                remembered.put(number, testCase);
            }
        }
        return testCase;
    }

    /** The first cases. Each is made when it is asked for, by the thread that asks. */
    public List<TestCase> first(int count) {
        return new AbstractList<>() {
            @Override
            public TestCase get(int index) {
                return CaseGenerator.this.get(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    public TestCase solve(Scenario scenario) {
        Simulation run = simulate(reference, scenario);
        Answer expected = run.finish()
                .wholeAnswer()
                .orElseThrow(() -> new IllegalArgumentException(Messages.get("game.noReferenceAnswer", game.id())));
        return new TestCase(scenario, expected, run.world().turn());
    }

    public Simulation simulate(Solver solver, Scenario scenario) {
        return new Simulation(game, solver, scenario, turnLimit);
    }
}
