package io.sharkreplay.judge.compare;

import java.util.OptionalInt;

/**
 * Why one side did not come to the end of a board.
 *
 * @param side {@code A} or {@code B}
 * @param turn the turn that a solver did not finish; a program's is not known
 * @param text what was seen, for people
 */
public record RunFault(String side, FaultKind kind, OptionalInt turn, String text) {
    /** The names are in JSON. */
    public enum FaultKind {
        /** A solver threw, or a program's exit code was not 0. */
        CRASH,
        /** A solver stayed in one turn, or a program ran, for longer than the time limit. */
        TIME_LIMIT,
        /** A solver emitted events in one turn, or a program printed, without end. */
        OUTPUT_LIMIT,
        /** A solver played turn after turn, far past the end of a correct run. */
        NO_END,
        /** A program ended well, and its last line is no number. */
        NO_ANSWER
    }

    /** Whether each repetition has to be waited for. */
    boolean isHang() {
        return kind == FaultKind.TIME_LIMIT || (kind == FaultKind.OUTPUT_LIMIT && turn.isEmpty());
    }
}
