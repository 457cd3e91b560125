package io.sharkreplay.game.adult;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;

/** Sets of directions, as {@link WorldView#waysWithoutSmell} gives them. */
final class Ways {
    static final int UP = 1;
    static final int DOWN = 2;
    static final int LEFT = 4;
    static final int RIGHT = 8;

    /** By order and set: the first of the set in that order. */
    private static final Direction[] FIRST_OF = firstOfEachSet();

    private Ways() {}

    /** The first of a set in one of the {@link Orders}. */
    static Direction first(int order, int ways) {
        return FIRST_OF[order << 4 | ways];
    }

    static int onBoard(int cell, int size) {
        int col = cell % size;
        return (cell >= size ? UP : 0)
                | (cell < size * (size - 1) ? DOWN : 0)
                | (col > 0 ? LEFT : 0)
                | (col < size - 1 ? RIGHT : 0);
    }

    private static Direction[] firstOfEachSet() {
        Direction[] first = new Direction[Orders.COUNT << 4];
        for (int i = 0; i < first.length; i++) {
            first[i] = Direction.NONE;
            for (Direction way : Orders.get(i >> 4)) {
                if (first[i] == Direction.NONE && (i & bit(way)) != 0) {
                    first[i] = way;
                }
            }
        }
        return first;
    }

    private static int bit(Direction way) {
        return 1 << (way.code() - 1);
    }
}
