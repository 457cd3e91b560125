package io.sharkreplay.judge.run;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;

/** Runs one program on one input at a time. Not thread-safe: each thread takes a runner of its own. */
public interface Runner extends Closeable {
    /** Runs the program to its end, or stops it at the limit of processor time. No process of the case is left afterwards. */
    ProgramRun run(String input, Duration limit) throws IOException;

    @Override
    default void close() {}
}
