package io.sharkreplay.cli.report;

import io.sharkreplay.exam.Situation;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** In how many boards each situation arose. */
public final class SituationTable {
    private SituationTable() {}

    /** An indented line for each, with the counts flush right. */
    public static List<String> lines(Map<Situation, Integer> counts) {
        int width = counts.values().stream()
                .mapToInt(count -> count.toString().length())
                .max()
                .orElse(0);
        return counts.entrySet().stream()
                .map(entry -> String.format(
                        Locale.ROOT,
                        "%" + (width + 2) + "d  %s",
                        entry.getValue(),
                        entry.getKey().description()))
                .toList();
    }
}
