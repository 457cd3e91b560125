package io.sharkreplay.judge.program;

import java.util.stream.Collectors;

/** The program is not valid in its language. The message is the beginning of the compiler's own. */
public final class CompileException extends Exception {
    private static final int MOST_LINES = 20;
    private static final int MOST_CHARACTERS = 4000;

    CompileException(String message) {
        super(message.substring(0, Math.min(message.length(), MOST_CHARACTERS))
                .strip()
                .lines()
                .limit(MOST_LINES)
                .collect(Collectors.joining("\n")));
    }
}
