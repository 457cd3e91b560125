package io.sharkreplay.game;

/** Thrown when a text is not a valid board. The message reads {@code SOURCE:LINE: what is wrong}. */
public final class InputException extends Exception {
    private final int line;
    private final String reason;

    /** A fault at a line of a source, such as a file. */
    public InputException(String source, int line, String reason) {
        super(source + ":" + line + ": " + reason);
        this.line = line;
        this.reason = reason;
    }

    /** The line at fault, counted from 1. */
    public int line() {
        return line;
    }

    /** What is wrong, without the place. */
    public String reason() {
        return reason;
    }
}
