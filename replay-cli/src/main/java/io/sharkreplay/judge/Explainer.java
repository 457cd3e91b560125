package io.sharkreplay.judge;

import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.diagnosis.CandidateCause;
import io.sharkreplay.judge.diagnosis.Diagnoser;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.search.Confirmation;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.Shrinker;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Takes each failure that a search has found to a small saved board, a cause and a first wrong turn. */
final class Explainer {
    private final CaseGenerator generator;
    private final List<Solver> mistakes;
    private final FailureSearch search;

    private final CheckPlan plan;
    private final SavedCases savedCases;
    private final List<TestCase> saved;
    private final ProgramObserver observer;
    private final WrongRunFinder wrongRuns;

    private record Finding(Confirmation example, Diagnoser diagnoser) {}

    Explainer(CheckSetup setup, ProgramObserver observer, FailureSearch search) {
        generator = setup.generator();
        mistakes = setup.mistakes();
        plan = setup.plan();
        savedCases = setup.savedCases();
        saved = setup.savedBoards();
        this.search = search;
        this.observer = observer;
        wrongRuns = new WrongRunFinder(setup, observer);
    }

    List<SolutionFailure> explainAll(TimeBudget budget) throws IOException {
        Map<TrialResult, Finding> findings = new EnumMap<>(TrialResult.class);
        // Looking into one failure may bring another kind to light. That is on another board, so with given boards it
        // is left out.
        do {
            for (Confirmation first : search.failures()) {
                if (!findings.containsKey(first.trial().result())) {
                    findings.put(first.trial().result(), investigate(first, budget));
                }
            }
        } while (plan.givenBoards().isEmpty()
                && findings.size() < search.failures().size());
        // Causes are done last, so that every run of the program counts for or against them.
        List<SolutionFailure> failures = new ArrayList<>();
        for (Finding finding : findings.values()) {
            failures.add(describe(finding.example(), finding.diagnoser().conclusion()));
        }
        return failures;
    }

    /** What is wrong with the program's trace, if it printed one that could not be read. */
    Optional<String> traceFault() {
        return wrongRuns.traceFault();
    }

    private Finding investigate(Confirmation first, TimeBudget budget) throws IOException {
        Deadline deadline = budget.endOfExplaining();
        Trial failure = first.trial();
        Diagnoser diagnoser = new Diagnoser(generator, mistakes, search, observer, failure);
        Optional<CandidateCause> candidate = diagnoser.investigate(deadline.earlierBy(plan.timeLimit()));
        if (!plan.givenBoards().isEmpty()) {
            return new Finding(first, diagnoser);
        }
        // A hang takes long to confirm, and that has to fit in as well.
        boolean hangs = failure.result() == TrialResult.TIME_LIMIT;
        TestCase small =
                shrink(failure, candidate, hangs ? deadline.earlierBy(plan.timeLimit()) : budget.endOfShrinking());
        if (small.equals(failure.testCase()) || (hangs && deadline.hasPassed())) {
            return new Finding(first, diagnoser);
        }
        Confirmation again = search.confirm(small);
        boolean holds =
                again.trial().result() == failure.result() && again.trial().failsLike(failure);
        return new Finding(holds ? again : first, diagnoser);
    }

    private TestCase shrink(Trial failure, Optional<CandidateCause> candidate, Deadline deadline) throws IOException {
        // A saved board that still fails stays the example: its author has been studying it.
        boolean isSaved = saved.contains(failure.testCase());
        TestCase start = search.trials().stream()
                .filter(trial -> !isSaved && trial.failsLike(failure))
                .map(Trial::testCase)
                .min(TestCase.SIMPLER_FIRST)
                .orElse(failure.testCase());
        if (candidate.isPresent()) {
            Shrinker.Test onSolver = boards -> IntStream.range(0, boards.size())
                    .filter(i -> candidate.get().failsWith(failure.result(), boards.get(i)))
                    .findFirst()
                    .orElse(-1);
            Shrinker.Effort effort = Shrinker.Effort.ON_SOLVER;
            return Shrinker.shrink(generator, start, onSolver, isSaved ? effort.editsOnly() : effort, Deadline.NEVER);
        }
        Shrinker.Effort effort =
                failure.result().brokeALimit() ? Shrinker.Effort.ON_STOPPED_PROGRAM : Shrinker.Effort.ON_PROGRAM;
        return Shrinker.shrink(
                generator,
                start,
                boards -> search.firstFailingLike(failure, boards, deadline),
                isSaved ? effort.editsOnly() : effort,
                deadline);
    }

    private SolutionFailure describe(Confirmation confirmed, Optional<Diagnosis> cause) throws IOException {
        Optional<Observation> seen = plan.hint() ? Optional.empty() : Optional.of(wrongRuns.observe(confirmed));
        try {
            return save(confirmed, cause, seen);
        } catch (IOException fullOrReadOnly) {
            savedCases.giveUpFolder(fullOrReadOnly);
            return save(confirmed, cause, seen);
        }
    }

    private SolutionFailure save(Confirmation confirmed, Optional<Diagnosis> cause, Optional<Observation> seen)
            throws IOException {
        Trial trial = confirmed.trial();
        SolutionFailure.Example example = savedCases.save(trial.result(), trial.testCase());
        boolean crashed = trial.result() == TrialResult.CRASH;
        return new SolutionFailure(
                trial.result(),
                crashed ? confirmed.run().errorExcerpt() : trial.got(),
                crashed ? OptionalInt.of(confirmed.run().exitCode()) : OptionalInt.empty(),
                Optional.of(example),
                plan.hint() ? Optional.empty() : cause,
                seen.isEmpty() ? Optional.empty() : wrongRuns.find(seen.get(), example, cause),
                seen);
    }
}
