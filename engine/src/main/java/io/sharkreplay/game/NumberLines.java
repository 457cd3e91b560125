package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * The lines of an input, as a {@link Game} reads them: numbers only, with blank lines, comment marks, commas and brackets
 * already dealt with.
 */
public final class NumberLines {
    private static final int MAX_NUMBERS = Board.MAX_SHARKS;
    private static final int MAX_LINE_BYTES = 16 << 20;
    private static final int MAX_PLAIN_PREFIX = 100_000_000;

    private final byte[] text;
    private final String source;
    private int[] numbers = new int[32];
    private int count;
    private OddLine odd = OddLine.PLAIN;
    private int lineStart;
    private int lineBytes;
    private int position;
    private int linesPassed;
    private int scannedLine;
    private int line = 1;
    private int lastFitting;

    /** The offset of the line whose text is dropped; see {@link #dropTextBeforeNumbers()}. */
    private int lineWithoutText = -1;

    /** A place to come back to. It lies behind {@code line}, which has {@code count} numbers. */
    record Mark(int position, int linesPassed, int line, int count) {}

    NumberLines(byte[] utf8, String source) {
        text = utf8;
        this.source = source;
    }

    /**
     * The next line, which must have exactly {@code count} numbers. They are at the start of an array that the next call
     * reuses.
     *
     * @param what names the line in an error, such as "row 3 of 5"
     */
    public int[] next(int count, Supplier<String> what) throws InputException {
        if (!advancePastRemarks()) {
            throw error(Messages.get("input.endsEarly", what.get()));
        }
        if (!odd.isNumbers()) {
            throw error(Messages.get("input.inPlaceOf", odd.complaint(), what.get()));
        }
        if (this.count != count) {
            throw error(Messages.get("input.wrongCount", what.get(), this.count, count));
        }
        lastFitting = line;
        return numbers;
    }

    /** Checks that a number of the line read last, called {@code name} in an error, lies within these bounds. */
    public int inRange(int value, int min, int max, String name) throws InputException {
        if (value < min || value > max) {
            throw error(Messages.get("input.outOfRange", name, value, min, max));
        }
        return value;
    }

    /** The number of the line read last, counted from 1. */
    public int line() {
        return line;
    }

    /** An error at the line read last. */
    public InputException error(String reason) {
        return error(line, reason);
    }

    /** An error at an earlier {@link #line()}. */
    public InputException error(int line, String reason) {
        return new InputException(source, line, reason);
    }

    /** Goes to the next line that is not blank, and tells whether there is one. */
    boolean advance() {
        while (position < text.length) {
            scanLine();
            if (count > 0 || !odd.isNumbers()) {
                line = scannedLine;
                return true;
            }
        }
        return false;
    }

    /** As {@link #advance()}, but also passes over comments. */
    boolean advancePastRemarks() {
        while (advance()) {
            if (!odd.isRemark()) {
                return true;
            }
        }
        return false;
    }

    /** If the current line ends in numbers, it reads as only those from now on. Tells whether it does. */
    boolean dropTextBeforeNumbers() {
        boolean endsInNumbers = !OddLine.numbersAtEnd(odd.text()).isEmpty();
        lineWithoutText = endsInNumbers ? lineStart : -1;
        return endsInNumbers;
    }

    /** The last line that had as many numbers as {@link #next} was asked for. */
    int lastFitting() {
        return lastFitting;
    }

    int count() {
        return count;
    }

    /** Whether the current line is just this many digits. */
    boolean isOneWordOf(long digits) {
        return lineBytes == digits
                && (odd.isNumbers()
                        ? count == 1
                        : odd.kind() == OddLine.LineKind.GARBLED && odd.word().length() == digits);
    }

    int first() {
        return numbers[0];
    }

    /** The numbers of the current line. */
    List<Long> values() {
        return Arrays.stream(numbers, 0, Math.min(count, MAX_NUMBERS))
                .asLongStream()
                .boxed()
                .toList();
    }

    OddLine odd() {
        return odd;
    }

    int byteCount() {
        return text.length;
    }

    Mark mark() {
        return new Mark(position, linesPassed, line, count);
    }

    void reset(Mark mark) {
        position = mark.position();
        linesPassed = mark.linesPassed();
        line = mark.line();
        lastFitting = 0;
    }

    /** Takes plain digits and spaces straight from the bytes, and leaves any other line to {@link OddLine}. */
    private void scanLine() {
        int start = position;
        lineStart = start;
        scannedLine = linesPassed + 1;
        int at = start;
        int value = -1;
        count = 0;
        for (; at < text.length; at++) {
            int next = text[at];
            if (next >= '0' && next <= '9' && value < MAX_PLAIN_PREFIX) {
                value = Math.max(value, 0) * 10 + next - '0';
            } else if (next != ' ' && next != '\t') {
                break;
            } else if (value >= 0) {
                add(value);
                value = -1;
            }
        }
        if (value >= 0) {
            add(value);
        }
        int rowEnd = at < text.length && text[at] > ' ' ? endOfInnerRow(start, at) : -1;
        if (rowEnd >= 0) {
            position = rowEnd;
            lineBytes = rowEnd - start;
            odd = readOdd(start, rowEnd);
            return;
        }
        int end = at;
        while (end < text.length && text[end] != '\n' && text[end] != '\r') {
            end++;
        }
        boolean crlf = end + 1 < text.length && text[end] == '\r' && text[end + 1] == '\n';
        position = end + (crlf ? 2 : 1);
        lineBytes = end - start;
        linesPassed++;
        odd = end == at ? OddLine.PLAIN : readOdd(start, end);
    }

    /**
     * In a list of lists, each inner one is a row, as if a line ended behind it. Gives the end of the row that starts here,
     * if only numbers are in it and another follows on this line, and otherwise -1.
     */
    private int endOfInnerRow(int start, int firstOddByte) {
        int opening = skip(firstOddByte, OddLine.SEPARATORS + "#/*>");
        int content = skip(opening, OddLine.OPENING_BRACKETS + " ");
        int closing = skip(content, OddLine.SEPARATORS + "0123456789");
        int end = skip(closing, OddLine.CLOSING_BRACKETS);
        int next = skip(end, OddLine.SEPARATORS);
        boolean isRow = skip(start, " \t") == firstOddByte && content > opening && end > closing;
        return isRow && skip(next, OddLine.OPENING_BRACKETS) > next && skip(content, "0123456789") < closing ? end : -1;
    }

    private int skip(int from, String characters) {
        int at = from;
        while (at < text.length && characters.indexOf(text[at]) >= 0) {
            at++;
        }
        return at;
    }

    private OddLine readOdd(int start, int end) {
        count = 0;
        if (end - start > MAX_LINE_BYTES) {
            return OddLine.TOO_LONG;
        }
        OddLine whole = OddLine.read(new String(text, start, end - start, StandardCharsets.UTF_8), this::add);
        if (start != lineWithoutText) {
            return whole;
        }
        count = 0;
        return OddLine.read(OddLine.numbersAtEnd(whole.text()), this::add);
    }

    private void add(int value) {
        if (count < MAX_NUMBERS) {
            if (count == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * count);
            }
            numbers[count] = value;
        }
        count++;
    }
}
