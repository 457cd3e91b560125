package io.sharkreplay.judge;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.diagnosis.CandidateCause;
import io.sharkreplay.judge.diagnosis.Diagnoser;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.Confirmation;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.Shrinker;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.trace.TraceReader;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Takes each failure that a search has found to a small saved board, a cause and a first wrong turn. */
final class Explainer {
    private final CaseGenerator generator;
    private final List<Solver> mistakes;
    private final FailureSearch search;

    private final CheckPlan plan;
    private final SavedCases savedCases;
    private final List<TestCase> saved;
    private final TraceReader traces;
    private Optional<String> traceFault = Optional.empty();

    private record Finding(Confirmation example, Diagnoser diagnoser) {}

    Explainer(CheckSetup setup, Solution solution, FailureSearch search) {
        generator = setup.generator();
        mistakes = setup.mistakes();
        plan = setup.plan();
        savedCases = setup.savedCases();
        saved = setup.savedBoards();
        this.search = search;
        traces = new TraceReader(generator.game(), solution, plan.settings());
    }

    List<SolutionFailure> explainAll(TimeBudget budget) throws IOException {
        // Looking into one failure may bring another kind to light.
        Map<TrialResult, Finding> findings = new EnumMap<>(TrialResult.class);
        while (findings.size() < search.failures().size()) {
            for (Confirmation first : search.failures()) {
                if (!findings.containsKey(first.trial().result())) {
                    findings.put(first.trial().result(), investigate(first, budget));
                }
            }
        }
        // Causes are done last, so that every run of the program counts for or against them.
        List<SolutionFailure> failures = new ArrayList<>();
        for (Finding finding : findings.values()) {
            failures.add(save(finding.example(), finding.diagnoser().conclusion()));
        }
        return failures;
    }

    /** What is wrong with the program's trace, if it printed one that could not be read. */
    Optional<String> traceFault() {
        return traceFault;
    }

    private Finding investigate(Confirmation first, TimeBudget budget) throws IOException {
        Deadline deadline = budget.endOfExplaining();
        Trial failure = first.trial();
        Diagnoser diagnoser = new Diagnoser(generator, mistakes, search, traces, failure);
        Optional<CandidateCause> candidate = diagnoser.investigate(deadline.earlierBy(plan.timeLimit()));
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

    private SolutionFailure save(Confirmation confirmed, Optional<Diagnosis> cause) throws IOException {
        Trial trial = confirmed.trial();
        SolutionFailure.Example example = savedCases.save(trial.result(), trial.testCase());
        boolean crashed = trial.result() == TrialResult.CRASH;
        return new SolutionFailure(
                trial.result(),
                crashed ? confirmed.run().errorExcerpt() : trial.got(),
                crashed ? OptionalInt.of(confirmed.run().exitCode()) : OptionalInt.empty(),
                Optional.of(example),
                plan.hint() ? Optional.empty() : cause,
                plan.hint() ? Optional.empty() : wrongRun(confirmed, example, cause));
    }

    /** The program's own trace, if that shows where it goes wrong, or else the run of the cause's solver. */
    private Optional<SolutionFailure.WrongRun> wrongRun(
            Confirmation confirmed, SolutionFailure.Example example, Optional<Diagnosis> cause) throws IOException {
        Scenario board = example.testCase().scenario();
        Optional<Trace> trace = readTrace(confirmed);
        if (trace.isPresent()) {
            Supplier<Timeline> traced = () -> trace.get().play(generator.game().turnLimit(), generator.reference());
            // Where a run that failed otherwise breaks off may only be where its output was last flushed.
            boolean endCounts = confirmed.run().answer().isPresent() && cause.isEmpty();
            Optional<Difference> difference = differenceFromReference(traced.get())
                    .filter(found -> endCounts
                            || found.kind() == Difference.Kind.EVENTS
                            || found.kind() == Difference.Kind.STATE);
            if (difference.isPresent()) {
                String label =
                        "trace-" + SavedCases.fingerprint(traces.solution().name());
                return Optional.of(new SolutionFailure.WrongRun(
                        savedCases.record(example.input(), label, traced.get()),
                        difference.get().turn(),
                        Optional.of(trace.get().assumptions())));
            }
        }
        if (cause.isEmpty()) {
            return Optional.empty();
        }
        Solver mistake = cause.get().mistake();
        Path replay = savedCases.record(example.input(), mistake.name(), generator.simulate(mistake, board));
        return differenceFromReference(generator.simulate(mistake, board))
                .map(found -> new SolutionFailure.WrongRun(replay, found.turn(), Optional.empty()));
    }

    private Optional<Trace> readTrace(Confirmation confirmed) {
        if (!search.hasTrace() || generator.examiner().traceFormat().isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(traces.read(confirmed.trial().scenario(), confirmed.run()));
        } catch (InputException malformed) {
            traceFault = Optional.ofNullable(malformed.getMessage());
            return Optional.empty();
        }
    }

    private Optional<Difference> differenceFromReference(Timeline run) throws IOException {
        return Differ.compare(
                        generator.simulate(generator.reference(), run.header().scenario()), run)
                .difference();
    }
}
