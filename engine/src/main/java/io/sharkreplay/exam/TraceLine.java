package io.sharkreplay.exam;

import io.sharkreplay.game.InputException;

/**
 * The integers on one {@code @} line.
 *
 * @param source the stream that it was printed on, as errors name it
 * @param line its place among all lines of that stream, counted from 1
 */
@SuppressWarnings("ArrayRecordComponent") // A trace holds up to a million numbers, and lines are never compared.
public record TraceLine(String source, int line, int[] numbers) {
    /** A fault on this line. */
    public InputException error(String reason) {
        return new InputException(source, line, reason);
    }
}
