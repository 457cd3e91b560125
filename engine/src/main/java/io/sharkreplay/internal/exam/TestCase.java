package io.sharkreplay.internal.exam;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A board with its right answer.
 *
 * @param turns the length of a correct run
 */
public record TestCase(Scenario scenario, Answer answer, int turns) {
    /**
     * The one meaning of "simpler": a smaller board, then fewer pieces, then a shorter run, then fewer cells that are not 0,
     * then smaller numbers. The order is well founded, so shrinking ends.
     */
    public static final Comparator<TestCase> SIMPLER_FIRST = Comparator.comparingInt(TestCase::cells)
            .thenComparingLong(TestCase::pieces)
            .thenComparingInt(TestCase::turns)
            .thenComparingLong(
                    board -> board.layerValues().filter(value -> value != 0).count())
            .thenComparingLong(TestCase::sumOfNumbers);

    /** The first number of the answer. */
    public long expected() {
        return answer.numbers().get(0);
    }

    /** The longer side of the board. */
    public int size() {
        return Math.max(scenario.board().rows(), scenario.board().columns());
    }

    private int cells() {
        return scenario.board().cellCount();
    }

    private long pieces() {
        return declaredPieces()
                + scenario.board().sharkCount()
                + scenario.board().fishCount()
                + fishSizes().filter(fish -> fish != 0).count();
    }

    private long sumOfNumbers() {
        Board board = scenario.board();
        return layerValues().mapToLong(Math::abs).sum()
                + fishSizes().sum()
                + Arrays.stream(scenario.rules()).mapToLong(Math::abs).sum()
                + IntStream.rangeClosed(1, board.sharkCount())
                        .mapToLong(shark -> (long) board.sharkHeading(shark).code()
                                + board.sharkSpeed(shark)
                                + board.sharkSize(shark))
                        .sum()
                + IntStream.rangeClosed(1, board.fishCount())
                        .mapToLong(fish -> board.fishHeading(fish).code() + Math.abs(board.fishCell(fish) + 1L - fish))
                        .sum();
    }

    private long declaredPieces() {
        Board board = scenario.board();
        long count = 0;
        for (Layer layer : board.schema().layers()) {
            count += layer instanceof Pieces pieces
                    ? new World(board).pieces(pieces).size()
                    : 0;
        }
        return count;
    }

    private IntStream layerValues() {
        return Arrays.stream(scenario.board().layers()).flatMapToInt(Arrays::stream);
    }

    private IntStream fishSizes() {
        return IntStream.range(0, scenario.board().cellCount()).map(scenario.board()::fishAt);
    }
}
