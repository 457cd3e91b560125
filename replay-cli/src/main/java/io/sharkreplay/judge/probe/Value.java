package io.sharkreplay.judge.probe;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * A variable of any language, as a tree of integers. Asking for a part that is not there gives {@link #NONE}, or {@link
 * #UNKNOWN} if the probe may have cut it off.
 */
// Only this interface initialises Blank, so no other thread can.
@SuppressWarnings("ClassInitializationDeadlock")
public sealed interface Value {
    /** Returned by {@link #number()} when the value is not an integer. */
    int NO_NUMBER = Integer.MIN_VALUE;

    /** A null, or a part that the program's variable does not have. */
    Value NONE = new Blank(false);

    /** What the probe did not read: too deep, over its budget, in unreadable memory, a fraction, or beyond an int. */
    Value UNKNOWN = new Blank(true);

    default int number() {
        return NO_NUMBER;
    }

    /** Whether the probe left out the value itself, or some of its own items or fields. */
    default boolean isCut() {
        return false;
    }

    /** Whether the probe left out nothing, at any depth. */
    default boolean isWhole() {
        return !isCut()
                && IntStream.of(indexes()).allMatch(index -> item(index).isWhole())
                && fields().values().stream().allMatch(Value::isWhole);
    }

    default Value item(int index) {
        return missing();
    }

    /** The indexes of the items that were logged, rising. */
    default int[] indexes() {
        return new int[0];
    }

    default Value field(String name) {
        return fields().getOrDefault(name, missing());
    }

    default Map<String, Value> fields() {
        return Map.of();
    }

    /** The item for an {@link Integer}, or the field for a {@link String}. */
    default Value part(Object key) {
        return key instanceof Integer index ? item(index) : field((String) key);
    }

    /** Whether it is a container with something in it. */
    default boolean hasParts() {
        return !fields().isEmpty() || indexes().length > 0;
    }

    private Value missing() {
        return isCut() ? UNKNOWN : NONE;
    }

    /** {@link #NONE} or {@link #UNKNOWN}. */
    record Blank(boolean isCut) implements Value {}

    /** An integer, a boolean as 0 or 1, a character's code, or an enum constant's number. */
    record Numeral(int number) implements Value {}

    /** A short text. One of a single character has that character's code as its number. */
    record Text(String text) implements Value {
        @Override
        public int number() {
            return text.length() == 1 ? text.charAt(0) : NO_NUMBER;
        }
    }

    /** An array, list, queue, tuple or set; or the numbers in a text such as "2,4". */
    record Sequence(List<Value> items, boolean isCut) implements Value {
        @Override
        public Value item(int index) {
            if (index < 0) {
                return NONE;
            }
            return index < items.size() ? items.get(index) : Value.super.item(index);
        }

        @Override
        public int[] indexes() {
            return IntStream.range(0, items.size()).toArray();
        }
    }

    /** A map with integers as keys. One whose keys are pairs becomes a map of maps. */
    record Mapping(SortedMap<Integer, Value> items, boolean isCut) implements Value {
        @Override
        public Value item(int index) {
            return items.getOrDefault(index, Value.super.item(index));
        }

        @Override
        public int[] indexes() {
            return items.keySet().stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** An object, a scope, or a map with words as keys. */
    record Structure(Map<String, Value> fields, boolean isCut) implements Value {}
}
