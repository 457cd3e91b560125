package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values of options. */
public final class Converters {
    private Converters() {}

    public static Duration duration(String text) {
        Matcher parts = Pattern.compile("([0-9]{1,7}(?:\\.[0-9]+)?) ?(ms|s|m)").matcher(text);
        if (!parts.matches()) {
            throw new UsageException("cli.badDuration", text);
        }
        double millisPerUnit = switch (parts.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            default -> 60_000;
        };
        return Duration.ofNanos((long) (Double.parseDouble(parts.group(1)) * millisPerUnit * 1e6));
    }

    public static EventType eventType(String text) {
        for (EventType type : EventType.values()) {
            if (type.label().equalsIgnoreCase(text) || type.name().equalsIgnoreCase(text)) {
                return type;
            }
        }
        throw new UsageException(
                "cli.badEventType",
                text,
                String.join(
                        ", ",
                        Arrays.stream(EventType.values()).map(EventType::label).toList()));
    }

    public static Window window(String text) {
        if (!text.matches("[0-9]{1,9}, ?[0-9]{1,9}(, ?[1-9][0-9]{0,8}){2}")) {
            throw new UsageException("cli.badWindow", text);
        }
        int[] parts =
                Arrays.stream(text.split(", ?")).mapToInt(Integer::parseInt).toArray();
        return new Window(parts[0], parts[1], parts[2], parts[3]);
    }

    /** The number of the cell {@code ROW,COL} on this board. */
    public static int cell(String text, Board board) {
        Matcher parts = Pattern.compile("\\(?([0-9]{1,9}), ?([0-9]{1,9})\\)?").matcher(text);
        if (!parts.matches()) {
            throw new UsageException("suite.badCell", text);
        }
        int row = Integer.parseInt(parts.group(1));
        int col = Integer.parseInt(parts.group(2));
        if (row >= board.rows() || col >= board.columns()) {
            throw new UsageException(
                    "suite.cellOffBoard", Messages.cell(row, col), board.rows() - 1, board.columns() - 1);
        }
        return row * board.columns() + col;
    }

    /** Checks the value of a numeric option. */
    public static int inRange(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw new UsageException("input.outOfRange", option, value, min, max);
        }
        return value;
    }

    /** The seed that was given, or else one that is short enough to type again. */
    public static long seed(@Nullable Long given) {
        return given != null ? given : ThreadLocalRandom.current().nextInt(1_000_000);
    }
}
