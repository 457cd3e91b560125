package io.sharkreplay.testkit;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.Case;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import java.util.ArrayList;
import java.util.List;

/** The checks of a game's reader and writer. */
final class InputContract {
    private static final List<String> EXTREMES = List.of("-1", "0", String.valueOf(Integer.MAX_VALUE));
    private static final int TURN_LIMIT = 10;

    private InputContract() {}

    static Scenario read(Game game, String input) throws InputException {
        List<Case> cases = new BoardReader(List.of(game)).read(input);
        assertEquals(1, cases.size(), () -> "the number of boards in\n" + input);
        return cases.get(0).scenario();
    }

    static void assertReadsBack(Game game, Scenario board) throws InputException {
        String input = game.format(board);
        assertDoesNotThrow(() -> game.check(board), () -> "check refuses\n" + input);
        assertEquals(board, read(game, input), () -> "read does not undo format on\n" + input);
    }

    /** Cuts the board's text short, spoils each line, and puts extreme values in place of each number. */
    static void assertRefusesEdits(Catalog catalog, Game game, Scenario board) {
        List<String> lines = game.format(board).lines().toList();
        for (int index = 1; index < lines.size(); index++) {
            refusal(game, String.join("\n", lines.subList(0, index)));
            for (String extra : List.of(" 1", " x")) {
                String input = replaced(lines, index, lines.get(index) + extra, "\n");
                assertEquals(index + 1, refusal(game, input).line(), () -> "the line that is blamed in\n" + input);
            }
        }
        for (int index = 0; index < lines.size(); index++) {
            List<String> numbers = List.of(lines.get(index).split(" "));
            for (int column = 0; column < numbers.size(); column++) {
                for (String extreme : EXTREMES) {
                    String input = replaced(lines, index, replaced(numbers, column, extreme, " "), "\n");
                    assertDoesNotThrow(
                            () -> playUnlessRefused(catalog, game, input), () -> "read must refuse\n" + input);
                }
            }
        }
    }

    private static InputException refusal(Game game, String input) {
        return assertThrows(InputException.class, () -> new BoardReader(List.of(game)).read(input), input);
    }

    private static void playUnlessRefused(Catalog catalog, Game game, String input) {
        try {
            for (Case board : new BoardReader(List.of(game)).read(input)) {
                game.check(board.scenario());
                new Simulation(game, catalog.solver(game, Solver.REFERENCE), board.scenario(), TURN_LIMIT).finish();
            }
        } catch (InputException refused) {
            // A refusal is the usual result. Only a board that is read and then cannot be played is a fault.
        }
    }

    private static String replaced(List<String> parts, int index, String part, String separator) {
        List<String> edited = new ArrayList<>(parts);
        edited.set(index, part);
        return String.join(separator, edited);
    }
}
