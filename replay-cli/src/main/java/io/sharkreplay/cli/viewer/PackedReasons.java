package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Style;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A game's explanations packed for the page, where packed-reasons.js unpacks them.
 *
 * <p>A line is split into its form, which is stored once, and its numbers. A cell is stored as its distance from the
 * one named before, so that a like choice elsewhere on the board repeats the same bytes. The numbers are the count of
 * sharks, and for each its number, the length of its entries, and those. An entry is the turns since the one before,
 * its count of lines, and for each line its form and its numbers.
 */
final class PackedReasons {
    /** The turn of a shark's first entry, which holds what is true of it in all turns. */
    static final int ALL_TURNS = -1;

    private static final String NUMBER = "(0|[1-9][0-9]{0,8})";
    private static final Pattern VALUE = Pattern.compile("\\(" + NUMBER + "," + NUMBER + "\\)|" + NUMBER);

    /** Control characters, which a printable line does not have. */
    private static final String CELL_SLOT = "\1";

    private static final String NUMBER_SLOT = "\2";

    private final Map<String, Integer> forms = new LinkedHashMap<>();
    private final Map<Integer, SharkEntries> sharks = new TreeMap<>();

    boolean has(int shark) {
        return sharks.containsKey(shark);
    }

    /** The lines hold for this shark from this turn until its next entry. Turns must ascend. */
    void add(int shark, int turn, List<String> lines) {
        sharks.computeIfAbsent(shark, key -> new SharkEntries()).add(turn, lines);
    }

    /** Writes the fields, once. */
    void write(Json out) throws IOException {
        IntStream.Builder numbers = IntStream.builder().add(sharks.size());
        sharks.forEach((shark, entries) -> {
            int[] own = entries.numbers.build().toArray();
            numbers.add(shark).add(own.length);
            IntStream.of(own).forEach(numbers);
        });
        out.put("forms", Packing.ofText(String.join("\n", forms.keySet())));
        out.put("numbers", Packing.ofNumbers(List.of(numbers)));
    }

    private final class SharkEntries {
        private final IntStream.Builder numbers = IntStream.builder();
        private int turn;
        private int row;
        private int col;

        void add(int nextTurn, List<String> lines) {
            numbers.add(nextTurn - turn).add(lines.size());
            turn = nextTurn;
            for (String line : lines) {
                List<Integer> values = new ArrayList<>();
                String form = VALUE.matcher(Style.printable(line)).replaceAll(value -> take(value, values));
                numbers.add(forms.computeIfAbsent(form, key -> forms.size()));
                values.forEach(numbers::add);
            }
        }

        private String take(MatchResult value, List<Integer> values) {
            if (value.group(3) != null) {
                values.add(Integer.parseInt(value.group(3)));
                return NUMBER_SLOT;
            }
            int nextRow = Integer.parseInt(value.group(1));
            int nextCol = Integer.parseInt(value.group(2));
            values.add(nextRow - row);
            values.add(nextCol - col);
            row = nextRow;
            col = nextCol;
            return CELL_SLOT;
        }
    }
}
