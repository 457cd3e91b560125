package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Breaks the lines of a help text at spaces only. Picocli would break between any two syllables of a Korean word. */
public final class HelpText {
    /** All up to the last gap between two columns, if there is one. */
    private static final Pattern COLUMNS = Pattern.compile(".* {2}(?=\\S)");

    private HelpText() {}

    /** The rest of a line goes on under its last column, and a little further in. */
    public static String wrap(String text, int width) {
        return Arrays.stream(text.split("\\R", -1))
                .map(line -> wrapLine(line, width))
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static String wrapLine(String line, int width) {
        Matcher columns = COLUMNS.matcher(line);
        String head = columns.lookingAt() ? columns.group() : "";
        String indent = head.isEmpty() ? "" : " ".repeat(Style.width(head) + 2);
        List<String> lines = new ArrayList<>();
        StringJoiner current = new StringJoiner(" ", head, "");
        boolean isFirstWord = true;
        for (String word : line.substring(head.length()).split(" ", -1)) {
            if (!isFirstWord && Style.width(current + " " + word) >= width) {
                lines.add(current.toString());
                current = new StringJoiner(" ", indent, "");
            }
            current.add(word);
            isFirstWord = false;
        }
        lines.add(current.toString());
        return String.join(System.lineSeparator(), lines);
    }
}
