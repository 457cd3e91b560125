package io.sharkreplay.judge;

import io.sharkreplay.judge.search.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Divides the time of one check, which begins now, among its phases. Once a failure is known, the learner is waiting for it,
 * so the optional phases get a few seconds each. Without a time, no phase has a deadline.
 */
final class TimeBudget {
    private static final Duration FOR_OTHER_KINDS = Duration.ofSeconds(1);
    private static final Duration FOR_A_WRONG_ANSWER = Duration.ofSeconds(3);
    private static final Duration FOR_FURTHER_EVIDENCE = Duration.ofSeconds(3);

    /** Reserves are tenths of the whole time. Explaining takes no longer in a long check, so they stop growing here. */
    private static final Duration LONGEST_TENTH = Duration.ofSeconds(2);

    private final boolean isTimed;
    private final Deadline end;
    private final Duration tenth;

    TimeBudget(Optional<Duration> time) {
        isTimed = time.isPresent();
        end = time.map(Deadline::after).orElse(Deadline.NEVER);
        tenth = Collections.min(List.of(time.orElse(Duration.ZERO).dividedBy(10), LONGEST_TENTH));
    }

    Deadline endOfSearch() {
        return end.earlierBy(tenth.multipliedBy(3));
    }

    /** A wrong answer is worth a longer search, because a report explains it best. */
    Deadline endOfSearchForOtherKinds(boolean hasWrongAnswer) {
        return fromNow(hasWrongAnswer ? FOR_OTHER_KINDS : FOR_A_WRONG_ANSWER);
    }

    /** For trying a known mistake on more boards than are required for naming it. */
    Deadline endOfFurtherEvidence() {
        return fromNow(FOR_FURTHER_EVIDENCE);
    }

    /** At least a tenth from now, since a board that has not been shrunk at all is of little use. */
    Deadline endOfShrinking() {
        return end.earlierBy(tenth.multipliedBy(2)).orIfLater(Deadline.after(tenth));
    }

    private Deadline fromNow(Duration time) {
        return isTimed ? Deadline.after(time) : Deadline.NEVER;
    }
}
