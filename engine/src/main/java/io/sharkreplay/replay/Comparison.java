package io.sharkreplay.replay;

import io.sharkreplay.game.Outcome;
import java.util.Optional;
import java.util.OptionalInt;

/** The result of comparing two runs, A and B, with {@link Differ}. Immutable. */
public final class Comparison {
    /** How alike two runs are. Order within a turn never counts. */
    public enum Verdict {
        /** The same events in every turn, and the same outcome. */
        IDENTICAL,
        /**
         * The runs differ only where the rules allow a choice, such as a route, or in state that one of them does not
         * record.
         */
        EQUIVALENT,
        /** See {@link #difference()}. */
        DIFFERENT
    }

    private final Optional<Difference> difference;
    private final OptionalInt firstDetour;
    private final Outcome outcomeA;
    private final Outcome outcomeB;

    Comparison(Optional<Difference> difference, OptionalInt firstDetour, Outcome outcomeA, Outcome outcomeB) {
        this.difference = difference;
        this.firstDetour = firstDetour;
        this.outcomeA = outcomeA;
        this.outcomeB = outcomeB;
    }

    /** How alike the runs are. */
    public Verdict verdict() {
        if (difference.isPresent()) {
            return Verdict.DIFFERENT;
        }
        return firstDetour.isPresent() ? Verdict.EQUIVALENT : Verdict.IDENTICAL;
    }

    /** The first difference; present exactly when the verdict is {@link Verdict#DIFFERENT}. */
    public Optional<Difference> difference() {
        return difference;
    }

    /** The first turn in which any event differs, decisive or not. */
    public OptionalInt firstDetour() {
        return firstDetour;
    }

    /** How A ended. */
    public Outcome outcomeA() {
        return outcomeA;
    }

    /** How B ended. */
    public Outcome outcomeB() {
        return outcomeB;
    }

    @Override
    public String toString() {
        return verdict() + difference.map(found -> ": " + found).orElse("");
    }
}
