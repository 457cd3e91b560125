package io.sharkreplay.cli.viewer;

import io.sharkreplay.judge.probe.Recording;
import java.util.List;

/** A learner's program in its wrong turn, line by line, or the reason why a page cannot show that. */
public sealed interface Stepping {
    /** There is no recording. The reason is a sentence for people. */
    record Missing(String reason) implements Stepping {}

    /**
     * The program through one turn or phase.
     *
     * @param fileName without its folder, since pages are passed on to others
     * @param wrong where the program keeps each value that is wrong at the end
     * @param grid where it keeps each cell of its main grid; empty if it has none
     */
    record Recorded(String fileName, Recording recording, int turn, List<Part> wrong, List<Part> grid)
            implements Stepping {}

    /**
     * A part of one of the program's variables.
     *
     * @param cell the cell that it stands for, or -1
     * @param parts the variable's name, and then fields and indexes
     */
    record Part(int cell, List<Object> parts) {}
}
