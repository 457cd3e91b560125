package io.sharkreplay.rules;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A family of random boards for the judge. Unless a range says otherwise, its boards are small, and their other numbers range
 * over the contest's limits, with small ones favoured. Immutable.
 */
public final class Family {
    final String name;
    final int maxSide;
    final int maxTurns;
    private final Map<Field, Range> ranges;

    /** The numbers from {@code min} to {@code max}. */
    record Range(int min, int max) {}

    Family(String name, int maxSide, int maxTurns, Map<Field, Range> ranges) {
        this.name = name;
        this.maxSide = maxSide;
        this.maxTurns = maxTurns;
        this.ranges = ranges;
    }

    /** Boards of up to 8 by 8 cells and 8 turns. */
    public static Family named(String name) {
        return new Family(name, 8, 8, Map.of());
    }

    /** This family, with a field drawn evenly from this range, as far as the contest's limits allow. */
    public Family with(Field field, int min, int max) {
        Map<Field, Range> more = new HashMap<>(ranges);
        more.put(field, new Range(min, max));
        return new Family(name, maxSide, maxTurns, more);
    }

    @Nullable
    Range range(Field field) {
        return ranges.get(field);
    }
}
