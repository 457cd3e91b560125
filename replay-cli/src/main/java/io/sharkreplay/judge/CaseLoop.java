package io.sharkreplay.judge;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.BoardSearch;
import io.sharkreplay.judge.search.Coverage;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Decides how long one program is run on the boards of a check: up to its first failure, and briefly on for other kinds. */
final class CaseLoop implements BoardSearch.Examinee {
    /** So many cases are run even after a failure, so that a busy machine finds the same common faults as an idle one. */
    private static final int FEWEST_CASES = 40;

    private final SearchPlan plan;
    private final FailureSearch search;
    private final Coverage coverage;
    private final BoardSearch boards;
    private int casesRun;

    CaseLoop(CheckSetup setup, FailureSearch search) {
        plan = setup.plan();
        this.search = search;
        coverage = new Coverage(
                setup.generator().examiner(), plan.generatesBoards() ? Integer.MAX_VALUE : 0, Integer.MAX_VALUE);
        boards = new BoardSearch(setup.generator(), plan, this, coverage);
    }

    void search(TimeBudget budget) throws IOException {
        if (!plan.generatesBoards()) {
            boards.runUpTo(Integer.MAX_VALUE, Deadline.NEVER, () -> false);
            return;
        }
        boards.runUpTo(plan.cases(), budget.endOfSearch(), search::hasFailure);
        int count = plan.time().isPresent() ? SearchPlan.ONE_ROUND : plan.cases();
        for (int kinds = 0; kinds < search.failures().size(); ) {
            int known = search.failures().size();
            boolean isWrong = search.kindsOfFailure().contains(TrialResult.WRONG_ANSWER);
            if (plan.time().isPresent() && isWrong) {
                // Confirming a timeout takes seconds, and speed matters only once the answers are right.
                search.stopWaitingForSlowCases();
            }
            BooleanSupplier hasNewKind = () -> search.failures().size() > known;
            boards.runUpTo(FEWEST_CASES, budget.endOfSearch(), hasNewKind);
            boards.runUpTo(count, budget.endOfSearchForOtherKinds(isWrong), hasNewKind);
            kinds = known;
        }
    }

    /** Not counting those that were skipped. */
    int casesRun() {
        return casesRun;
    }

    /** In how many generated cases each situation arose, up to the first failure. */
    Map<Situation, Integer> situations() {
        return coverage.counts();
    }

    @Override
    public int pageSize() {
        return 500;
    }

    /** Stops early at a new kind of failure. */
    @Override
    public List<TestCase> run(List<TestCase> page, Deadline deadline) throws IOException {
        Set<TrialResult> known = search.kindsOfFailure();
        List<Trial> trials = plan.generatesBoards()
                ? search.attempt(page, trial -> trial.result().isFailure() && !known.contains(trial.result()), deadline)
                : search.attemptEvery(page, board -> false, trial -> false, deadline);
        casesRun += Trial.countRun(trials);
        return trials.stream().map(Trial::testCase).toList();
    }

    @Override
    public boolean hasCounterexample() {
        return search.hasFailure();
    }
}
