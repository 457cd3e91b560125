package io.sharkreplay.judge.probe;

import io.sharkreplay.judge.probe.Recording.Snapshot;
import io.sharkreplay.judge.probe.Recording.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches a recording backwards for the step that made a value. It looks past a step that only copied a whole
 * container, such as {@code board = next}, or only moved a record within its list.
 */
final class WriteFinder {
    private static final Pattern UPDATE = Pattern.compile("[-+*/%]=");

    /** In C and C++ the closing brace is a step after the return statement. */
    private static final int STEPS_OF_A_RETURN = 2;

    private final List<String> source;
    private final List<Snapshot> snapshots;

    /** A part of a variable, as it is in one snapshot. */
    private record VariablePart(Variable variable, List<Object> path, int snapshot) {
        VariablePart at(int other) {
            return new VariablePart(variable, path, other);
        }

        VariablePart container(int length) {
            return new VariablePart(variable, path.subList(0, length), snapshot);
        }

        String expression() {
            return path.stream()
                    .map(key -> key instanceof Integer ? "[" + key + "]" : "." + key)
                    .collect(Collectors.joining("", variable.name(), ""));
        }
    }

    WriteFinder(List<String> source, List<Snapshot> snapshots) {
        this.source = source;
        this.snapshots = snapshots;
    }

    Recording.Write find(Variable variable, List<Object> path) {
        int last = snapshots.size() - 1;
        while (!snapshots.get(last).variables().containsKey(variable)) {
            last--;
        }
        return find(new VariablePart(variable, path, last));
    }

    private Recording.Write find(VariablePart part) {
        Value value = valueOf(part);
        if (value == null || value.equals(Value.UNKNOWN)) {
            return new Recording.Unknown();
        }
        int step = part.snapshot() - 1;
        while (step >= 0 && value.equals(valueOf(part.at(step)))) {
            step--;
        }
        if (step < 0) {
            return new Recording.Unchanged(part.expression());
        }
        // A variable that is unknown as a whole is not yet initialised. A part that is unknown was cut off.
        if (Value.UNKNOWN.equals(valueOf(part.at(step)))
                && !Value.UNKNOWN.equals(valueOf(part.at(step).container(0)))) {
            return new Recording.Unknown();
        }
        int line = snapshots.get(step).line();
        if (copySource(part, step).map(this::find).orElse(null) instanceof Recording.Written first) {
            return new Recording.Written(first.step(), first.line(), first.expression(), OptionalInt.of(line));
        }
        return formerPart(part.at(step))
                .map(this::find)
                .filter(Recording.Written.class::isInstance)
                .orElse(new Recording.Written(step, line, part.expression(), OptionalInt.empty()));
    }

    /** The same part of a variable that the step names or has just been returned, and of which the target is a copy. */
    private Optional<VariablePart> copySource(VariablePart target, int step) {
        for (int at = step; at >= Math.max(0, step - STEPS_OF_A_RETURN); at--) {
            Snapshot snapshot = snapshots.get(at);
            if (UPDATE.matcher(lineOf(at)).find()
                    || (at < step && snapshot.depth() <= snapshots.get(step).depth())) {
                break;
            }
            for (Map.Entry<Variable, Value> other : snapshot.variables().entrySet()) {
                Variable variable = other.getKey();
                boolean isCandidate = other.getValue().hasParts()
                        && !variable.equals(target.variable())
                        && Pattern.compile("(?U)(?<!\\w)" + Pattern.quote(variable.name()) + "(?!\\w)")
                                .matcher(lineOf(at))
                                .find();
                for (int length = 0; isCandidate && length <= target.path().size(); length++) {
                    VariablePart from = new VariablePart(
                            variable,
                            target.path().subList(length, target.path().size()),
                            at);
                    if (becomes(target.container(length), other.getValue(), step)
                            && Objects.equals(valueOf(from), valueOf(target))) {
                        return Optional.of(from);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a container has this value at some time after the step. A copy by a loop takes many steps. */
    private boolean becomes(VariablePart container, Value value, int step) {
        return IntStream.rangeClosed(step + 1, container.snapshot())
                .anyMatch(later -> value.equals(valueOf(container.at(later))));
    }

    /** Where a record was in its list before a step that made no new record like it, such as a sort or a removal. */
    private Optional<VariablePart> formerPart(VariablePart part) {
        VariablePart after = part.at(part.snapshot() + 1);
        for (int length = part.path().size(); length > 0; length--) {
            Value record = valueOf(after.container(length));
            // A list of numbers on the way to the target may be a row of a grid, which is no record.
            boolean isRecord = record instanceof Value.Structure
                    || (record != null
                            && record.hasParts()
                            && length == part.path().size());
            if (isRecord
                    && valueOf(part.container(length - 1)) instanceof Value.Sequence old
                    && valueOf(after.container(length - 1)) instanceof Value.Sequence now
                    && Collections.frequency(old.items(), record) >= Collections.frequency(now.items(), record)) {
                List<Object> path = new ArrayList<>(part.path());
                path.set(length - 1, old.items().indexOf(record));
                return Optional.of(new VariablePart(part.variable(), path, part.snapshot()));
            }
        }
        return Optional.empty();
    }

    private String lineOf(int step) {
        int line = snapshots.get(step).line();
        return line >= 1 && line <= source.size() ? source.get(line - 1) : "";
    }

    /** Null if the variable is not in scope. */
    private @Nullable Value valueOf(VariablePart part) {
        Value value = snapshots.get(part.snapshot()).variables().get(part.variable());
        for (int i = 0; value != null && i < part.path().size(); i++) {
            value = value.part(part.path().get(i));
        }
        return value;
    }
}
