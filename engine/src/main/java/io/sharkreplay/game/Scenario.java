package io.sharkreplay.game;

import io.sharkreplay.world.Board;
import java.util.Arrays;

/** All that is needed to run one input again: its game, its board, and numbers that only that game reads. Immutable. */
public final class Scenario {
    /** The most rule numbers that a scenario may hold. */
    public static final int MAX_RULES = 4 * Board.MAX_SHARKS + 1000;

    private final String game;
    private final Board board;
    private final int[] rules;

    /** A scenario of the game with this {@link Game#id()}. */
    public Scenario(String game, Board board, int... rules) {
        if (rules.length > MAX_RULES) {
            throw new IllegalArgumentException("more than " + MAX_RULES + " rule numbers");
        }
        this.game = game;
        this.board = board;
        this.rules = rules.clone();
    }

    /** The {@link Game#id()} of its game. */
    public String game() {
        return game;
    }

    /** The starting position. */
    public Board board() {
        return board;
    }

    /** A copy of the game's own numbers, such as Adult Shark's orders of preference. */
    public int[] rules() {
        return rules.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scenario scenario
                && game.equals(scenario.game)
                && board.equals(scenario.board)
                && Arrays.equals(rules, scenario.rules);
    }

    @Override
    public int hashCode() {
        return board.hashCode() * 31 + Arrays.hashCode(rules);
    }

    @Override
    public String toString() {
        return "Scenario[" + game + ", rows=" + board.rows() + ", columns=" + board.columns() + ", sharks="
                + board.sharkCount() + "]";
    }
}
