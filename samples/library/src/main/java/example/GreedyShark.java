package example;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.NullMarked;

/**
 * A whole game. The input is R C, and R rows of fish sizes from 0 to 9. The shark starts at the top left, and swims right or
 * down to the larger fish until it is at the bottom right. The answer is the sum of the sizes that it has eaten.
 */
@NullMarked
public final class GreedyShark implements Game {
    static final String ID = "greedy";

    private static final int LARGEST_BOARD = 20;

    @Override
    public String id() {
        return ID;
    }

    @Override
    public GameFacts facts() {
        return GameFacts.STANDARD
                .withRectangularBoards()
                .withOneShark()
                .withoutSmells()
                .withEvents(EventType.MOVED, EventType.ATE, EventType.SCORED)
                .withSentence(EventType.ATE, () -> "the shark gulps down {2} at {1}")
                .withSprite(GameFacts.Piece.SHARK, "M40-16A42 42 0 1 0 40 16L4 0z");
    }

    @Override
    public int firstLineWidth() {
        return 2;
    }

    @Override
    public Scenario read(NumberLines lines) throws InputException {
        // The next line will be in the same array, so both numbers are taken out now.
        int[] first = lines.next(2, () -> "R C");
        int rows = lines.inRange(first[0], 1, LARGEST_BOARD, "R");
        int columns = lines.inRange(first[1], 1, LARGEST_BOARD, "C");
        byte[] fish = new byte[rows * columns];
        for (int row = 0; row < rows; row++) {
            String name = "row " + (row + 1);
            int[] sizes = lines.next(columns, () -> name);
            for (int col = 0; col < columns; col++) {
                fish[row * columns + col] = (byte) lines.inRange(sizes[col], 0, 9, "a size");
            }
        }
        return scenario(rows, columns, fish);
    }

    @Override
    public String format(Scenario scenario) {
        Board board = scenario.board();
        StringBuilder text = new StringBuilder(board.rows() + " " + board.columns() + "\n");
        for (int cell = 0; cell < board.cellCount(); cell++) {
            text.append(board.fishAt(cell)).append((cell + 1) % board.columns() == 0 ? '\n' : ' ');
        }
        return text.toString();
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        SplittableRandom random = new SplittableRandom(seed);
        int columns = shape.size().orElse(random.nextInt(2, 9));
        int rows = shape.rows().orElse(shape.size().orElse(random.nextInt(2, 9)));
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > LARGEST_BOARD) {
            throw new IllegalArgumentException("R and C must be from 1 to " + LARGEST_BOARD);
        }
        byte[] fish = new byte[rows * columns];
        for (int cell = 0; cell < fish.length; cell++) {
            fish[cell] = (byte) random.nextInt(10);
        }
        return scenario(rows, columns, fish);
    }

    @Override
    public List<Solver> solvers() {
        return List.of(new GreedySolver(Solver.REFERENCE, false), new GreedySolver("down-on-a-tie", true));
    }

    static Scenario scenario(int rows, int columns, byte[] fish) {
        return new Scenario(ID, Board.builder(rows, columns, 1).fish(fish).shark(1, 0, Direction.NONE, 0).build());
    }
}
