package io.sharkreplay.game;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Watches the lines that are passed over as titles, so that no board is passed over with them. Whatever its form, a board
 * is many numbers in a row on one line, or equally many on one line after another.
 */
final class SkippedLines {
    /** Brackets are allowed between numbers, and parentheses are not: a note on a route is full of pairs. */
    private static final Pattern NUMBERS = Pattern.compile(
            "(?<![\\w.(:/-])([0-9]++)\\.?+0?+(?:(?:[\\s,;|\"'\\[\\]{}]|\\\\[nr]|(?<=\\s)/)++[0-9]++\\.?+0?+(?![\\p{L}):/-]))*+");

    private static final Pattern NUMBER = Pattern.compile("[0-9]++(?:\\.0)?+");
    private static final Pattern NESTED = Pattern.compile("[\\[{]\\s*+[\\[{]");
    private static final int SMALLEST_GRID = 4;

    /** This many numbers in a row are taken for a grid, even without a size in front. */
    private static final int SURE_GRID = 9;

    private int lastLine;
    private long lastWidth;

    /** Skips a line. If the skipped lines now look like a board, returns the line at which that board starts. */
    OptionalInt add(OddLine odd, int line) {
        String text = odd.text();
        long width = 0;
        for (Matcher run = NUMBERS.matcher(text); run.find(); ) {
            long count = NUMBER.matcher(run.group()).results().count();
            double size = Double.parseDouble(run.group(1));
            if (count >= SURE_GRID
                    || (count > SMALLEST_GRID && size > 1 && count == 1 + size * size)
                    || (count >= SMALLEST_GRID && NESTED.matcher(text).find())) {
                return OptionalInt.of(line);
            }
            width = Math.max(width, count);
        }
        if (width > 1 && width == lastWidth && line == lastLine + 1) {
            return OptionalInt.of(lastLine);
        }
        lastLine = line;
        lastWidth = odd.isRemark() ? 0 : width;
        return OptionalInt.empty();
    }
}
