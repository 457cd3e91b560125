package io.sharkreplay.judge;

import io.sharkreplay.judge.search.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Divides the time of one check, which begins now, among its phases: searching for a failure, searching on for failures
 * of other kinds, and explaining them. Each phase ends early by a reserve for those that follow. Reserves are counted
 * in tenths of the whole time. Without a time, no phase has a deadline.
 */
final class TimeBudget {
    /** Explaining takes no longer in a long check than in one of 20 seconds, so the reserves stop growing there. */
    private static final Duration LONGEST_TENTH = Duration.ofSeconds(2);

    /** For compiling, which came before this budget began, and for confirming the final board. */
    private static final int RESERVE_AFTER_EXPLAINING = 2;

    private static final int RESERVE_AFTER_SEARCH = 3;
    private static final int RESERVE_AFTER_OTHER_KINDS = 6;

    private final Deadline end;
    private final Duration tenth;

    TimeBudget(Optional<Duration> time) {
        end = time.map(Deadline::after).orElse(Deadline.NEVER);
        tenth = Collections.min(List.of(time.orElse(Duration.ZERO).dividedBy(10), LONGEST_TENTH));
    }

    Deadline endOfSearch() {
        return leaving(RESERVE_AFTER_SEARCH);
    }

    /** At least a tenth from now, since confirming a hang may have used up this phase's share. */
    Deadline endOfSearchForOtherKinds() {
        return leaving(RESERVE_AFTER_OTHER_KINDS).orIfLater(Deadline.after(tenth));
    }

    Deadline endOfExplaining() {
        return leaving(RESERVE_AFTER_EXPLAINING);
    }

    /** At least a tenth from now, since a board that has not been shrunk at all is of little use. */
    Deadline endOfShrinking() {
        return endOfExplaining().orIfLater(Deadline.after(tenth));
    }

    private Deadline leaving(int tenths) {
        return end.earlierBy(tenth.multipliedBy(tenths));
    }
}
