package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/** The available games and solvers: the built-in ones, and any that a jar declares as services. Immutable. */
public final class Catalog {
    private final List<Game> games = new ArrayList<>();
    private final List<Solver> addedSolvers = new ArrayList<>();

    private Catalog() {}

    /** The games and solvers on the engine's own class path. */
    public static Catalog standard() {
        Catalog catalog = new Catalog();
        ServiceLoader.load(Game.class, Catalog.class.getClassLoader()).forEach(catalog.games::add);
        ServiceLoader.load(Solver.class, Catalog.class.getClassLoader()).forEach(catalog.addedSolvers::add);
        return catalog;
    }

    /**
     * This catalog with the games and solvers that a class loader itself defines, not those of its parents. An added
     * game replaces a built-in one with the same id, so a plug-in keeps working when a release adds its game.
     *
     * @throws IllegalArgumentException if it declares none
     * @throws java.util.ServiceConfigurationError if one that it declares cannot be loaded
     */
    public Catalog plus(ClassLoader loader) {
        Catalog sum = new Catalog();
        sum.games.addAll(games);
        sum.addedSolvers.addAll(addedSolvers);
        List<Game> added = definedBy(loader, Game.class);
        for (Game game : added) {
            sum.games.removeIf(other -> other.getClass().getClassLoader() == Catalog.class.getClassLoader()
                    && other.id().equals(game.id()));
        }
        boolean moreGames = sum.games.addAll(added);
        boolean moreSolvers = sum.addedSolvers.addAll(definedBy(loader, Solver.class));
        if (!moreGames && !moreSolvers) {
            throw new IllegalArgumentException(loader + " declares no game and no solver");
        }
        return sum;
    }

    private static <T> List<T> definedBy(ClassLoader loader, Class<T> service) {
        return ServiceLoader.load(service, loader).stream()
                .filter(provider -> loader.equals(provider.type().getClassLoader()))
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** All games. */
    public List<Game> games() {
        return List.copyOf(games);
    }

    /** The game with exactly this id, as a scenario names it. */
    public Optional<Game> findGame(String id) {
        return games.stream().filter(game -> game.id().equals(id)).findFirst();
    }

    /** The facts of a run's game, or the standard ones if that game is not in this catalog. */
    public GameFacts facts(RunHeader run) {
        return findGame(run.scenario().game()).map(Game::facts).orElse(GameFacts.STANDARD);
    }

    /**
     * The game with this id or alias, ignoring case and spaces.
     *
     * @throws IllegalArgumentException if there is none; the message lists the available games
     */
    public Game game(String name) {
        List<String> ids = new ArrayList<>();
        for (Game game : games) {
            if (game.id().equalsIgnoreCase(name)) {
                return game;
            }
            ids.add(game.id());
        }
        // Aliases come second, because reading them loads every game's texts.
        for (Game game : games) {
            for (String alias : game.aliases()) {
                if (alias.replace(" ", "").equalsIgnoreCase(name.replace(" ", ""))) {
                    return game;
                }
            }
        }
        throw new IllegalArgumentException(Messages.get("game.unknownGame", name, String.join(", ", ids)));
    }

    /** The game's own solvers, then the added ones. Each version of a solver is a separate entry. */
    public List<Solver> solvers(Game game) {
        List<Solver> solvers = new ArrayList<>(game.solvers());
        for (Solver solver : addedSolvers) {
            if (solver.game().equals(game.id())) {
                solvers.add(solver);
            }
        }
        return solvers;
    }

    /** The game's solver with this name and version, if there is one. */
    public Optional<Solver> findSolver(Game game, String name, String version) {
        return solvers(game).stream()
                .filter(solver -> solver.name().equals(name) && solver.version().equals(version))
                .findFirst();
    }

    /**
     * The solver called {@code NAME}, or {@code NAME@VERSION} if the catalog has several versions.
     *
     * @throws IllegalArgumentException if none fits, or more than one; the message lists the choices
     */
    public Solver solver(Game game, String name) {
        Map<String, Solver> fitting = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (Solver solver : solvers(game)) {
            String versioned = solver.name() + "@" + solver.version();
            names.add(name.contains("@") ? versioned : solver.name());
            if ((solver.name().equals(name) || versioned.equals(name)) && fitting.put(versioned, solver) != null) {
                throw new IllegalArgumentException(Messages.get("game.duplicateSolver", versioned));
            }
        }
        if (fitting.isEmpty()) {
            throw new IllegalArgumentException(
                    Messages.get("game.unknownSolver", name, game.id(), String.join(", ", names)));
        }
        if (fitting.size() > 1) {
            throw new IllegalArgumentException(
                    Messages.get("game.severalVersions", name, String.join(", ", fitting.keySet())));
        }
        return fitting.values().iterator().next();
    }

    /** A run of the scenario by the reference solver. */
    public Simulation simulate(Scenario scenario) {
        return simulate(scenario, Solver.REFERENCE);
    }

    /** A run of the scenario by the solver that {@link #solver} finds under this name. */
    public Simulation simulate(Scenario scenario, String solver) {
        Game game = game(scenario.game());
        return new Simulation(game, solver(game, solver), scenario);
    }
}
