package io.sharkreplay.cli.terminal;

import java.util.ArrayList;
import java.util.List;

/** Lines up columns by the room that they take on a terminal, Hangul and colours included. */
public final class Table {
    private static final int GAP = 2;

    private final List<List<String>> rows = new ArrayList<>();
    private final List<Integer> widths = new ArrayList<>();

    public Table row(String... cells) {
        rows.add(List.of(cells));
        for (int column = 0; column < cells.length; column++) {
            if (column == widths.size()) {
                widths.add(0);
            }
            widths.set(column, Math.max(widths.get(column), Style.width(cells[column])));
        }
        return this;
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (List<String> cells : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < cells.size(); column++) {
                line.append(Style.pad(cells.get(column), widths.get(column) + GAP));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
