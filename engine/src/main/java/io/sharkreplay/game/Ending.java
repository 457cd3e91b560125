package io.sharkreplay.game;

/** Why a run has no more turns. */
public enum Ending {
    /** The solver reached its answer. */
    FINISHED,
    /** The turn limit came first. */
    TURN_LIMIT,
    /** The solver would go on for ever. */
    NO_END,
    /** The recording was stopped, and its file closed properly. */
    STOPPED,
    /** The file has no end: its writer died, or is still writing. */
    TORN;

    /** Whether a run that ends this way has an answer. */
    public boolean hasAnswer() {
        return this == FINISHED || this == TURN_LIMIT;
    }

    /** Whether the recording stops before the run has ended. */
    public boolean isCutShort() {
        return this == STOPPED || this == TORN;
    }
}
