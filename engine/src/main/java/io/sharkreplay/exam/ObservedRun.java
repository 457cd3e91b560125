package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What was seen of a program's run, from its {@code @} lines or from its variables. Immutable. */
public final class ObservedRun {
    /**
     * The highest turn that a step may have. Every earlier turn must be played, so a huge value that a program uses for
     * infinity is rejected.
     */
    public static final int LATEST_TURN = 50_000_000;

    private final List<ObservedStep> steps;
    private final Set<Aspect> aspects;
    private final int base;
    private final List<String> notes;
    private final Set<String> hidden;

    /** A run of a program that counts rows and columns from 0, and was read in the usual way. */
    public ObservedRun(List<ObservedStep> steps, Set<Aspect> aspects) {
        this(steps, aspects, 0, List.of(), Set.of());
    }

    private ObservedRun(
            List<ObservedStep> steps, Set<Aspect> aspects, int base, List<String> notes, Set<String> hidden) {
        this.hidden = Set.copyOf(hidden);
        this.steps = List.copyOf(steps);
        this.aspects = Collections.unmodifiableSet(new TreeSet<>(aspects));
        this.base = base;
        this.notes = List.copyOf(notes);
    }

    /** The steps in order. One for turn 0 shows the starting board. */
    public List<ObservedStep> steps() {
        return steps;
    }

    /** What the steps show. */
    public Set<Aspect> aspects() {
        return aspects;
    }

    /** The number that the program gives to the first row and column. The cells of the steps count from 0 all the same. */
    public int base() {
        return base;
    }

    /** Notes for the user about unusual conventions that the program follows. */
    public List<String> notes() {
        return notes;
    }

    /** This run, with that {@link #base()}. */
    public ObservedRun withBase(int value) {
        return new ObservedRun(steps, aspects, value, notes, hidden);
    }

    /** This run, with those {@link #notes()}. */
    public ObservedRun withNotes(List<String> phrases) {
        return new ObservedRun(steps, aspects, base, phrases, hidden);
    }

    /** The declared layers and attributes that the steps do not show, as {@code layer} or {@code layer.attribute}. */
    public Set<String> hidden() {
        return hidden;
    }

    /** This run, with those {@link #hidden()} layers and attributes. */
    public ObservedRun withHidden(Set<String> names) {
        return new ObservedRun(steps, aspects, base, notes, names);
    }
}
