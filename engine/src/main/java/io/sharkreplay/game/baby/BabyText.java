package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.LARGEST_FISH;
import static io.sharkreplay.game.baby.BabyShark.SHARK;
import static io.sharkreplay.game.baby.BabyShark.SHARK_MARKER;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;

/** The problem's input: N, then N rows of N cells. */
final class BabyText {
    private BabyText() {}

    static Scenario read(NumberLines lines) throws InputException {
        int size = lines.inRange(lines.next(1, () -> "N")[0], 2, Board.MAX_SIZE, "N");
        int firstLine = lines.line();
        byte[] fish = new byte[size * size];
        int start = WorldView.NO_CELL;
        int sharkLine = 0;
        for (int row = 0; row < size; row++) {
            int ordinal = row + 1;
            int[] cells = lines.next(size, () -> Messages.get("input.row", ordinal, size));
            for (int col = 0; col < size; col++) {
                if (cells[col] >= 0 && cells[col] <= LARGEST_FISH) {
                    fish[row * size + col] = (byte) cells[col];
                } else if (cells[col] != SHARK_MARKER) {
                    throw lines.error(Messages.get("baby.badCell", cells[col], col + 1));
                } else if (start != WorldView.NO_CELL) {
                    throw lines.error(Messages.get("baby.secondShark", sharkLine));
                } else {
                    start = row * size + col;
                    sharkLine = lines.line();
                }
            }
        }
        if (start == WorldView.NO_CELL) {
            throw lines.error(Messages.get("baby.noShark", firstLine));
        }
        return BabyShark.scenario(size, fish, start);
    }

    static String format(Board board) {
        StringBuilder text = new StringBuilder().append(board.size()).append('\n');
        for (int cell = 0; cell < board.cellCount(); cell++) {
            text.append(cell == board.sharkCell(SHARK) ? SHARK_MARKER : board.fishAt(cell));
            text.append((cell + 1) % board.size() == 0 ? '\n' : ' ');
        }
        return text.toString();
    }
}
