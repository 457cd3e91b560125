package io.sharkreplay.internal.exam;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A board with its right answer.
 *
 * @param turns the length of a correct run
 */
public record TestCase(Scenario scenario, long expected, int turns) {
    /**
     * The one meaning of "simpler": a smaller board, then fewer sharks and fish, then a shorter run, then smaller
     * numbers. The order is well founded, so shrinking ends.
     */
    public static final Comparator<TestCase> SIMPLER_FIRST = Comparator.comparingInt(TestCase::size)
            .thenComparingLong(TestCase::pieces)
            .thenComparingInt(TestCase::turns)
            .thenComparingLong(TestCase::sumOfNumbers);

    public int size() {
        return scenario.board().size();
    }

    private long pieces() {
        return scenario.board().sharkCount()
                + fishSizes().filter(fish -> fish != 0).count();
    }

    private long sumOfNumbers() {
        Board board = scenario.board();
        return fishSizes().sum()
                + Arrays.stream(scenario.rules()).mapToLong(Math::abs).sum()
                + IntStream.rangeClosed(1, board.sharkCount())
                        .map(shark -> board.sharkFacing(shark).code())
                        .sum();
    }

    private IntStream fishSizes() {
        return IntStream.range(0, scenario.board().cellCount()).map(scenario.board()::fishAt);
    }
}
