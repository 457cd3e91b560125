package io.sharkreplay.judge.probe;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** A variable of any language, as a tree of integers. Asking for a part that is not there gives {@link Text#NONE}. */
public sealed interface Value {
    /** Stands for the number of a value that is none. */
    int NO_NUMBER = Integer.MIN_VALUE;

    default int number() {
        return NO_NUMBER;
    }

    default Value item(int index) {
        return Text.NONE;
    }

    /** The indexes of its items, rising. */
    default int[] indexes() {
        return new int[0];
    }

    default Value field(String name) {
        return fields().getOrDefault(name, Text.NONE);
    }

    default Map<String, Value> fields() {
        return Map.of();
    }

    /** An integer; a boolean is 0 or 1. */
    record Numeral(int number) implements Value {}

    /** A short text. It matters only as the key of a map. */
    record Text(String text) implements Value {
        static final Text NONE = new Text("");
    }

    /** An array, list, queue, tuple or set. */
    record Sequence(List<Value> items) implements Value {
        @Override
        public Value item(int index) {
            return index >= 0 && index < items.size() ? items.get(index) : Text.NONE;
        }

        @Override
        public int[] indexes() {
            return IntStream.range(0, items.size()).toArray();
        }
    }

    /** A map with integers as keys. One whose keys are pairs becomes a map of maps. */
    record Mapping(SortedMap<Integer, Value> items) implements Value {
        @Override
        public Value item(int index) {
            return items.getOrDefault(index, Text.NONE);
        }

        @Override
        public int[] indexes() {
            return items.keySet().stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** An object, a scope, or a map with words as keys. */
    record Structure(Map<String, Value> fields) implements Value {}
}
