package io.sharkreplay.game.adult;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.InputChecks;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Random boards. Sharks start on one colour of the chessboard where they fit, for on two they could never all meet. */
final class AdultGenerator {
    private AdultGenerator() {}

    static Scenario generate(long seed, BoardShape shape) {
        SplittableRandom random = new SplittableRandom(seed);
        int smallest = Math.max(4, (int)
                Math.ceil(Math.sqrt(2.0 * Math.min(shape.sharks().orElse(0), Board.MAX_SHARKS))));
        int size = InputChecks.inRange("N", shape.size().orElse(smallest + random.nextInt(5)), 2, Board.MAX_SIZE);
        int sharks = shape.sharks().orElse(random.nextInt(2, size + 1));
        int[] cells = IntStream.range(0, size * size)
                .filter(cell -> (cell / size + cell % size) % 2 == 0)
                .toArray();
        if (sharks > cells.length) {
            cells = crowdedCells(size);
        }
        InputChecks.inRange("M", sharks, 2, Math.min(cells.length, Board.MAX_SHARKS));

        int[] rules = random.ints(AdultRules.count(sharks), 0, Orders.COUNT).toArray();
        rules[0] = InputChecks.inRange(
                "k", shape.smellTurns().orElse(random.nextInt(1, 9)), 1, AdultRules.MAX_SMELL_TURNS);
        Board.Builder board = Board.builder(size, sharks);
        for (int shark = 1; shark <= sharks; shark++) {
            int pick = random.nextInt(shark - 1, cells.length);
            board.shark(shark, cells[pick], Direction.ofCode(random.nextInt(1, 5)), 0);
            cells[pick] = cells[shark - 1];
        }
        return new Scenario(AdultShark.ID, board.build(), rules);
    }

    /** About four cells in five, each with a neighbour that is left out: empty cells a knight's move apart serve all. */
    private static int[] crowdedCells(int size) {
        BitSet taken = new BitSet();
        IntStream.range(0, size * size)
                .filter(cell -> (2 * (cell / size) + cell % size) % 5 != 0)
                .forEach(taken::set);
        for (int cell = taken.nextSetBit(0); cell >= 0; cell = taken.nextSetBit(cell + 1)) {
            taken.set(cell, AdultShark.hasEmptyNeighbour(cell, size, taken));
        }
        return taken.stream().toArray();
    }
}
