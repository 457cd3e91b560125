package io.sharkreplay.internal.judge.search;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.Aim;
import io.sharkreplay.internal.exam.Examiner;
import io.sharkreplay.internal.text.Messages;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/** The endless list of cases that a seed stands for. Case number n depends on nothing but n and the seed. Thread-safe. */
public final class CaseBook {
    /** So many cases are kept for the next solution, and no more, so that a long search needs no more memory. */
    private static final int REMEMBERED = 5000;

    /** Far past any contest's run. It keeps a plug-in solver that never ends from hanging the judge. */
    private static final int MOST_TURNS = 1_000_000;

    private final Game game;
    private final Solver reference;
    private final Examiner examiner;
    private final long seed;
    private final List<Aim> round = new ArrayList<>();
    private final Map<Integer, Exercise> remembered = new ConcurrentHashMap<>();

    public CaseBook(Catalog catalog, Game game, long seed) {
        this.game = game;
        this.seed = new SplittableRandom(seed).nextLong();
        reference = catalog.solver(game, Solver.REFERENCE);
        examiner = Examiner.of(game);
        // Dealt like cards, so that even a short run meets every aim.
        int largestShare = examiner.aims().stream().mapToInt(Aim::share).max().orElseThrow();
        for (int deal = 0; deal < largestShare; deal++) {
            for (Aim aim : examiner.aims()) {
                if (aim.share() > deal) {
                    round.add(aim);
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

    public Examiner examiner() {
        return examiner;
    }

    public Aim aimOf(int number) {
        return round.get(number % round.size());
    }

    public Exercise get(int number) {
        Exercise exercise = remembered.get(number);
        if (exercise == null) {
            exercise = solve(aimOf(number).draw().apply(new SplittableRandom(seed + number)));
            if (number < REMEMBERED) {
                remembered.put(number, exercise);
            }
        }
        return exercise;
    }

    /** The first cases. Each is made when it is asked for, by the thread that asks. */
    public List<Exercise> first(int count) {
        return new AbstractList<>() {
            @Override
            public Exercise get(int index) {
                return CaseBook.this.get(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    public Exercise solve(Scenario scenario) {
        Simulation run = simulate(reference, scenario);
        long expected = run.finish()
                .answer()
                .orElseThrow(() -> new IllegalArgumentException(Messages.get("judge.noReferenceAnswer", game.id())));
        return new Exercise(scenario, expected, run.world().turn());
    }

    public Simulation simulate(Solver solver, Scenario scenario) {
        return new Simulation(game, solver, scenario, Math.min(game.turnLimit(), MOST_TURNS));
    }
}
