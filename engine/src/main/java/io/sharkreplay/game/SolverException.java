package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;

/** Thrown when a solver throws an exception, or emits an event that the world rejects. The run cannot continue. */
public final class SolverException extends RuntimeException {
    private final int turn;

    SolverException(String solver, int turn, Throwable cause) {
        super(Messages.get("game.solverFailed", solver, turn, describe(cause)), cause);
        this.turn = turn;
    }

    /** The turn that could not be played. */
    public int turn() {
        return turn;
    }

    private static String describe(Throwable cause) {
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("io.sharkreplay.")) {
                return cause + " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return cause.toString();
    }
}
