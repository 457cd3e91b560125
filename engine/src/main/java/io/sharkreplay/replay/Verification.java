package io.sharkreplay.replay;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The result of a {@link Verifier}. A check that is in neither list could not be made.
 *
 * @param passed the checks that hold
 * @param failures the checks that do not, the earliest turn first
 */
public record Verification(List<Check> passed, List<Failure> failures) {
    /** The things that are checked, in order. */
    public enum Check {
        /** Every byte matches its checksum, and every record is well formed. */
        CHECKSUMS,
        /** The file has its end record, so it is not torn. */
        COMPLETE,
        /** The index names the snapshots that a scan finds. */
        INDEX,
        /** Applying the events gives each snapshot. */
        SNAPSHOTS,
        /** Applying the events gives the final state and the event counts. */
        FINAL_STATE,
        /** A fresh run gives the same events, final state and answer. */
        FRESH_RUN
    }

    /** The overall result of the checks. */
    public enum Verdict {
        /** Every check passed. */
        VERIFIED,
        /** At least one check failed. */
        FAILED,
        /** No check failed, but the recorded solver or its version is not available. */
        SOLVER_MISSING
    }

    /**
     * A check that does not hold.
     *
     * @param check the check that failed
     * @param turn the first turn that fails
     * @param reason what is wrong, for people
     * @param difference the first difference between the file (A) and the fresh run (B)
     */
    public record Failure(Check check, int turn, String reason, Optional<Difference> difference) {}

    /** Copies the lists, and sorts the failures. */
    public Verification {
        passed = passed.stream().sorted().toList();
        failures = failures.stream()
                .sorted(Comparator.comparingInt(Failure::turn)
                        .thenComparing(failure -> failure.difference().isEmpty()))
                .toList();
    }

    /** The overall result of the checks. */
    public Verdict verdict() {
        if (!failures.isEmpty()) {
            return Verdict.FAILED;
        }
        return passed.contains(Check.FRESH_RUN) ? Verdict.VERIFIED : Verdict.SOLVER_MISSING;
    }
}
