package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.BoardSearch;
import io.sharkreplay.judge.search.Coverage;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.judge.search.Shrinker;
import io.sharkreplay.replay.Comparison.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Counts the boards on which two contenders differ, and shrinks the most telling of them. */
final class DifferenceSearch implements BoardSearch.Examinee {
    /** Finding a board's situations costs more than comparing on it, and far more on a large board. */
    private static final int MOST_SURVEYED = 1000;

    private static final int LARGEST_SURVEYED = 32;
    private static final Duration SHRINKING_TIME = Duration.ofSeconds(20);

    private final CaseGenerator generator;
    private final SearchPlan plan;
    private final boolean strict;
    private final Pairing pairing;
    private final AtomicInteger cases;
    private final BitSet differing = new BitSet();
    private final Coverage coverage;
    private Verdict verdict = Verdict.IDENTICAL;
    private int equivalent;
    private int unsteady;
    private boolean hung;
    private @Nullable BoardResult best;
    private int bestPosition;

    /** A search that counts its boards in {@code cases}, where a progress display can see it. */
    DifferenceSearch(CaseGenerator generator, SearchPlan plan, boolean strict, Pairing pairing, AtomicInteger cases) {
        this.strict = strict;
        coverage = new Coverage(generator.examiner(), MOST_SURVEYED, LARGEST_SURVEYED);
        this.generator = generator;
        this.plan = plan;
        this.pairing = pairing;
        this.cases = cases;
    }

    /** Gives the board to show, if any differs. A hang ends the search, since each further one would be waited for. */
    Optional<TestCase> find() throws IOException {
        Optional<Duration> time = plan.time().filter(any -> plan.generatesBoards());
        new BoardSearch(generator, plan, this, coverage)
                .runUpTo(
                        Integer.MAX_VALUE,
                        time.map(Deadline::after).orElse(Deadline.NEVER),
                        () -> hung || (time.isPresent() && verdict == Verdict.DIFFERENT));
        if (best == null) {
            return Optional.empty();
        }
        return Optional.of(plan.generatesBoards() ? shrink(best) : best.testCase());
    }

    /** Among the compared boards, that of the one that {@link #find} gave or began to shrink. */
    int position() {
        return bestPosition;
    }

    CompareReport report(Optional<Counterexample> example) {
        return new CompareReport(
                verdict,
                pairing instanceof EventPairing,
                cases.get(),
                differing,
                equivalent,
                unsteady + (example.filter(this::isGone).isPresent() ? 1 : 0),
                example.isPresent() ? 0 : coverage.surveyed(),
                example.isPresent() ? Map.of() : coverage.counts(),
                example);
    }

    /** Whether the runs that were saved show none of what the search saw. */
    private boolean isGone(Counterexample example) {
        return example.faults().isEmpty()
                && example.comparison()
                        .map(saved -> !differs(new BoardResult(example.testCase(), saved.verdict(), List.of())))
                        .orElse(example.a().result().equals(example.b().result()));
    }

    @Override
    public int pageSize() {
        return pairing.pageSize();
    }

    @Override
    public List<TestCase> run(List<TestCase> page, Deadline deadline) throws IOException {
        List<BoardResult> results = pairing.play(page, any -> false, deadline);
        for (BoardResult result : results) {
            count(believed(result), cases.getAndIncrement());
        }
        return results.stream().map(BoardResult::testCase).toList();
    }

    @Override
    public boolean hasCounterexample() {
        return best != null;
    }

    /** Only a board that may be shown is confirmed. A hang has been already, by the wait for it. */
    private BoardResult believed(BoardResult result) throws IOException {
        if (!wouldBeShown(result) || result.hangs()) {
            return result;
        }
        BoardResult confirmed = pairing.confirm(result);
        unsteady += differs(confirmed) ? 0 : 1;
        return confirmed;
    }

    private void count(BoardResult result, int position) {
        verdict = Collections.max(List.of(verdict, result.verdict()));
        equivalent += result.verdict() == Verdict.EQUIVALENT ? 1 : 0;
        differing.set(position, differs(result));
        if (wouldBeShown(result)) {
            best = result;
            bestPosition = position;
        }
        hung |= result.hangs();
    }

    /** The hang that ends a search is always shown, or nothing would say why it ended. */
    private boolean wouldBeShown(BoardResult result) {
        return differs(result)
                && (best == null || result.hangs() || BoardResult.MOST_TELLING_FIRST.compare(result, best) < 0);
    }

    private boolean differs(BoardResult result) {
        return result.verdict() == Verdict.DIFFERENT || (strict && result.verdict() == Verdict.EQUIVALENT);
    }

    private TestCase shrink(BoardResult found) throws IOException {
        Deadline deadline = Deadline.after(SHRINKING_TIME);
        TestCase small = Shrinker.shrink(
                generator,
                found.testCase(),
                Shrinker.testOf(boards -> pairing.play(boards, found::isLike, deadline), found::isLike, deadline),
                found.hangs() ? Shrinker.Effort.ON_STOPPED_PROGRAM : pairing.effort(),
                deadline);
        boolean holds = small.equals(found.testCase())
                || pairing.confirm(new BoardResult(small, found.verdict(), found.faults()))
                        .isLike(found);
        return holds ? small : found.testCase();
    }
}
