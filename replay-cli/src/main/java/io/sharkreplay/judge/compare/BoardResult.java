package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.replay.Comparison.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How the two sides compare on one board. With a fault on either side, or on both, they are different. */
record BoardResult(TestCase testCase, Verdict verdict, List<RunFault> faults) {
    /** A fault before a difference before a detour, and among equals the simpler board. */
    static final Comparator<BoardResult> MOST_TELLING_FIRST = Comparator.comparing(
                    (BoardResult result) -> result.faults.isEmpty())
            .thenComparing(BoardResult::verdict, Comparator.reverseOrder())
            .thenComparing(BoardResult::testCase, TestCase.SIMPLER_FIRST);

    /** Equal answers say nothing of the events, so they are never more than equivalent. */
    static BoardResult ofAnswers(TestCase testCase, SideResult a, SideResult b) {
        List<RunFault> faults =
                Stream.concat(a.fault().stream(), b.fault().stream()).toList();
        boolean agree = faults.isEmpty() && a.answer().equals(b.answer());
        return new BoardResult(testCase, agree ? Verdict.EQUIVALENT : Verdict.DIFFERENT, faults);
    }

    boolean hangs() {
        return faults.stream().anyMatch(RunFault::isHang);
    }

    /** Shrinking must not slip from one finding to another. */
    boolean isLike(BoardResult other) {
        return verdict == other.verdict && symptoms().equals(other.symptoms());
    }

    private List<String> symptoms() {
        return faults.stream().map(fault -> fault.side() + fault.kind()).toList();
    }
}
