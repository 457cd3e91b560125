package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.trace.Trace;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What was seen of a program on one board.
 *
 * @param run what it did when it was left alone
 * @param trace its steps, if they could be read
 * @param evidence present if they were read from its variables, and not from {@code @} lines
 * @param stoppedAt the line at which it crashed, or was when it had to be stopped
 * @param obstacle why there is no trace, for people
 */
public record Observation(
        ProgramRun run,
        Optional<Trace> trace,
        Optional<WatchEvidence> evidence,
        OptionalInt stoppedAt,
        Optional<String> obstacle,
        FaultDetails details) {
    static Observation without(ProgramRun run, OptionalInt stoppedAt, CannotWatchException reason) {
        return new Observation(
                run,
                Optional.empty(),
                Optional.empty(),
                stoppedAt,
                Optional.ofNullable(reason.getMessage()),
                FaultDetails.UNSEEN);
    }

    /** Where the state goes wrong, if that was seen in the program's variables. */
    public Optional<Focus> focus() {
        return details.focus();
    }
}
