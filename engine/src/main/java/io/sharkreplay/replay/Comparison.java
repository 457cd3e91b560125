package io.sharkreplay.replay;

import io.sharkreplay.game.Outcome;
import java.util.Optional;
import java.util.OptionalInt;

/** What {@link Differ} found about two runs, A and B. Immutable. */
public final class Comparison {
    /** How alike two runs are. Order within a turn never counts. */
    public enum Verdict {
        /** The same events in every turn, and the same outcome. */
        IDENTICAL,
        /** They differ only in what the rules leave open, such as a route, or in what one of them does not show. */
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

    /** Where they part; present exactly when the verdict is {@link Verdict#DIFFERENT}. */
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
