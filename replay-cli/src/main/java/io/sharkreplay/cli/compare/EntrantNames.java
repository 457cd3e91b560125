package io.sharkreplay.cli.compare;

import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.judge.compare.Entrant;
import io.sharkreplay.judge.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Tells what an argument of {@code compare} stands for: a solver's name, a jar with one solver, or a program's file. */
public record EntrantNames(Catalog catalog, Game game, ProgramOptions programOptions) {
    /** A solver's name comes first, so that what lies in the working folder cannot change its meaning. */
    public Entrant resolve(String name) throws IOException {
        boolean isSolver = catalog.solvers(game).stream()
                .anyMatch(solver -> name.equals(solver.name()) || name.equals(versioned(solver)));
        if (!isSolver) {
            Path file = Path.of(name);
            if (name.toLowerCase(Locale.ROOT).endsWith(".jar") && programOptions.command == null) {
                return new Entrant.SolverEntrant(name, onlySolverIn(file));
            }
            if (Files.exists(file) || Toolchain.of(file).isPresent() || file.getParent() != null) {
                return new Entrant.ProgramEntrant(programOptions.solution(SolutionFiles.requireFile(file)));
            }
        }
        Solver solver = catalog.solver(game, name);
        return new Entrant.SolverEntrant(versioned(solver), solver);
    }

    /** The jar stays out of the catalog, so two builds can be compared even if their name and version are the same. */
    private Solver onlySolverIn(Path jar) throws IOException {
        List<Solver> all = CatalogOption.plus(catalog, jar).solvers(game);
        List<Solver> added = all.subList(catalog.solvers(game).size(), all.size());
        if (added.size() != 1) {
            throw new UsageException("compare.notOneSolver", jar, added.size(), game.id());
        }
        return added.get(0);
    }

    private static String versioned(Solver solver) {
        return solver.name() + "@" + solver.version();
    }
}
