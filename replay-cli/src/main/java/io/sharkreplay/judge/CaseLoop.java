package io.sharkreplay.judge;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Runs one program on the given boards, or else on generated cases for as long as the plan allows. */
final class CaseLoop {
    /** So many cases at a time, so that a search without a count needs no more memory than one with. */
    private static final int PAGE = 500;

    private final CaseGenerator generator;
    private final CheckPlan plan;
    private final FailureSearch search;
    private final Coverage coverage;
    private int next;
    private int casesRun;

    CaseLoop(CheckSetup setup, FailureSearch search) {
        generator = setup.generator();
        plan = setup.plan();
        this.search = search;
        coverage = new Coverage(generator.examiner());
    }

    void run(TimeBudget budget) throws IOException {
        if (!plan.givenBoards().isEmpty()) {
            List<Trial> trials = search.attemptEvery(
                    plan.givenBoards().stream().map(generator::solve).toList(),
                    board -> false,
                    trial -> false,
                    Deadline.NEVER);
            casesRun = trials.size();
            return;
        }
        // However little time there is, a verdict rests on at least one case.
        tryPage(1, Deadline.NEVER);
        while (!search.hasFailure()
                && next < plan.cases()
                && !budget.endOfSearch().hasPassed()) {
            tryPage(plan.cases(), budget.endOfSearch());
        }
        if (search.hasFailure()) {
            searchForOtherKinds(budget);
        }
    }

    /** Not counting those that were skipped. */
    int casesRun() {
        return casesRun;
    }

    /** In how many cases each situation arose, up to the first failure. */
    Map<Situation, Integer> situations() {
        return plan.givenBoards().isEmpty() ? coverage.counts() : Map.of();
    }

    /** A long timed check is cut short, now that it has something to report. */
    private void searchForOtherKinds(TimeBudget budget) throws IOException {
        boolean cutShort = plan.time().isPresent() && plan.cases() > CheckPlan.ONE_ROUND;
        int last = cutShort ? CheckPlan.ONE_ROUND : plan.cases();
        Supplier<Deadline> deadlines = cutShort ? budget::endOfSearchForOtherKinds : budget::endOfSearch;
        for (Deadline deadline = deadlines.get(); next < last && !deadline.hasPassed(); ) {
            Set<TrialResult> known = search.kindsOfFailure();
            tryPage(last, deadline);
            if (!search.kindsOfFailure().equals(known)) {
                deadline = deadlines.get();
            }
        }
    }

    /** Runs the next cases below number {@code last}, and stops early at a new kind of failure. */
    private void tryPage(int last, Deadline deadline) throws IOException {
        Set<TrialResult> known = search.kindsOfFailure();
        List<Trial> trials = search.attempt(
                generator.first(last).subList(next, next + Math.min(last - next, PAGE)),
                trial -> trial.result().isFailure() && !known.contains(trial.result()),
                deadline);
        if (!search.hasFailure()) {
            coverage.add(trials);
        }
        next += trials.size();
        casesRun += Trial.countRun(trials);
    }
}
