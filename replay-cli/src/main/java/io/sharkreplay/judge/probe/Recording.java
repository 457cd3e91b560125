package io.sharkreplay.judge.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A part of a program's run, line by line. Writes are found by comparing the variables before and after each line, so a
 * write of the value that was already there is not seen.
 */
public final class Recording {
    public static final int MOST_STEPS = 5000;

    /** Deeper calls are stepped over. */
    static final int DEEPEST_CALL = 20;

    private final List<String> source;
    private final List<Snapshot> snapshots;
    private final String scope;
    private final End end;
    private final List<Step> steps = new ArrayList<>();

    /** The {@code hit}th hit of a site, from 1. Hit 0 is the program's start, and one that never comes is its end. */
    public record Moment(ProbeLog.Site site, int hit) {}

    /** What to record. {@code side} is as in {@link ProbeRequest}. */
    public record Span(Moment from, Moment to, int side) {}

    /** A global if {@code depth} is 0, and otherwise a local of the call at that depth. */
    public record Variable(String name, int depth) {}

    /**
     * Sets a part of a variable, or appends an item to a sequence.
     *
     * @param path a {@link String} for each field and an {@link Integer} for each index; empty for the whole variable
     * @param value null if the variable has left its scope
     */
    public record Change(
            Variable variable, List<Object> path, @Nullable Value value) {}

    /** A line that ran in the function {@code scope}. A line with a call has a step before the call, and one after. */
    public record Step(int line, int depth, String scope, List<Change> changes) {}

    /** How the recording ends. */
    public enum End {
        COMPLETE,

        /** The last step is the line that crashed. */
        CRASHED,

        /** The limit of steps or of time came before the end of the span. */
        TOO_LONG
    }

    /** Where a value came from. */
    public sealed interface Write {}

    /**
     * The step that last changed a value.
     *
     * @param step its index in {@link #steps()}
     * @param expression what it changed, such as {@code next[2][3]}
     * @param copiedAt the line that then copied that variable to the one that was asked for, if they differ
     */
    public record Written(int step, int line, String expression, OptionalInt copiedAt) implements Write {}

    /** The value was the same at every step. */
    public record Unchanged(String expression) implements Write {}

    /** The recording is too short to tell, or the probe did not read the value. */
    public record Unknown() implements Write {}

    /** The variables of all stack frames, as a line is about to run. */
    record Snapshot(int line, int depth, String scope, Map<Variable, Value> variables) {}

    /** Each snapshot but the last becomes a step. {@code scope} is the function in which names are looked up. */
    Recording(List<String> source, List<Snapshot> snapshots, String scope, End end) {
        this.source = source;
        this.snapshots = snapshots;
        this.scope = scope;
        this.end = end;
        for (int i = 0; i + 1 < snapshots.size(); i++) {
            Snapshot before = snapshots.get(i);
            List<Change> changes =
                    changes(before.variables(), snapshots.get(i + 1).variables());
            steps.add(new Step(before.line(), before.depth(), before.scope(), changes));
        }
    }

    /** The lines of the program's file. */
    public List<String> source() {
        return source;
    }

    /** Sets each variable to its value before the first step. */
    public List<Change> start() {
        return changes(Map.of(), snapshots.get(0).variables());
    }

    public List<Step> steps() {
        return steps;
    }

    public End end() {
        return end;
    }

    /** What a name means at the site that ends the span. */
    public Optional<Variable> variable(String name) {
        for (int i = snapshots.size() - 1; i >= 0; i--) {
            Snapshot snapshot = snapshots.get(i);
            Variable local = new Variable(name, snapshot.depth());
            if (snapshot.scope().equals(scope) && snapshot.variables().containsKey(local)) {
                return Optional.of(local);
            }
        }
        // A global, or a local of an enclosing function.
        return snapshots.get(snapshots.size() - 1).variables().keySet().stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst();
    }

    /** For a name of the site that ends the span, followed by fields and indexes. */
    public Write lastWrite(List<Object> parts) {
        return variable((String) parts.get(0))
                .filter(variable -> end != End.TOO_LONG)
                .map(variable -> new WriteFinder(source, snapshots).find(variable, parts.subList(1, parts.size())))
                .orElseGet(Unknown::new);
    }

    private static List<Change> changes(Map<Variable, Value> before, Map<Variable, Value> after) {
        List<Change> changes = new ArrayList<>();
        before.keySet().stream()
                .filter(variable -> !after.containsKey(variable))
                .forEach(gone -> changes.add(new Change(gone, List.of(), null)));
        after.forEach((variable, value) -> addChanges(variable, List.of(), before.get(variable), value, changes));
        return changes;
    }

    private static void addChanges(
            Variable variable, List<Object> path, @Nullable Value before, Value after, List<Change> changes) {
        if (after.equals(before)) {
            return;
        }
        if (before == null || !keepsItsParts(before, after)) {
            changes.add(new Change(variable, path, after));
            return;
        }
        List<Object> parts = new ArrayList<>(after.fields().keySet());
        Arrays.stream(after.indexes()).forEach(parts::add);
        for (Object part : parts) {
            List<Object> longer = new ArrayList<>(path);
            longer.add(part);
            boolean isAppended = before instanceof Value.Sequence old
                    && part.equals(old.items().size());
            addChanges(variable, longer, isAppended ? null : before.part(part), after.part(part), changes);
        }
    }

    /** Whether both are containers with the same fields and indexes, but for one appended item. */
    private static boolean keepsItsParts(Value before, Value after) {
        if (before.getClass() != after.getClass() || before.isCut() != after.isCut() || !after.hasParts()) {
            return false;
        }
        int appended = after.indexes().length - before.indexes().length;
        return after instanceof Value.Sequence
                ? appended == 0 || appended == 1
                : Arrays.equals(before.indexes(), after.indexes())
                        && before.fields().keySet().equals(after.fields().keySet());
    }
}
