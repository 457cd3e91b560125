package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How boards and cells are written in one report.
 *
 * @param base the number of the first row and column: 0, or 1 for a learner whose program counts that way
 */
public record Notation(Style style, GameFacts facts, int base) {
    private static final String CELL = "\\((\\d+),(\\d+)\\)";

    /** A text whose {@link Messages#cell cells} count from 0, with them counted from the base. */
    public static String recount(String text, int base) {
        return base == 0
                ? text
                : Pattern.compile(CELL)
                        .matcher(text)
                        .replaceAll(cell -> Messages.cell(
                                Integer.parseInt(cell.group(1)) + base, Integer.parseInt(cell.group(2)) + base));
    }

    public List<String> recount(List<String> lines) {
        return lines.stream().map(line -> recount(line, base)).toList();
    }
}
