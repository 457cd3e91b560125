package io.sharkreplay.world;

import java.util.List;

/**
 * The way something faces, diagonals included. {@link Direction} has only the straight four, so that a solver may go
 * through its values to find a cell's neighbours.
 */
public enum Heading {
    /** Not known. */
    NONE(0, 0, 0),
    /** Towards row 0. */
    UP(1, -1, 0),
    /** Towards the last row. */
    DOWN(2, 1, 0),
    /** Towards column 0. */
    LEFT(3, 0, -1),
    /** Towards the last column. */
    RIGHT(4, 0, 1),
    /** Diagonally up and left. */
    UP_LEFT(5, -1, -1),
    /** Diagonally up and right. */
    UP_RIGHT(6, -1, 1),
    /** Diagonally down and left. */
    DOWN_LEFT(7, 1, -1),
    /** Diagonally down and right. */
    DOWN_RIGHT(8, 1, 1);

    /** The eight ways, clockwise from {@link #UP}. */
    public static final List<Heading> CLOCKWISE =
            List.of(UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT);

    /** The four straight ways, clockwise from {@link #UP}. */
    public static final List<Heading> STRAIGHT = List.of(UP, RIGHT, DOWN, LEFT);

    /** The four diagonals, clockwise from {@link #UP_RIGHT}. */
    public static final List<Heading> DIAGONAL = List.of(UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT);

    private static final Heading[] BY_CODE = values();

    private final int code;
    private final int rowStep;
    private final int colStep;

    Heading(int code, int rowStep, int colStep) {
        this.code = code;
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    /** The heading with this {@link #code()}. */
    public static Heading ofCode(int code) {
        if (code < 0 || code >= BY_CODE.length) {
            throw WorldErrors.because("world.noDirection", code);
        }
        return BY_CODE[code];
    }

    /** The heading of a straight direction. */
    public static Heading of(Direction direction) {
        return BY_CODE[direction.code()];
    }

    /** Its number in replay files. A straight one has that of its {@link Direction}. */
    public int code() {
        return code;
    }

    /** The same way, or {@link Direction#NONE} for a diagonal. */
    public Direction direction() {
        return code <= RIGHT.code ? Direction.ofCode(code) : Direction.NONE;
    }

    /** The cell one step this way on a board of any shape, or {@link WorldView#NO_CELL} past the edge. */
    public int neighbour(int cell, Board board) {
        int row = cell / board.columns() + rowStep;
        int col = cell % board.columns() + colStep;
        boolean inside = row >= 0 && row < board.rows() && col >= 0 && col < board.columns();
        return inside ? row * board.columns() + col : WorldView.NO_CELL;
    }

    /** The cell so many steps this way, on a board whose opposite edges are joined. */
    public int wrapped(int cell, int distance, Board board) {
        int row = Math.floorMod(cell / board.columns() + rowStep * (distance % board.rows()), board.rows());
        int col = Math.floorMod(cell % board.columns() + colStep * (distance % board.columns()), board.columns());
        return row * board.columns() + col;
    }

    /** What a step this way adds to the row: -1, 0 or 1. */
    public int rowStep() {
        return rowStep;
    }

    /** What a step this way adds to the column: -1, 0 or 1. */
    public int colStep() {
        return colStep;
    }

    /** Whether it is one of the four diagonals. */
    public boolean isDiagonal() {
        return code > RIGHT.code;
    }

    /** The opposite heading. The opposite of {@link #NONE} is itself. */
    public Heading opposite() {
        return this == NONE ? NONE : CLOCKWISE.get((CLOCKWISE.indexOf(this) + 4) % 8);
    }
}
