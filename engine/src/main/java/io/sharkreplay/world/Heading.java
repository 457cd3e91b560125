package io.sharkreplay.world;

/**
 * The way something faces, diagonals included. {@link Direction} has only the straight four, so that a solver may go
 * through its values to find a cell's neighbours.
 */
public enum Heading {
    /** Not known. */
    NONE(0, 0, 0),
    UP(1, -1, 0),
    DOWN(2, 1, 0),
    LEFT(3, 0, -1),
    RIGHT(4, 0, 1),
    UP_LEFT(5, -1, -1),
    UP_RIGHT(6, -1, 1),
    DOWN_LEFT(7, 1, -1),
    DOWN_RIGHT(8, 1, 1);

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
}
