package io.sharkreplay.judge;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import java.io.IOException;
import java.util.List;

/**
 * What is the same for every solution in one check.
 *
 * @param mistakes the solvers that are wrong on purpose
 * @param savedBoards the boards that {@code savedCases} held when the check began
 */
record CheckSetup(
        CheckPlan plan,
        CaseGenerator generator,
        List<Solver> mistakes,
        SavedCases savedCases,
        List<TestCase> savedBoards) {
    /** Reads the saved boards now, so that one solution's failures do not change the next one's cases. */
    static CheckSetup load(Catalog catalog, Game game, CheckPlan plan) throws IOException, InputException {
        CaseGenerator generator = new CaseGenerator(catalog, game, plan.seed(), plan.turnLimit());
        SavedCases savedCases = new SavedCases(generator, plan.out());
        List<Solver> mistakes =
                catalog.solvers(game).stream().filter(Solver::isKnownMistake).toList();
        return new CheckSetup(
                plan, generator, mistakes, savedCases, plan.givenBoards().isEmpty() ? savedCases.load() : List.of());
    }
}
