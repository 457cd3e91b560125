package io.sharkreplay.judge.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way from a scope down to numbers, such as {@code sharks[*].row}. With no index left open it stands for one number,
 * with one for a column, and with two for a grid.
 *
 * @param parts a {@link String} for a variable or field, and an {@link Integer} for an index
 */
public record VariablePath(List<Object> parts) {
    private static final Integer OPEN = -1;

    /** A short list may serve as a record, such as [number, row, column, facing, alive]. */
    private static final int FIXED_INDEXES = 5;

    /** Objects that refer to each other would have no end of paths. */
    private static final int MOST_PATHS_OF_A_VARIABLE = 400;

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
                if (path.openIndexes() == 0
                        || (path.openIndexes() == 1
                                && path.parts.get(path.parts.size() - 1).equals(OPEN))) {
                    item.collect(path.then(OPEN), paths);
                }
                for (int index = 0; index < Math.min(length, FIXED_INDEXES); index++) {
                    item.collect(path.then(index), paths);
                }
            }
        }
    }

    /** Every path that leads to a number in one of these scopes, the shortest first. */
    public static List<VariablePath> allIn(List<Value> scopes) {
        Shape shape = new Shape();
        scopes.forEach(shape::add);
        List<VariablePath> all = new ArrayList<>();
        shape.fields.forEach((name, variable) -> {
            List<VariablePath> paths = new ArrayList<>();
            variable.collect(new VariablePath(List.of(name)), paths);
            all.addAll(paths);
        });
        all.sort(Comparator.comparingInt(path -> path.parts.size()));
        return all;
    }

    public int openIndexes() {
        return Collections.frequency(parts, OPEN);
    }

    /** The number at the path's end, with these values for its open indexes; or {@link Value#NO_NUMBER}. */
    public int read(Value scope, int... indexes) {
        return follow(scope, parts.size(), indexes).number();
    }

    /** The values that its first open index can have. */
    public int[] indexes(Value scope) {
        return follow(scope, parts.indexOf(OPEN)).indexes();
    }

    /** Whether its first open index is the key of a map. A log has all of a small map, but only the start of a long list. */
    public boolean isKeyedIn(Value scope) {
        return follow(scope, parts.indexOf(OPEN)) instanceof Value.Mapping;
    }

    /** Whether both are columns of one list. */
    public boolean sharesListWith(VariablePath other) {
        return parts.subList(0, parts.indexOf(OPEN)).equals(other.parts.subList(0, other.parts.indexOf(OPEN)));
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
        return new VariablePath(Stream.concat(parts.stream(), Stream.of(part)).toList());
    }

    private Value follow(Value scope, int length, int... indexes) {
        Value value = scope;
        for (int at = 0, open = 0; at < length; at++) {
            Object part = parts.get(at);
            value = part instanceof Integer index
                    ? value.item(index.equals(OPEN) ? indexes[open++] : index)
                    : value.field((String) part);
        }
        return value;
    }
}
