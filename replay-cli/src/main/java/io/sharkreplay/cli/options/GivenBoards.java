package io.sharkreplay.cli.options;

import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.Case;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The boards that a user names for {@code check}, such as a counterexample from a forum. */
public final class GivenBoards {
    private GivenBoards() {}

    /** Every board of the file. An answer that it states, and that is wrong, gets a warning. */
    public static List<Scenario> read(Path file, Game game, Catalog catalog, int turnLimit, Terminal terminal)
            throws IOException, InputException {
        List<Case> cases = new BoardReader(List.of(game)).read(SolutionFiles.requireFile(file));
        for (Case board : cases) {
            if (board.statedAnswer().isPresent()) {
                Solver reference = catalog.solver(game, Solver.REFERENCE);
                Outcome outcome = new Simulation(game, reference, board.scenario(), turnLimit).finish();
                warnOfStatedAnswer(file.toString(), board, outcome, Solver.REFERENCE, terminal);
            }
        }
        return cases.stream().map(Case::scenario).toList();
    }

    /** Warns if the input states an answer for the board, and the solver's outcome is another. */
    public static void warnOfStatedAnswer(
            String source, Case board, Outcome outcome, String solver, Terminal terminal) {
        Optional<Answer> stated = board.wholeStatedAnswer();
        if (stated.isPresent() && !stated.equals(outcome.wholeAnswer())) {
            String found = outcome.wholeAnswer()
                    .map(Answer::toString)
                    .orElse(outcome.ending().name());
            terminal.warn(Messages.get("cli.statedAnswer", source, board.line(), stated.get(), found, solver));
        }
    }

    /** Refuses a board that was named in place of a solution, and says what was probably meant. */
    public static void refuseAsSolution(Path file, Game game) throws IOException {
        if (Files.isRegularFile(file) && Toolchain.of(file).isEmpty() && isBoard(file, game)) {
            throw new UsageException("check.boardAsSolution", file, ShellWords.quote(file.toString()));
        }
    }

    private static boolean isBoard(Path file, Game game) throws IOException {
        try {
            return !new BoardReader(List.of(game)).read(file).isEmpty();
        } catch (InputException other) {
            return false;
        }
    }
}
