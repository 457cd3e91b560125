package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way from a scope down to numbers, such as {@code sharks[*].row}. With no index left open it stands for one number, with
 * one for a column, with two for a grid, and with three for a grid of lists. A <em>key</em> has a value for each open index.
 *
 * @param parts a {@link String} for a variable or field, and an {@link Integer} for an index
 * @param opens how many indexes are open
 */
public record VariablePath(List<Object> parts, int opens) {
    static final int MOST_OPENS = 3;
    private static final Integer OPEN = -1;

    /** A list no longer than this may serve as a record, such as [number, row, column, facing, alive]. */
    private static final int RECORD_LENGTH = 8;

    /** Objects that refer to each other would have no end of paths. */
    private static final int MOST_PATHS_OF_A_VARIABLE = 300;

    /**
     * One value that a path leads to.
     *
     * @param isAtCut whether it is the last that was logged of a container that has more
     */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    record Entry(int[] key, Value value, boolean isAtCut) {}

    /** What all values seen at one place have between them. The items of a list count as one place. */
    private static final class Shape {
        final Map<String, Shape> fields = new LinkedHashMap<>();

        @Nullable
        Shape item;

        int length;
        boolean hasNumber;

        void add(Value value) {
            hasNumber |= value.number() != Value.NO_NUMBER;
            value.fields()
                    .forEach((name, field) ->
                            fields.computeIfAbsent(name, first -> new Shape()).add(field));
            for (int index : value.indexes()) {
                item = item == null ? new Shape() : item;
                item.add(value.item(index));
                length = Math.max(length, index + 1);
            }
        }

        void collect(VariablePath path, List<VariablePath> paths) {
            if (paths.size() >= MOST_PATHS_OF_A_VARIABLE) {
                return;
            }
            if (hasNumber) {
                paths.add(path);
            }
            fields.forEach((name, field) -> field.collect(path.then(name), paths));
            if (item != null) {
                // The two indexes of a grid stand side by side.
                if (path.opens < MOST_OPENS
                        && (path.opens != 1
                                || path.parts.get(path.parts.size() - 1).equals(OPEN))) {
                    item.collect(path.then(OPEN), paths);
                }
                boolean mayBeRecord = length <= RECORD_LENGTH || (path.opens > 0 && item.item == null);
                for (int index = 0; index < (mayBeRecord ? Math.min(length, RECORD_LENGTH) : 1); index++) {
                    item.collect(path.then(index), paths);
                }
            }
        }
    }

    /** Every path that leads to a number in one of these scopes, the plainest first. */
    static List<VariablePath> allIn(List<Value> scopes) {
        Shape shape = new Shape();
        Set<Value> added = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Value scope : scopes) {
            scope.fields().forEach((name, variable) -> {
                boolean isNew = !shape.fields.containsKey(name);
                if (added.add(variable) || isNew || variable.number() != Value.NO_NUMBER) {
                    shape.fields.computeIfAbsent(name, first -> new Shape()).add(variable);
                }
            });
        }
        List<VariablePath> all = new ArrayList<>();
        shape.fields.forEach((name, variable) -> {
            List<VariablePath> paths = new ArrayList<>();
            variable.collect(new VariablePath(List.of(name), 0), paths);
            all.addAll(paths);
        });
        all.sort(Comparator.comparingInt(VariablePath::complexity));
        return all;
    }

    /** How many fields and fixed indexes it goes through. */
    int complexity() {
        return parts.size() - opens - 1;
    }

    /** The value at the path's end. A key may be longer than the path needs. */
    Value follow(Value scope, int... key) {
        Value value = scope;
        for (int at = 0, open = 0; at < parts.size(); at++) {
            Object part = parts.get(at);
            value = part instanceof Integer index
                    ? value.item(index < 0 ? key[open++] : index)
                    : value.field((String) part);
        }
        return value;
    }

    /** Every value that the path leads to. Where the probe left out a part on the way, the rest of the key is 0. */
    List<Entry> entries(Value scope) {
        List<Entry> entries = new ArrayList<>();
        walk(scope, 0, new int[opens], 0, false, entries);
        return entries;
    }

    private void walk(Value value, int at, int[] key, int open, boolean isAtCut, List<Entry> entries) {
        if (at == parts.size() || value.equals(Value.UNKNOWN)) {
            entries.add(new Entry(Arrays.copyOf(Arrays.copyOf(key, open), opens), value, isAtCut));
        } else if (parts.get(at) instanceof String field) {
            walk(value.field(field), at + 1, key, open, isAtCut, entries);
        } else if (!parts.get(at).equals(OPEN)) {
            walk(value.item((Integer) parts.get(at)), at + 1, key, open, isAtCut, entries);
        } else {
            int[] indexes = value.indexes();
            for (int i = 0; i < indexes.length; i++) {
                key[open] = indexes[i];
                boolean isLast = value.isCut() && (i == indexes.length - 1 || value instanceof Value.Mapping);
                walk(value.item(indexes[i]), at + 1, key, open + 1, isAtCut || isLast, entries);
            }
        }
    }

    /** Whether the probe logged the container of the first open index, or the variable if there is no such index. */
    boolean isIn(Value scope) {
        return !(new VariablePath(container(), 0).follow(scope) instanceof Value.Blank);
    }

    /** Whether this path is the other, with one of its open indexes fixed. It then sees only part of what the other sees. */
    boolean isPartOf(VariablePath other) {
        return opens < other.opens
                && parts.size() == other.parts.size()
                && IntStream.range(0, parts.size())
                        .allMatch(at -> parts.get(at).equals(other.parts.get(at))
                                || (other.parts.get(at).equals(OPEN) && parts.get(at) instanceof Integer));
    }

    /** The parts before its first open index. */
    List<Object> container() {
        return opens == 0 ? parts : parts.subList(0, parts.indexOf(OPEN));
    }

    /** Its parts with this key, up to the first index that the key lacks, or else up to the last open one. */
    List<Object> partsFor(int... key) {
        List<Object> concrete = new ArrayList<>();
        for (int at = 0, open = 0; at < parts.size() && (opens == 0 || open < Math.min(opens, key.length)); at++) {
            concrete.add(parts.get(at).equals(OPEN) ? Integer.valueOf(key[open++]) : parts.get(at));
        }
        return concrete;
    }

    /** Its parts, with this key for the open indexes. */
    List<Object> filled(int... key) {
        List<Object> concrete = partsFor(key);
        concrete.addAll(parts.subList(concrete.size(), parts.size()));
        return concrete;
    }

    String variable() {
        return (String) parts.get(0);
    }

    /** The variable and the fields that it goes through. */
    public Stream<String> names() {
        return parts.stream().filter(String.class::isInstance).map(String::valueOf);
    }

    /** As its author would call it: up to its first index. */
    public String label() {
        return parts.stream()
                .takeWhile(String.class::isInstance)
                .map(String::valueOf)
                .collect(Collectors.joining("."));
    }

    private VariablePath then(Object part) {
        return new VariablePath(
                Stream.concat(parts.stream(), Stream.of(part)).toList(), opens + (part.equals(OPEN) ? 1 : 0));
    }
}
