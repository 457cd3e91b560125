package io.sharkreplay.world;

/** The way a shark faces or moves. */
public enum Direction {
    /**
     * No direction: the shark has not moved yet, a trace does not record its direction, or it faces a diagonal
     * {@link Heading}.
     */
    NONE(0, 0, 0),
    /** Towards row 0. */
    UP(1, -1, 0),
    /** Towards the last row. */
    DOWN(2, 1, 0),
    /** Towards column 0. */
    LEFT(3, 0, -1),
    /** Towards the last column. */
    RIGHT(4, 0, 1);

    private static final Direction[] BY_CODE = values();

    private final int code;
    private final int rowStep;
    private final int colStep;

    Direction(int code, int rowStep, int colStep) {
        this.code = code;
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    /** The direction with this {@link #code()}. */
    public static Direction ofCode(int code) {
        if (code < 0 || code >= BY_CODE.length) {
            throw WorldErrors.because("world.noDirection", code);
        }
        return BY_CODE[code];
    }

    /** Its number in Adult Shark's input and in replay files: 1 up, 2 down, 3 left, 4 right; 0 for none. */
    public int code() {
        return code;
    }

    /** What a step this way adds to a cell's number, whether or not it stays on the board. */
    public int offset(int boardSize) {
        return rowStep * boardSize + colStep;
    }

    /** The cell one step this way on a square board, or {@link WorldView#NO_CELL} past the edge. */
    public int neighbour(int cell, int boardSize) {
        int row = cell / boardSize + rowStep;
        int col = cell % boardSize + colStep;
        boolean inside = row >= 0 && row < boardSize && col >= 0 && col < boardSize;
        return inside ? row * boardSize + col : WorldView.NO_CELL;
    }

    /** The opposite direction. */
    public Direction opposite() {
        return switch (this) {
            case NONE -> NONE;
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }
}
