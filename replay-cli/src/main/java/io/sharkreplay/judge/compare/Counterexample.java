package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Difference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A saved board on which the two sides differ.
 *
 * @param position that of the compared board that it is, or was shrunk from
 * @param comparison of the two replays, if both are there and show where the runs part
 */
public record Counterexample(
        TestCase testCase, int position, Path input, Account a, Account b, Optional<Comparison> comparison) {
    /**
     * What one side did on it.
     *
     * @param notes how a program's run was seen, or why it was not
     */
    public record Account(String side, SideResult result, Optional<Path> replay, List<String> notes) {}

    public List<Account> accounts() {
        return List.of(a, b);
    }

    public List<RunFault> faults() {
        return accounts().stream()
                .flatMap(side -> side.result().fault().stream())
                .toList();
    }

    public List<Path> replays() {
        return accounts().stream().flatMap(side -> side.replay().stream()).toList();
    }

    public Optional<Difference> difference() {
        return comparison.flatMap(Comparison::difference);
    }

    /** Where the runs part or, if they do not, where a solver fails. */
    public OptionalInt firstTurn() {
        return difference()
                .map(found -> OptionalInt.of(found.turn()))
                .orElseGet(() -> faults().stream()
                        .flatMapToInt(fault -> fault.turn().stream())
                        .min());
    }
}
