package io.sharkreplay.exam;

import io.sharkreplay.game.Scenario;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A family of boards that is made to reach one part of the rules.
 *
 * @param name what it aims at
 * @param share how many of its boards are in each round of cases
 * @param draw makes a board; the same random numbers give the same board
 */
public record BoardFamily(String name, int share, Function<RandomGenerator, Scenario> draw) {
    /**
     * Draws up to {@code tries} boards, and returns the first that matches. If none matches it returns the last, which
     * is still a valid case.
     */
    public static Scenario firstWanted(int tries, Supplier<Scenario> boards, Predicate<Scenario> wanted) {
        Scenario board = boards.get();
        for (int tried = 1; tried < tries && !wanted.test(board); tried++) {
            board = boards.get();
        }
        return board;
    }
}
