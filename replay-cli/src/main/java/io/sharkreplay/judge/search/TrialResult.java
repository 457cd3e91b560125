package io.sharkreplay.judge.search;

/** How a program fared. The names of the failures are in JSON. */
public enum TrialResult {
    CORRECT,
    /** Not run, because the program has too often had to be stopped on boards this large. */
    SKIPPED,
    WRONG_ANSWER,
    CRASH,
    TIME_LIMIT,
    OUTPUT_LIMIT,
    COMPILE_ERROR;

    public boolean isFailure() {
        return this != CORRECT && this != SKIPPED;
    }

    /** Whether the program came to its end and printed something, or nothing, as its answer. */
    public boolean isAnswer() {
        return this == CORRECT || this == WRONG_ANSWER;
    }

    /** Whether the program had to be stopped. An endless loop breaks one limit or the other, as it prints or not. */
    public boolean brokeALimit() {
        return this == TIME_LIMIT || this == OUTPUT_LIMIT;
    }
}
