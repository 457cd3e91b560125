package io.sharkreplay.judge.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a program did with one input.
 *
 * @param exitCode meaningful only if it {@link End#EXITED}
 * @param out its standard output; only the beginning if it was stopped
 * @param err its standard error, likewise
 */
public record ProgramRun(End end, int exitCode, String out, String err, Duration time) {
    /** The most that a program may print on both streams together. A full trace of a contest's board is a third. */
    public static final int MAX_OUTPUT_BYTES = 16 << 20;

    /** What begins a line of a trace. */
    public static final String TRACE_MARK = "@";

    private static final int LONGEST_EXCERPT_LINE = 200;
    private static final int EXCERPT_LINES = 12;

    /** Why the run is over. */
    public enum End {
        EXITED,
        TIMED_OUT,
        FLOODED
    }

    public boolean succeeded() {
        return end == End.EXITED && exitCode == 0;
    }

    /** The last line of output that is neither blank nor part of a trace; empty if there is none. */
    public String answerLine() {
        return shorten(out.lines()
                .filter(line -> !line.isBlank() && !line.startsWith(TRACE_MARK))
                .reduce("", (earlier, later) -> later)
                .strip());
    }

    /** That line as a number, if the program ended well and wrote it the way that a judge expects. */
    public OptionalLong answer() {
        String line = answerLine();
        return succeeded() && line.matches("0|-?[1-9][0-9]{0,17}")
                ? OptionalLong.of(Long.parseLong(line))
                : OptionalLong.empty();
    }

    /** Whether standard output holds more than one line beside its trace, which a judge would not accept. */
    public boolean hasExtraOutput() {
        return out.lines()
                        .filter(line -> !line.isBlank() && !line.startsWith(TRACE_MARK))
                        .limit(2)
                        .count()
                > 1;
    }

    public boolean hasTrace() {
        return Stream.of(out, err).anyMatch(text -> text.startsWith(TRACE_MARK) || text.contains("\n" + TRACE_MARK));
    }

    /** Both ends of standard error, without any trace: Java puts the cause first, and Python puts it last. */
    public String errorExcerpt() {
        List<String> lines = new ArrayList<>(err.lines()
                .filter(line -> !line.isBlank() && !line.startsWith(TRACE_MARK))
                .toList());
        if (lines.size() > EXCERPT_LINES) {
            lines.subList(EXCERPT_LINES / 2, lines.size() - EXCERPT_LINES / 2).clear();
            lines.add(EXCERPT_LINES / 2, "...");
        }
        return lines.stream().map(ProgramRun::shorten).collect(Collectors.joining("\n"));
    }

    private static String shorten(String line) {
        return line.length() <= LONGEST_EXCERPT_LINE ? line : line.substring(0, LONGEST_EXCERPT_LINE) + "...";
    }
}
