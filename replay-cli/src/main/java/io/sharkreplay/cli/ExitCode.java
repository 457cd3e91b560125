package io.sharkreplay.cli;

/** What the process exits with. Scripts rely on these. */
final class ExitCode {
    static final int FINE = 0;

    /** A difference, a failed verification, a wrong solution. */
    static final int DIFFERENT = 1;

    /** Bad usage, bad input, an unreadable file. */
    static final int BAD_INPUT = 2;

    private ExitCode() {}
}
