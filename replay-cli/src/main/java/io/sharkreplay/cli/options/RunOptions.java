package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.Case;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to get from an input to a run: which game, which case, which solver, how many turns. */
public final class RunOptions {
    /** The name of standard input on the command line. */
    public static final Path STANDARD_INPUT = Path.of("-");

    @Option(names = "--solver", paramLabel = "NAME")
    public String solver = Solver.REFERENCE;

    @Option(names = "--game", paramLabel = "GAME")
    @Nullable
    String game;

    @Option(names = "--case", paramLabel = "N")
    @Nullable
    Integer caseNumber;

    @Option(names = "--max-turns", paramLabel = "N")
    @Nullable
    Integer maxTurns;

    /** The file behind an input. Standard input may have been redirected from one. */
    public static Path fileOf(Path input) {
        return input.equals(STANDARD_INPUT) ? Path.of("/dev/stdin") : input;
    }

    public static String nameOf(Path input) {
        return input.equals(STANDARD_INPUT) ? "<stdin>" : input.toString();
    }

    /** Every case of an input, each of one of these games. */
    public static List<Case> read(Path input, List<Game> games, Terminal terminal) throws IOException, InputException {
        if (Files.isDirectory(input)) {
            throw new UsageException("cli.isFolder", input);
        }
        BoardReader reader = new BoardReader(games);
        return input.equals(STANDARD_INPUT) ? reader.read(terminal.in(), nameOf(input)) : reader.read(input);
    }

    /** The chosen case, or all of them. */
    public List<Case> readCases(Path input, Catalog catalog, Terminal terminal) throws IOException, InputException {
        List<Case> cases = read(input, game == null ? catalog.games() : List.of(catalog.game(game)), terminal);
        return caseNumber == null
                ? cases
                : List.of(cases.get(Converters.inRange("--case", caseNumber, 1, cases.size()) - 1));
    }

    public Scenario readOneCase(Path input, Catalog catalog, Terminal terminal) throws IOException, InputException {
        List<Case> cases = readCases(input, catalog, terminal);
        if (cases.size() > 1) {
            throw new UsageException(
                    "cli.severalCases", nameOf(input), cases.get(1).line(), cases.size());
        }
        return cases.get(0).scenario();
    }

    public int turnLimit(Game rules) {
        return maxTurns == null
                ? rules.turnLimit()
                : Converters.inRange("--max-turns", maxTurns, 0, Simulation.MAX_TURNS);
    }

    /** Whether any option was given that chooses among the runs of a board. */
    public boolean isGiven() {
        return !solver.equals(Solver.REFERENCE) || firstAboutTheInput().isPresent();
    }

    /** The name of an option that was given, and that a replay has already settled. */
    public Optional<String> firstAboutTheInput() {
        if (game != null || caseNumber != null) {
            return Optional.of(game != null ? "--game" : "--case");
        }
        return maxTurns == null ? Optional.empty() : Optional.of("--max-turns");
    }

    public Simulation simulate(Scenario scenario, Catalog catalog) {
        Game rules = catalog.game(scenario.game());
        return new Simulation(rules, solverFor(scenario, catalog), scenario, turnLimit(rules));
    }

    /** Throws if the board's game has no such solver. */
    public Solver solverFor(Scenario scenario, Catalog catalog) {
        return catalog.solver(catalog.game(scenario.game()), solver);
    }
}
