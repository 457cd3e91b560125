package io.sharkreplay.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One board of an input.
 *
 * @param scenario the board
 * @param line where it starts, counted from 1
 * @param statedAnswer the first number of the answer that the input gives for it, which may be wrong
 * @param furtherNumbers the rest of a stated answer of several numbers; see {@link #wholeStatedAnswer()}
 */
public record Case(Scenario scenario, int line, OptionalLong statedAnswer, List<Long> furtherNumbers) {
    /** Copies the list. */
    public Case {
        furtherNumbers = List.copyOf(furtherNumbers);
    }

    /** A case whose stated answer, if it has one, is one number. */
    public Case(Scenario scenario, int line, OptionalLong statedAnswer) {
        this(scenario, line, statedAnswer, List.of());
    }

    /** All numbers of the answer that the input gives, if it gives one. */
    public Optional<Answer> wholeStatedAnswer() {
        return statedAnswer.isEmpty()
                ? Optional.empty()
                : Optional.of(Answer.of(statedAnswer.getAsLong(), furtherNumbers));
    }
}
