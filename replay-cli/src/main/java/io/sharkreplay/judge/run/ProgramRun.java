package io.sharkreplay.judge.run;

import io.sharkreplay.game.Answer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a program did with one input.
 *
 * @param exitCode meaningful only if it {@link End#EXITED}
 * @param out its standard output; only the beginning if it was stopped
 * @param err its standard error, likewise
 * @param time how long it took by the wall clock
 * @param cpuTime how much of that it spent on a processor
 */
public record ProgramRun(End end, int exitCode, String out, String err, Duration time, Duration cpuTime) {
    /** The most that a program may print on both streams together. A full trace of a contest's board is a third. */
    public static final int MAX_OUTPUT_BYTES = 16 << 20;

    /** What begins a line of a trace. */
    public static final String TRACE_MARK = "@";

    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]{0,17}");
    private static final int LONGEST_EXCERPT_LINE = 200;
    private static final int EXCERPT_LINES = 12;

    /** Why the run is over. */
    public enum End {
        EXITED,
        TIMED_OUT,
        FLOODED
    }

    /** A run that had a processor for all of its time. */
    public ProgramRun(End end, int exitCode, String out, String err, Duration time) {
        this(end, exitCode, out, err, time, time);
    }

    public boolean succeeded() {
        return end == End.EXITED && exitCode == 0;
    }

    /** As {@link #answerLine(int)}, for an answer of one number. */
    public String answerLine() {
        return answerLine(1);
    }

    /** The last lines of output that hold {@code length} words, joined by spaces. Blank lines and a trace do not count. */
    public String answerLine(int length) {
        return shorten(String.join(" ", answerLines(length)));
    }

    /** As {@link #answer(int)}, for an answer of one number. */
    public OptionalLong answer() {
        return answer(1).map(Answer::first).orElse(OptionalLong.empty());
    }

    /** The answer, if the program exited normally and its last lines are exactly {@code length} integers. */
    public Optional<Answer> answer(int length) {
        List<String> words =
                SPACE.splitAsStream(String.join(" ", answerLines(length))).toList();
        return succeeded() && words.size() == length && words.stream().allMatch(INTEGER.asMatchPredicate())
                ? Optional.of(new Answer(words.stream().map(Long::valueOf).toList()))
                : Optional.empty();
    }

    /** Whether standard output holds lines other than a trace and the answer, which a judge would not accept. */
    public boolean hasExtraOutput(int length) {
        return printedLines(out).size() > answerLines(length).size();
    }

    /** The lines that it printed for its author: all but a trace, a lone answer, and an error that {@link #errorExcerpt} shows. */
    public List<String> debugOutput(int answerLength) {
        boolean isOnlyAnswer = succeeded() && !hasExtraOutput(answerLength);
        boolean isOnlyError =
                end == End.EXITED && exitCode != 0 && printedLines(err).size() <= EXCERPT_LINES;
        return Stream.of(isOnlyError ? "" : err, isOnlyAnswer ? "" : out)
                .flatMap(String::lines)
                .filter(line -> !line.startsWith(TRACE_MARK))
                .map(ProgramRun::shorten)
                .toList();
    }

    public boolean hasTrace() {
        return Stream.of(out, err).anyMatch(text -> text.startsWith(TRACE_MARK) || text.contains("\n" + TRACE_MARK));
    }

    /** Both ends of standard error, without any trace: Java puts the cause first, and Python puts it last. */
    public String errorExcerpt() {
        List<String> lines = new ArrayList<>(printedLines(err));
        if (lines.size() > EXCERPT_LINES) {
            lines.subList(EXCERPT_LINES / 2, lines.size() - EXCERPT_LINES / 2).clear();
            lines.add(EXCERPT_LINES / 2, "...");
        }
        return lines.stream().map(ProgramRun::shorten).collect(Collectors.joining("\n"));
    }

    private List<String> answerLines(int length) {
        List<String> lines = printedLines(out);
        int first = lines.size();
        for (long words = 0; words < length && first > 0; ) {
            words += SPACE.splitAsStream(lines.get(--first).strip()).count();
        }
        return lines.subList(first, lines.size()).stream().map(String::strip).toList();
    }

    private static List<String> printedLines(String stream) {
        return stream.lines()
                .filter(line -> !line.isBlank() && !line.startsWith(TRACE_MARK))
                .toList();
    }

    private static String shorten(String line) {
        return line.length() <= LONGEST_EXCERPT_LINE ? line : line.substring(0, LONGEST_EXCERPT_LINE) + "...";
    }
}
