package io.sharkreplay.cli.options;

import io.sharkreplay.cli.files.FolderFiles;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The boards of {@code --input}, such as a counterexample from a forum.
 *
 * @param origins the file and line of each
 */
public record GivenBoards(List<Scenario> boards, List<String> origins) {
    /** Every board of these files and folders. A stated answer that is wrong gets a warning. */
    static GivenBoards read(List<Path> inputs, Game game, Catalog catalog, int turnLimit, Terminal terminal)
            throws IOException, InputException {
        GivenBoards given = new GivenBoards(new ArrayList<>(), new ArrayList<>());
        for (Path input : FolderFiles.expand(inputs, FolderFiles.BOARD)) {
            for (Case board : RunOptions.read(input, List.of(game), terminal)) {
                given.boards.add(board.scenario());
                given.origins.add(RunOptions.nameOf(input) + ":" + board.line());
                if (board.statedAnswer().isPresent()) {
                    Solver reference = catalog.solver(game, Solver.REFERENCE);
                    Outcome outcome = new Simulation(game, reference, board.scenario(), turnLimit).finish();
                    warnOfStatedAnswer(RunOptions.nameOf(input), board, outcome, Solver.REFERENCE, terminal);
                }
            }
        }
        return given;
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
    public static void refuseAsSolution(Path file, List<Game> games) throws IOException {
        if (Files.isRegularFile(file) && Toolchain.of(file).isEmpty() && isBoard(file, games)) {
            throw new UsageException("check.boardAsSolution", file, ShellWords.quote(file.toString()));
        }
    }

    private static boolean isBoard(Path file, List<Game> games) throws IOException {
        try {
            return !new BoardReader(games).read(file).isEmpty();
        } catch (InputException other) {
            return false;
        }
    }
}
