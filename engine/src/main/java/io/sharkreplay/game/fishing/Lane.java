package io.sharkreplay.game.fishing;

import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;

/**
 * The row or the column that a shark swims in. Unfolded, it is a ring of {@link #lap()} places: out from 0 to the far wall,
 * and back. Swimming is then an addition, whatever the speed.
 *
 * @param start its top or left cell
 * @param stride what a step along it adds to a cell's number
 * @param last how many steps its far wall is from the start
 * @param forward down or right
 */
record Lane(int start, int stride, int last, Direction forward) {
    static Lane of(Board board, int cell, Direction facing) {
        int columns = board.columns();
        return facing == Direction.UP || facing == Direction.DOWN
                ? new Lane(cell % columns, columns, board.rows() - 1, Direction.DOWN)
                : new Lane(cell - cell % columns, 1, columns - 1, Direction.RIGHT);
    }

    int lap() {
        return 2 * last;
    }

    int placeOf(int cell, Direction facing) {
        int along = (cell - start) / stride;
        return facing == forward ? along : (lap() - along) % lap();
    }

    int cellAt(int place) {
        return start + stride * Math.min(place, lap() - place);
    }

    /** A shark that has swum up to a wall still faces it. */
    Direction facingOnArrivalAt(int place) {
        return place > 0 && place <= last ? forward : forward.opposite();
    }
}
