package io.sharkreplay.judge.watch;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What the variables show of the first wrong step, beyond the states at its two ends.
 *
 * @param excluded the phases in which the first fault cannot lie
 * @param endRule the rule that a run breaks that has only right steps, and then crashes or has to be stopped
 * @param firstPhase the first phase that was not seen to be right
 * @param line where that phase begins
 * @param function the function of that line, unless it is outside any
 * @param branch present in place of a trace, for a program that searches a tree
 */
public record FaultDetails(
        Set<String> excluded,
        Optional<String> endRule,
        Optional<String> firstPhase,
        OptionalInt line,
        Optional<String> function,
        Optional<Focus> focus,
        Optional<WrongBranch> branch) {
    static final FaultDetails UNSEEN = ofEnd(Optional.empty());

    static FaultDetails ofEnd(Optional<String> rule) {
        return new FaultDetails(
                Set.of(),
                rule,
                Optional.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    static FaultDetails ofBranch(WrongBranch branch, Optional<Focus> focus) {
        return new FaultDetails(
                Set.of(),
                Optional.empty(),
                Optional.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                focus,
                Optional.of(branch));
    }
}
