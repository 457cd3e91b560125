package io.sharkreplay.judge;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.SearchPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What is the same for every solution in one check.
 *
 * @param hint whether to withhold everything but the board and the answers
 * @param savedBoards the boards that {@code savedCases} held when the check began, with their files
 */
public record CheckSetup(
        Catalog catalog,
        SearchPlan plan,
        boolean hint,
        CaseGenerator generator,
        SavedCases savedCases,
        Map<TestCase, Path> savedBoards) {
    /**
     * Reads the saved boards now, so that one solution's failures do not change the next one's cases.
     *
     * @throws InputException if a saved board is malformed
     */
    public static CheckSetup load(Catalog catalog, Game game, SearchPlan plan, boolean hint)
            throws IOException, InputException {
        CaseGenerator generator = new CaseGenerator(catalog, game, plan.seed(), plan.turnLimit());
        SavedCases savedCases = new SavedCases(generator, plan.out());
        return new CheckSetup(
                catalog, plan, hint, generator, savedCases, plan.generatesBoards() ? savedCases.load() : Map.of());
    }

    public Game game() {
        return generator.game();
    }

    /** The solvers that are wrong on purpose. */
    List<Solver> mistakes() {
        return catalog.solvers(game()).stream().filter(Solver::isKnownMistake).toList();
    }
}
