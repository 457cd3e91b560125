package io.sharkreplay.judge;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.diagnosis.CandidateCause;
import io.sharkreplay.judge.diagnosis.Diagnoser;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.search.Confirmation;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.Shrinker;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.watch.Focus;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Takes each failure that a search has found to a small saved board and a cause, and then to its first wrong turn. */
final class Explainer {
    private final CheckSetup setup;
    private final FailureSearch search;
    private final ProgramObserver observer;
    private final WrongRunFinder wrongRuns;

    /** A failure before the program has been watched, with the run that showed it. */
    record Finding(SolutionFailure failure, Confirmation confirmed) {}

    private record Lead(Confirmation example, Supplier<Optional<Diagnosis>> cause) {}

    Explainer(CheckSetup setup, ProgramObserver observer, FailureSearch search) {
        this.setup = setup;
        this.search = search;
        this.observer = observer;
        wrongRuns = new WrongRunFinder(setup, observer);
    }

    /** One saved counterexample of each kind, a wrong answer first. */
    List<Finding> findAll(TimeBudget budget) throws IOException {
        Map<TrialResult, Lead> leads = new EnumMap<>(TrialResult.class);
        // Looking into one failure may reveal another kind. That is on another board, so with given boards it is left
        // out.
        do {
            for (Confirmation first : search.failures()) {
                if (!leads.containsKey(first.trial().result())) {
                    leads.put(first.trial().result(), investigate(first, budget));
                }
            }
        } while (setup.plan().generatesBoards()
                && leads.size() < search.failures().size());
        // Causes are settled last, so that every run of the program counts for or against them.
        List<Finding> findings = new ArrayList<>();
        for (Lead lead : leads.values()) {
            findings.add(saving(() -> save(lead)));
        }
        return findings;
    }

    /** The failure, with what watching the program on its board shows. */
    SolutionFailure watch(Finding finding) throws IOException {
        SolutionFailure failure = finding.failure();
        Observation seen = wrongRuns.observe(finding.confirmed());
        SolutionFailure.Example example = failure.example().orElseThrow();
        Optional<SolutionFailure.WrongRun> run = saving(() -> wrongRuns.find(seen, example, failure.cause()));
        Optional<Focus> focus = seen.focus()
                .filter(any -> run.filter(SolutionFailure.WrongRun::isOwn).isPresent());
        return failure.watched(
                seen,
                run,
                focus.isEmpty()
                        ? Optional.empty()
                        : Optional.of(
                                RecordedTurn.of(focus.get(), example.testCase().scenario(), observer)));
    }

    /** What is wrong with the program's trace, if it printed one that could not be read. */
    Optional<String> traceFault() {
        return wrongRuns.traceFault();
    }

    private Lead investigate(Confirmation first, TimeBudget budget) throws IOException {
        Trial failure = first.trial();
        Diagnoser diagnoser = new Diagnoser(setup.generator(), setup.mistakes(), search, observer, failure);
        Optional<CandidateCause> candidate = diagnoser.investigate(budget.endOfFurtherEvidence());
        boolean wasStopped = failure.result().brokeALimit();
        // A slow program is stopped on large boards, just like one that hangs there. So a mistake is blamed only if the
        // program, given its full time, does not finish the simplest board on which that mistake hangs.
        boolean mustConfirmHang = wasStopped && candidate.isPresent();
        Supplier<Optional<Diagnosis>> cause = wasStopped && !mustConfirmHang ? Optional::empty : diagnoser::conclusion;
        boolean mustWait = failure.result() == TrialResult.TIME_LIMIT;
        // Shrinking a slow case can take minutes, and a report puts speed aside until the answers are right.
        boolean isPutAside = mustWait && search.kindsOfFailure().contains(TrialResult.WRONG_ANSWER);
        if ((isPutAside || !setup.plan().generatesBoards()) && !mustConfirmHang) {
            return new Lead(first, cause);
        }
        Deadline deadline = budget.endOfShrinking();
        TestCase small = shrink(
                failure, candidate, mustWait ? deadline.earlierBy(setup.plan().timeLimit()) : deadline);
        if (small.equals(failure.testCase()) || (mustWait && !mustConfirmHang && deadline.hasPassed())) {
            return new Lead(first, cause);
        }
        Confirmation again = search.confirm(small);
        boolean holds =
                again.trial().result() == failure.result() && again.trial().failsLike(failure);
        return new Lead(holds && setup.plan().generatesBoards() ? again : first, cause);
    }

    private TestCase shrink(Trial failure, Optional<CandidateCause> candidate, Deadline deadline) throws IOException {
        // A saved board that still fails stays the example: its author has been studying it.
        boolean isSaved = setup.savedBoards().containsKey(failure.testCase());
        TestCase start = search.trials().stream()
                .filter(trial -> !isSaved && trial.failsLike(failure))
                .map(Trial::testCase)
                .min(TestCase.SIMPLER_FIRST)
                .orElse(failure.testCase());
        Shrinker.Test test = search.failsLike(failure, deadline);
        Shrinker.Effort effort =
                failure.result().brokeALimit() ? Shrinker.Effort.ON_STOPPED_PROGRAM : Shrinker.Effort.ON_PROGRAM;
        if (candidate.isPresent()) {
            test = Shrinker.testOf(
                    boards -> boards, board -> candidate.get().failsWith(failure.result(), board), Deadline.NEVER);
            effort = Shrinker.Effort.ON_SOLVER;
        }
        return Shrinker.shrink(
                setup.generator(),
                start,
                test,
                isSaved ? effort.editsOnly() : effort,
                candidate.isPresent() ? Deadline.NEVER : deadline);
    }

    private Finding save(Lead lead) throws IOException {
        Trial trial = lead.example().trial();
        ProgramRun run = lead.example().run();
        boolean crashed = trial.result() == TrialResult.CRASH;
        SolutionFailure failure = new SolutionFailure(
                trial.result(),
                crashed ? run.errorExcerpt() : trial.got(),
                crashed ? OptionalInt.of(run.exitCode()) : OptionalInt.empty(),
                Optional.of(setup.savedCases().save(trial.result(), trial.testCase())),
                setup.hint() ? Optional.empty() : lead.cause().get(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        return new Finding(failure, lead.example());
    }

    /** A full or read-only folder must not cost the verdict, so the action is repeated in a temporary one. */
    private <T> T saving(Workspace.Action<T> action) throws IOException {
        try {
            return action.run();
        } catch (InterruptedIOException stoppedByCtrlC) {
            throw stoppedByCtrlC;
        } catch (IOException fullOrReadOnly) {
            setup.savedCases().giveUpFolder(fullOrReadOnly);
            return action.run();
        }
    }
}
