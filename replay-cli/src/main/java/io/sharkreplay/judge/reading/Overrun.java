package io.sharkreplay.judge.reading;

import java.util.Optional;

/** How a piece's coordinate in a program's variables misses the board. A reading wraps it, or takes the piece as gone. */
public enum Overrun {
    NEGATIVE,

    /** Such as row 0 in a program that counts from 1. */
    BEFORE_FIRST,

    AFTER_LAST;

    static Optional<Overrun> of(int coordinate, int first, int count) {
        if (coordinate < first) {
            return Optional.of(coordinate < 0 ? NEGATIVE : BEFORE_FIRST);
        }
        return coordinate - first < count ? Optional.empty() : Optional.of(AFTER_LAST);
    }
}
