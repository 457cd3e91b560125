package io.sharkreplay.exam;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The user's {@code --trace-*} options, by name. A format detects any missing setting from the trace itself, and may
 * have settings of its own.
 */
public record TraceSettings(Map<String, String> values) {
    /** No setting is given. */
    public static final TraceSettings NONE = new TraceSettings(Map.of());

    /** The number of the first row and column: 0 or 1. */
    public static final String BASE = "base";

    /** The turn that the first line shows: 0 for the starting board, or 1. */
    public static final String START = "start";

    /** These settings, and one more. */
    public TraceSettings with(String name, Object value) {
        Map<String, String> more = new HashMap<>(values);
        more.put(name, value.toString());
        return new TraceSettings(Map.copyOf(more));
    }

    /** The value that was given or, if none was, all of these. */
    public List<String> choices(String name, String... all) {
        return values.containsKey(name) ? List.of(values.get(name)) : List.of(all);
    }

    /** The bases that are possible, the usual one first. */
    public List<Integer> bases() {
        return choices(BASE, "0", "1").stream().map(Integer::valueOf).toList();
    }

    /** The turn of the first line: the one that was given, or else the guess. */
    public int startOr(int guess) {
        return Integer.parseInt(values.getOrDefault(START, Integer.toString(guess)));
    }
}
