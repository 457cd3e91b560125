package io.sharkreplay.game.adult;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import java.util.List;

/** The problem's input: N M k, N rows of sharks, their facings, and four orders of preference for each. */
final class AdultText {
    private final NumberLines lines;
    private final int size;
    private final int sharks;
    private final int[] rules;
    private final int[] cellOfShark;
    private final int[] lineOfShark;

    private AdultText(NumberLines lines) throws InputException {
        this.lines = lines;
        int[] first = lines.next(3, () -> "N M k");
        size = lines.inRange(first[0], 2, Board.MAX_SIZE, "N");
        sharks = lines.inRange(first[1], 2, Math.min(size * size, Board.MAX_SHARKS), "M");
        int smellTurns = lines.inRange(first[2], 1, AdultRules.MAX_SMELL_TURNS, "k");
        rules = new int[AdultRules.count(sharks)];
        rules[0] = smellTurns;
        cellOfShark = new int[sharks + 1];
        lineOfShark = new int[sharks + 1];
    }

    static Scenario read(NumberLines lines) throws InputException {
        return new AdultText(lines).readRest();
    }

    private Scenario readRest() throws InputException {
        for (int row = 0; row < size; row++) {
            readRow(row);
        }
        for (int shark = 1; shark <= sharks; shark++) {
            if (lineOfShark[shark] == 0) {
                throw lines.error(Messages.get("adult.missingShark", shark, sharks));
            }
        }
        Board board = readFacings();
        for (int shark = 1; shark <= sharks; shark++) {
            for (Direction facing : AdultShark.DIRECTIONS) {
                rules[AdultRules.index(shark, facing)] = readOrder(shark, facing);
            }
        }
        int boxedIn = AdultShark.boxedInShark(board);
        if (boxedIn != 0) {
            throw lines.error(lineOfShark[boxedIn], Messages.get("adult.boxedIn", boxedIn));
        }
        return new Scenario(AdultShark.ID, board, rules);
    }

    private void readRow(int row) throws InputException {
        int[] cells = lines.next(size, () -> Messages.get("input.row", row + 1, size));
        for (int col = 0; col < size; col++) {
            int shark = cells[col];
            if (shark < 0 || shark > sharks) {
                throw lines.error(Messages.get("adult.badCell", shark, col + 1, sharks));
            }
            if (shark != 0) {
                if (lineOfShark[shark] != 0) {
                    throw lines.error(Messages.get("adult.repeatedShark", shark, lineOfShark[shark]));
                }
                lineOfShark[shark] = lines.line();
                cellOfShark[shark] = row * size + col;
            }
        }
    }

    private Board readFacings() throws InputException {
        int[] facings = lines.next(sharks, () -> Messages.get("adult.facings"));
        Board.Builder board = Board.builder(size, sharks);
        for (int shark = 1; shark <= sharks; shark++) {
            int facing = facings[shark - 1];
            if (facing < 1 || facing > 4) {
                throw lines.error(Messages.get("adult.badFacing", shark, facing));
            }
            board.shark(shark, cellOfShark[shark], Direction.ofCode(facing), 0);
        }
        return board.build();
    }

    private int readOrder(int shark, Direction facing) throws InputException {
        int order = Orders.numberOf(lines.next(4, () -> nameOfOrder(shark, facing)));
        if (order == Orders.NOT_AN_ORDER) {
            throw lines.error(Messages.get("adult.badOrder", nameOfOrder(shark, facing)));
        }
        return order;
    }

    private static String nameOfOrder(int shark, Direction facing) {
        return Messages.get("adult.order", shark, Messages.get("world.direction." + facing));
    }

    static String format(Scenario scenario) {
        Board board = scenario.board();
        AdultRules rules = AdultRules.of(scenario);
        int[] grid = new int[board.cellCount()];
        int[] facings = new int[board.sharkCount()];
        for (int shark = 1; shark <= board.sharkCount(); shark++) {
            grid[board.sharkCell(shark)] = shark;
            facings[shark - 1] = board.sharkFacing(shark).code();
        }
        StringBuilder text = new StringBuilder();
        append(text, new int[] {board.size(), board.sharkCount(), rules.smellTurns()}, 3);
        append(text, grid, board.size());
        append(text, facings, facings.length);
        for (int shark = 1; shark <= board.sharkCount(); shark++) {
            for (Direction facing : AdultShark.DIRECTIONS) {
                List<Direction> order = rules.preference(shark, facing);
                append(text, order.stream().mapToInt(Direction::code).toArray(), order.size());
            }
        }
        return text.toString();
    }

    private static void append(StringBuilder text, int[] numbers, int perLine) {
        for (int i = 0; i < numbers.length; i++) {
            text.append(numbers[i]).append((i + 1) % perLine == 0 ? '\n' : ' ');
        }
    }
}
