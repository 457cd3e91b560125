package io.sharkreplay.cli.terminal;

/** What the process exits with. Scripts rely on these. */
public final class ExitCode {
    public static final int FINE = 0;

    /** A difference, a failed verification, a wrong solution. */
    public static final int DIFFERENT = 1;

    /** Bad usage, bad input, an unreadable file. */
    public static final int BAD_INPUT = 2;

    private ExitCode() {}
}
