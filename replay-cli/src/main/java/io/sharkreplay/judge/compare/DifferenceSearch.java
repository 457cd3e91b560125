package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.Coverage;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.Shrinker;
import io.sharkreplay.replay.Comparison.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Goes through the boards of a plan, keeps count, and makes the most telling difference small. */
final class DifferenceSearch {
    /** Finding a board's situations costs more than comparing on it, and far more on a large board. */
    private static final int MOST_SURVEYED = 1000;

    private static final int LARGEST_SURVEYED = 32;
    private static final Duration SHRINKING_TIME = Duration.ofSeconds(20);

    private final CaseGenerator generator;
    private final ComparePlan plan;
    private final Pairing pairing;
    private final AtomicInteger cases;
    private final BitSet differing = new BitSet();
    private final List<Scenario> sample = new ArrayList<>();
    private Verdict verdict = Verdict.IDENTICAL;
    private int equivalent;
    private int unsteady;
    private boolean hung;
    private @Nullable BoardResult best;
    private int bestPosition;

    /** A search that counts its boards in {@code cases}, where a progress display can see it. */
    DifferenceSearch(CaseGenerator generator, ComparePlan plan, Pairing pairing, AtomicInteger cases) {
        this.generator = generator;
        this.plan = plan;
        this.pairing = pairing;
        this.cases = cases;
    }

    /** Gives the board to show, if any differs. A hang ends the search, since each further one would be waited for. */
    Optional<TestCase> run() throws IOException {
        List<TestCase> boards = plan.generatesBoards()
                ? generator.first(plan.cases())
                : plan.ownBoards().parallelStream().map(generator::solve).toList();
        Deadline deadline = plan.time().map(Deadline::after).orElse(Deadline.NEVER);
        // However little time there is, a verdict rests on at least one board.
        play(boards.subList(0, 1), Deadline.NEVER);
        while (cases.get() < boards.size() && !deadline.hasPassed() && !hasEnough()) {
            int from = cases.get();
            int count = Math.min(pairing.pageSize() - from % pairing.pageSize(), boards.size() - from);
            play(boards.subList(from, from + count), deadline);
        }
        if (best == null) {
            return Optional.empty();
        }
        return Optional.of(plan.generatesBoards() ? shrink(best) : best.testCase());
    }

    /** Among the compared boards, that of the one that {@link #run} gave or began to shrink. */
    int position() {
        return bestPosition;
    }

    CompareReport report(Optional<Counterexample> example) {
        List<Scenario> surveyed = example.isPresent() ? List.of() : sample;
        Coverage coverage = new Coverage(generator.examiner());
        coverage.addBoards(surveyed);
        return new CompareReport(
                verdict,
                pairing instanceof EventPairing,
                cases.get(),
                differing,
                equivalent,
                unsteady + (example.filter(this::isGone).isPresent() ? 1 : 0),
                surveyed.size(),
                surveyed.isEmpty() ? Map.of() : coverage.counts(),
                example);
    }

    /** Whether the runs that were saved show none of what the search saw. */
    private boolean isGone(Counterexample example) {
        return example.faults().isEmpty()
                && example.comparison()
                        .map(saved -> !differs(new BoardResult(example.testCase(), saved.verdict(), List.of())))
                        .orElse(example.a().result().equals(example.b().result()));
    }

    private boolean hasEnough() {
        return hung || (plan.time().isPresent() && verdict == Verdict.DIFFERENT);
    }

    private void play(List<TestCase> boards, Deadline deadline) throws IOException {
        for (BoardResult result : pairing.play(boards, any -> false, deadline)) {
            count(believed(result), cases.getAndIncrement());
        }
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
        if (sample.size() < MOST_SURVEYED && result.testCase().size() <= LARGEST_SURVEYED) {
            sample.add(result.testCase().scenario());
        }
    }

    /** The hang that ends a search is always shown, or nothing would say why it ended. */
    private boolean wouldBeShown(BoardResult result) {
        return differs(result)
                && (best == null || result.hangs() || BoardResult.MOST_TELLING_FIRST.compare(result, best) < 0);
    }

    private boolean differs(BoardResult result) {
        return result.verdict() == Verdict.DIFFERENT || (plan.strict() && result.verdict() == Verdict.EQUIVALENT);
    }

    private TestCase shrink(BoardResult found) throws IOException {
        Deadline deadline = Deadline.after(SHRINKING_TIME);
        TestCase small = Shrinker.shrink(
                generator,
                found.testCase(),
                boards -> firstLike(found, boards, deadline),
                found.hangs() ? Shrinker.Effort.ON_STOPPED_PROGRAM : pairing.effort(),
                deadline);
        boolean holds = small.equals(found.testCase())
                || pairing.confirm(new BoardResult(small, found.verdict(), found.faults()))
                        .isLike(found);
        return holds ? small : found.testCase();
    }

    private int firstLike(BoardResult found, List<TestCase> boards, Deadline deadline) throws IOException {
        for (int done = 0; done < boards.size() && !deadline.hasPassed(); ) {
            for (BoardResult result : pairing.play(boards.subList(done, boards.size()), found::isLike, deadline)) {
                if (found.isLike(result)) {
                    return done;
                }
                done++;
            }
        }
        return -1;
    }
}
