package io.sharkreplay.internal.exam;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the user has said about a trace. Whatever is empty is worked out from the trace itself.
 *
 * @param base the number of the first row and column: 0 or 1
 * @param firstTurn 0 if the first line shows the starting board, else 1
 * @param ownerFirst whether a smell is printed as its owner and then its turns left
 */
public record TraceHabits(OptionalInt base, OptionalInt firstTurn, Optional<Boolean> ownerFirst) {
    public static final TraceHabits UNKNOWN =
            new TraceHabits(OptionalInt.empty(), OptionalInt.empty(), Optional.empty());

    /** The bases that are possible, the usual one first. */
    public List<Integer> bases() {
        return base.isPresent() ? List.of(base.getAsInt()) : List.of(0, 1);
    }

    public TraceHabits withFirstTurn(int turn) {
        return new TraceHabits(base, OptionalInt.of(turn), ownerFirst);
    }
}
