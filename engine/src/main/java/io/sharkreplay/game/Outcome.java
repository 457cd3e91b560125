package io.sharkreplay.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How a run ended.
 *
 * @param ending why the run ended
 * @param answer the first number of the answer; present exactly when {@link Ending#hasAnswer()}
 * @param furtherNumbers the rest of an answer of several numbers; see {@link #wholeAnswer()}
 */
public record Outcome(Ending ending, OptionalLong answer, List<Long> furtherNumbers) {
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
        furtherNumbers = List.copyOf(furtherNumbers);
        if (ending.hasAnswer() != answer.isPresent() || (answer.isEmpty() && !furtherNumbers.isEmpty())) {
            throw new IllegalArgumentException(ending + " does not go with " + answer);
        }
    }

    /** An outcome whose answer, if it has one, is one number. */
    public Outcome(Ending ending, OptionalLong answer) {
        this(ending, answer, List.of());
    }

    /** A run that reached this answer. */
    public static Outcome finished(long answer) {
        return new Outcome(Ending.FINISHED, OptionalLong.of(answer));
    }

    /** A run that reached this answer, which may have several numbers. */
    public static Outcome finished(Answer answer) {
        return new Outcome(Ending.FINISHED, answer.first(), answer.rest());
    }

    /** All numbers of the answer, if there is one. */
    public Optional<Answer> wholeAnswer() {
        return answer.isEmpty() ? Optional.empty() : Optional.of(Answer.of(answer.getAsLong(), furtherNumbers));
    }
}
