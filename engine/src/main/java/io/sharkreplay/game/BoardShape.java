package io.sharkreplay.game;

import java.util.OptionalInt;

/**
 * The requested dimensions of a generated board. The game chooses each empty value. {@link GameFacts#check} rejects a
 * value that does not apply to the game.
 *
 * @param size the number of columns and, unless they are given, of rows
 * @param sharks the number of sharks
 * @param smellTurns how many turns a smell lasts
 * @param rows the number of rows, in a game whose boards need not be square
 * @param turns the number of turns, in a game with declared layers whose input gives it
 */
public record BoardShape(
        OptionalInt size, OptionalInt sharks, OptionalInt smellTurns, OptionalInt rows, OptionalInt turns) {
    /** Leaves everything to the game. */
    public static final BoardShape ANY = new BoardShape(OptionalInt.empty(), OptionalInt.empty(), OptionalInt.empty());

    /** A shape without a separate number of rows. */
    public BoardShape(OptionalInt size, OptionalInt sharks, OptionalInt smellTurns) {
        this(size, sharks, smellTurns, OptionalInt.empty());
    }

    /** A shape without a number of turns. */
    public BoardShape(OptionalInt size, OptionalInt sharks, OptionalInt smellTurns, OptionalInt rows) {
        this(size, sharks, smellTurns, rows, OptionalInt.empty());
    }

    /** This shape with that many turns. */
    public BoardShape withTurns(int value) {
        return new BoardShape(size, sharks, smellTurns, rows, OptionalInt.of(value));
    }

    /** This shape with that many rows. */
    public BoardShape withRows(int value) {
        return new BoardShape(size, sharks, smellTurns, OptionalInt.of(value), turns);
    }

    /** This shape with that size. */
    public BoardShape withSize(int value) {
        return new BoardShape(OptionalInt.of(value), sharks, smellTurns, rows, turns);
    }

    /** This shape with that many sharks. */
    public BoardShape withSharks(int value) {
        return new BoardShape(size, OptionalInt.of(value), smellTurns, rows, turns);
    }

    /** This shape with smells that last that long. */
    public BoardShape withSmellTurns(int value) {
        return new BoardShape(size, sharks, OptionalInt.of(value), rows, turns);
    }
}
