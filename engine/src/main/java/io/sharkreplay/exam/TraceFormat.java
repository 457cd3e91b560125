package io.sharkreplay.exam;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import java.util.List;
import java.util.OptionalLong;

/** How the {@code @} lines of one game's programs become turns. */
public interface TraceFormat {
    /** Tells the user where to print the line, and what it must contain. */
    String instruction();

    /** The line to add, in the language with this file extension. */
    String example(String extension);

    /**
     * Validates a whole trace, and detects its conventions, such as counting from 1.
     *
     * @param answer what the program printed last, if that is a number
     */
    ObservedRun read(Scenario scenario, List<TraceLine> lines, OptionalLong answer, TraceSettings settings)
            throws InputException;
}
