package io.sharkreplay.internal.judge;

import io.sharkreplay.internal.judge.search.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Shares out the time of one check, which begins now. Without a time, nothing ever has to end. */
final class Schedule {
    /** What follows a search takes no longer in a long check than in one of 20 seconds. */
    private static final Duration LONGEST_TENTH = Duration.ofSeconds(2);

    private final Deadline end;
    private final Duration tenth;

    Schedule(Optional<Duration> time) {
        end = time.map(Deadline::after).orElse(Deadline.NEVER);
        tenth = Collections.min(List.of(time.orElse(Duration.ZERO).dividedBy(10), LONGEST_TENTH));
    }

    /** Early enough to explain a failure that is found at the last moment. */
    Deadline endOfSearch() {
        return leaving(3);
    }

    /** For the look-out for other kinds of failure, which gets a little time however late the first was confirmed. */
    Deadline endOfWindingUp() {
        return leaving(6).orIfLater(Deadline.after(tenth));
    }

    /** What is left after this is for compiling, which came before, and for the last confirmation. */
    Deadline endOfExplaining() {
        return leaving(2);
    }

    /** A board that has not been shrunk at all is of little use, so shrinking gets a little time even when late. */
    Deadline endOfShrinking() {
        return endOfExplaining().orIfLater(Deadline.after(tenth));
    }

    private Deadline leaving(int tenths) {
        return end.earlierBy(tenth.multipliedBy(tenths));
    }
}
