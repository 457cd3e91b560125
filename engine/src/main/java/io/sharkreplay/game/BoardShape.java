package io.sharkreplay.game;

import java.util.OptionalInt;

/**
 * What is asked of a generated board. The game chooses whatever is left empty, and {@link GameFacts#check} refuses
 * what it does not have.
 *
 * @param size the number of rows, and of columns
 * @param sharks the number of sharks
 * @param smellTurns how many turns a smell lasts
 */
public record BoardShape(OptionalInt size, OptionalInt sharks, OptionalInt smellTurns) {
    /** Leaves everything to the game. */
    public static final BoardShape ANY = new BoardShape(OptionalInt.empty(), OptionalInt.empty(), OptionalInt.empty());

    /** This shape with that size. */
    public BoardShape withSize(int value) {
        return new BoardShape(OptionalInt.of(value), sharks, smellTurns);
    }

    /** This shape with that many sharks. */
    public BoardShape withSharks(int value) {
        return new BoardShape(size, OptionalInt.of(value), smellTurns);
    }

    /** This shape with smells that last that long. */
    public BoardShape withSmellTurns(int value) {
        return new BoardShape(size, sharks, OptionalInt.of(value));
    }
}
