package io.sharkreplay.game.fishing;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The problem's input: R C M, and a line r c s d z for each shark. */
final class FishingText {
    private FishingText() {}

    static Scenario read(NumberLines lines) throws InputException {
        int[] first = lines.next(3, () -> "R C M");
        int rows = lines.inRange(first[0], 2, Board.MAX_SIZE, "R");
        int columns = lines.inRange(first[1], 2, Board.MAX_SIZE, "C");
        int count = lines.inRange(first[2], 0, Math.min(rows * columns, Board.MAX_SHARKS), "M");
        Board.Builder builder = Board.builder(rows, columns, count);
        int[] lineOfShark = new int[count + 1];
        for (int shark = 1; shark <= count; shark++) {
            int number = shark;
            int[] line = lines.next(5, () -> Messages.get("fishing.sharkLine", number, count));
            int row = lines.inRange(line[0], 1, rows, "r") - 1;
            int col = lines.inRange(line[1], 1, columns, "c") - 1;
            builder.speed(shark, lines.inRange(line[2], 0, FishingKing.MAX_VALUE, "s"));
            Direction facing = FishingKing.DIRECTIONS.get(lines.inRange(line[3], 1, 4, "d") - 1);
            builder.shark(shark, row * columns + col, facing, lines.inRange(line[4], 1, FishingKing.MAX_VALUE, "z"));
            lineOfShark[shark] = lines.line();
        }
        Board board = builder.build();
        refuseTwins(firstTwins(board, board::sharkCell), "fishing.sameCell", lineOfShark, lines);
        refuseTwins(firstTwins(board, board::sharkSize), "fishing.sameSize", lineOfShark, lines);
        return new Scenario(FishingKing.ID, board);
    }

    private static void refuseTwins(int[] twins, String key, int[] lineOfShark, NumberLines lines)
            throws InputException {
        if (twins.length > 0) {
            throw lines.error(lineOfShark[twins[1]], Messages.get(key, twins[1], twins[0], lineOfShark[twins[0]]));
        }
    }

    /** Two sharks that agree in some number, the lower first; empty if there are none. */
    static int[] firstTwins(Board board, IntUnaryOperator number) {
        long[] sorted = new long[board.sharkCount()];
        for (int shark = 1; shark <= sorted.length; shark++) {
            sorted[shark - 1] = (long) number.applyAsInt(shark) << Integer.SIZE | shark;
        }
        Arrays.sort(sorted);
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i] >> Integer.SIZE == sorted[i - 1] >> Integer.SIZE) {
                return new int[] {(int) sorted[i - 1], (int) sorted[i]};
            }
        }
        return new int[0];
    }

    static String format(Board board) {
        StringBuilder text = new StringBuilder(board.rows() + " " + board.columns() + " " + board.sharkCount() + "\n");
        for (int shark = 1; shark <= board.sharkCount(); shark++) {
            text.append(board.sharkCell(shark) / board.columns() + 1).append(' ');
            text.append(board.sharkCell(shark) % board.columns() + 1).append(' ');
            text.append(board.sharkSpeed(shark)).append(' ');
            text.append(FishingKing.DIRECTIONS.indexOf(board.sharkFacing(shark)) + 1)
                    .append(' ');
            text.append(board.sharkSize(shark)).append('\n');
        }
        return text.toString();
    }
}
