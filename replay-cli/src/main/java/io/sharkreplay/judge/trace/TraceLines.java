package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.TraceLine;
import io.sharkreplay.game.InputException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.run.ProgramRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Picks the trace out of what a program printed. Only the integers on a line count. */
final class TraceLines {
    /** A run that had to be stopped may have printed one line for ever. This many show what it was doing. */
    private static final int MOST_LINES_OF_A_STOPPED_RUN = 2000;

    /** A minus is a sign only where it joins nothing: {@code 3-4} is 3 and 4. */
    private static final Pattern INTEGER = Pattern.compile("(?:(?<![0-9A-Za-z])-)?[0-9]+");

    private TraceLines() {}

    static List<TraceLine> of(ProgramRun run, String program) throws InputException {
        List<TraceLine> out = read(run, run.out(), program + " (stdout)");
        List<TraceLine> err = read(run, run.err(), program + " (stderr)");
        if (!out.isEmpty() && !err.isEmpty()) {
            throw err.get(0).error(Messages.get("trace.bothStreams"));
        }
        return out.isEmpty() ? err : out;
    }

    /** Refuses a trace whose lines are all the same, since it prints something that the program does not update. */
    static void checkChanges(List<TraceLine> lines) throws InputException {
        if (lines.size() > 1
                && lines.stream()
                        .allMatch(line ->
                                Arrays.equals(line.numbers(), lines.get(0).numbers()))) {
            throw lines.get(1).error(Messages.get("trace.neverChanges", lines.size()));
        }
    }

    private static List<TraceLine> read(ProgramRun run, String printed, String source) throws InputException {
        // A program that did not end well may have been cut off within a line.
        String whole = run.succeeded() ? printed : printed.substring(0, printed.lastIndexOf('\n') + 1);
        int most = run.end() == ProgramRun.End.EXITED ? Integer.MAX_VALUE : MOST_LINES_OF_A_STOPPED_RUN;
        List<TraceLine> lines = new ArrayList<>();
        Iterator<String> texts = whole.lines().iterator();
        for (int number = 1; texts.hasNext() && lines.size() < most; number++) {
            String text = texts.next();
            if (text.startsWith(ProgramRun.TRACE_MARK)) {
                lines.add(new TraceLine(source, number, integers(text, source, number)));
            }
        }
        return lines;
    }

    private static int[] integers(String text, String source, int line) throws InputException {
        try {
            return INTEGER.matcher(text)
                    .results()
                    .mapToInt(found -> Integer.parseInt(found.group()))
                    .toArray();
        } catch (NumberFormatException e) {
            throw new InputException(source, line, Messages.get("trace.hugeNumber"));
        }
    }
}
