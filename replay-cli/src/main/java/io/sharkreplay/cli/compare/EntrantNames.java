package io.sharkreplay.cli.compare;

import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.GameArgument;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.judge.compare.Entrant;
import io.sharkreplay.judge.program.Solution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Tells what an argument of {@code compare} stands for: a solver's name, a jar with one solver, or a program's file. */
public record EntrantNames(Catalog catalog, GameArgument argument, ProgramOptions programOptions) {
    /** The game that was named or else the one that has these solvers, or whose boards these programs answer. */
    public Game game(Terminal terminal) throws IOException {
        List<Path> names = argument.rest();
        if (argument.game().isEmpty() && names.size() > 2 && !GameArgument.isFile(names.get(0))) {
            // This fails, with the list of games.
            return catalog.game(names.get(0).toString());
        }
        if (names.size() != 2) {
            throw new UsageException("compare.notTwo", names.size());
        }
        if (argument.game().isPresent()) {
            return argument.game().get();
        }
        List<Game> games = catalog.games().stream()
                .filter(game ->
                        names.stream().allMatch(name -> isSolver(game, name.toString()) || GameArgument.isFile(name)))
                .toList();
        if (games.size() == 1) {
            return games.get(0);
        }
        List<Solution> programs = new ArrayList<>();
        for (Path name : names) {
            if (GameArgument.isFile(name) && !isJar(name)) {
                programs.add(programOptions.solution(SolutionFiles.requireFile(name)));
            }
        }
        String example = names.stream()
                .map(name -> ShellWords.quote(name.toString()))
                .collect(joining(" ", "shark compare GAME ", ""));
        return GameArgument.guess(catalog, games.isEmpty() ? catalog.games() : games, programs, example, terminal);
    }

    /** A or B, by its position. A solver's name comes first, so that what lies in the working folder cannot change its meaning. */
    public Entrant resolve(Game game, int position) throws IOException {
        Path file = argument.rest().get(position);
        String name = file.toString();
        if (!isSolver(game, name)) {
            if (isJar(file)) {
                return new Entrant.SolverEntrant(name, onlySolverIn(file, game));
            }
            if (GameArgument.isFile(file)) {
                return new Entrant.ProgramEntrant(programOptions.solution(SolutionFiles.requireFile(file)));
            }
        }
        Solver solver = catalog.solver(game, name);
        return new Entrant.SolverEntrant(versioned(solver), solver);
    }

    /** The jar stays out of the catalog, so two builds can be compared even if their name and version are the same. */
    private Solver onlySolverIn(Path jar, Game game) throws IOException {
        List<Solver> all = CatalogOption.plus(catalog, jar).solvers(game);
        List<Solver> added = all.subList(catalog.solvers(game).size(), all.size());
        if (added.size() != 1) {
            throw new UsageException("compare.notOneSolver", jar, added.size(), game.id());
        }
        return added.get(0);
    }

    private boolean isSolver(Game game, String name) {
        return catalog.solvers(game).stream()
                .anyMatch(solver -> name.equals(solver.name()) || name.equals(versioned(solver)));
    }

    private boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar") && programOptions.command == null;
    }

    private static String versioned(Solver solver) {
        return solver.name() + "@" + solver.version();
    }
}
