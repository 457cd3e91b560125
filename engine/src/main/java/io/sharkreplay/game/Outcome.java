package io.sharkreplay.game;

import java.util.OptionalLong;

/**
 * How a run ended.
 *
 * @param ending why it has no more turns
 * @param answer what a judge would be given; present exactly when {@link Ending#hasAnswer()}
 */
public record Outcome(Ending ending, OptionalLong answer) {
    /** A run that reached its turn limit, unless its game says otherwise in {@link GameFacts#outcomeAtTurnLimit()}. */
    public static final Outcome TURN_LIMIT = new Outcome(Ending.TURN_LIMIT, OptionalLong.of(-1));

    /** See {@link Ending#NO_END}. */
    public static final Outcome NO_END = new Outcome(Ending.NO_END, OptionalLong.empty());

    /** See {@link Ending#STOPPED}. */
    public static final Outcome STOPPED = new Outcome(Ending.STOPPED, OptionalLong.empty());

    /** See {@link Ending#TORN}. */
    public static final Outcome TORN = new Outcome(Ending.TORN, OptionalLong.empty());

    /** Checks that the answer fits the ending. */
    public Outcome {
        if (ending.hasAnswer() != answer.isPresent()) {
            throw new IllegalArgumentException(ending + " does not go with " + answer);
        }
    }

    /** A run that reached this answer. */
    public static Outcome finished(long answer) {
        return new Outcome(Ending.FINISHED, OptionalLong.of(answer));
    }
}
