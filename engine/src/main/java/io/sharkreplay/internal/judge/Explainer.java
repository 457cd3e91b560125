package io.sharkreplay.internal.judge;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.judge.diagnosis.Diagnosis;
import io.sharkreplay.internal.judge.diagnosis.Inquiry;
import io.sharkreplay.internal.judge.diagnosis.Suspect;
import io.sharkreplay.internal.judge.run.Solution;
import io.sharkreplay.internal.judge.search.CaseBook;
import io.sharkreplay.internal.judge.search.Confirmation;
import io.sharkreplay.internal.judge.search.Deadline;
import io.sharkreplay.internal.judge.search.Exercise;
import io.sharkreplay.internal.judge.search.Search;
import io.sharkreplay.internal.judge.search.Shrinker;
import io.sharkreplay.internal.judge.search.Trial;
import io.sharkreplay.internal.judge.search.Verdict;
import io.sharkreplay.internal.judge.trace.Trace;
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
    private final CaseBook book;
    private final List<Solver> mistakes;
    private final Search search;
    private final Solution solution;
    private final Plan plan;
    private final SavedCases savedCases;
    private final List<Exercise> saved;
    private Optional<String> traceFault = Optional.empty();

    private record Finding(Confirmation example, Inquiry inquiry) {}

    Explainer(
            CaseBook book,
            List<Solver> mistakes,
            Search search,
            Solution solution,
            Plan plan,
            SavedCases savedCases,
            List<Exercise> saved) {
        this.book = book;
        this.mistakes = mistakes;
        this.search = search;
        this.solution = solution;
        this.plan = plan;
        this.savedCases = savedCases;
        this.saved = saved;
    }

    List<Failure> explainAll(Schedule schedule) throws IOException {
        // Looking into one failure may bring another kind to light.
        Map<Verdict, Finding> findings = new EnumMap<>(Verdict.class);
        while (findings.size() < search.failures().size()) {
            for (Confirmation first : search.failures()) {
                if (!findings.containsKey(first.trial().verdict())) {
                    findings.put(first.trial().verdict(), lookInto(first, schedule));
                }
            }
        }
        // Causes are settled last, so that every run of the program counts for or against them.
        List<Failure> failures = new ArrayList<>();
        for (Finding finding : findings.values()) {
            failures.add(save(finding.example(), finding.inquiry().conclusion()));
        }
        return failures;
    }

    /** What is wrong with the program's trace, if it printed one that could not be read. */
    Optional<String> traceFault() {
        return traceFault;
    }

    private Finding lookInto(Confirmation first, Schedule schedule) throws IOException {
        Deadline deadline = schedule.endOfExplaining();
        Trial failure = first.trial();
        Inquiry inquiry = new Inquiry(book, mistakes, search, solution, plan.habits(), failure);
        Optional<Suspect> suspect = inquiry.investigate(deadline.earlierBy(plan.timeLimit()));
        // A hang takes long to confirm, and that has to fit in as well.
        boolean hangs = failure.verdict() == Verdict.TIME_LIMIT;
        Exercise small =
                shrink(failure, suspect, hangs ? deadline.earlierBy(plan.timeLimit()) : schedule.endOfShrinking());
        if (small.equals(failure.exercise()) || (hangs && deadline.hasPassed())) {
            return new Finding(first, inquiry);
        }
        Confirmation again = search.confirm(small);
        boolean holds =
                again.trial().verdict() == failure.verdict() && again.trial().failsLike(failure);
        return new Finding(holds ? again : first, inquiry);
    }

    private Exercise shrink(Trial failure, Optional<Suspect> suspect, Deadline deadline) throws IOException {
        // A saved board that still fails stays the example: its author has been studying it.
        boolean isSaved = saved.contains(failure.exercise());
        Exercise start = search.trials().stream()
                .filter(trial -> !isSaved && trial.failsLike(failure))
                .map(Trial::exercise)
                .min(Exercise.SIMPLER_FIRST)
                .orElse(failure.exercise());
        if (suspect.isPresent()) {
            Shrinker.Test onSolver = boards -> IntStream.range(0, boards.size())
                    .filter(i -> suspect.get().failsWith(failure.verdict(), boards.get(i)))
                    .findFirst()
                    .orElse(-1);
            Shrinker.Effort effort = Shrinker.Effort.ON_SOLVER;
            return Shrinker.shrink(book, start, onSolver, isSaved ? effort.editsOnly() : effort, Deadline.NEVER);
        }
        Shrinker.Effort effort =
                failure.verdict().isRunaway() ? Shrinker.Effort.ON_RUNAWAY : Shrinker.Effort.ON_PROGRAM;
        return Shrinker.shrink(
                book,
                start,
                boards -> search.firstFailingLike(failure, boards, deadline),
                isSaved ? effort.editsOnly() : effort,
                deadline);
    }

    private Failure save(Confirmation confirmed, Optional<Diagnosis> cause) throws IOException {
        Trial trial = confirmed.trial();
        Failure.Example example = savedCases.save(trial.verdict(), trial.exercise());
        boolean crashed = trial.verdict() == Verdict.CRASH;
        return new Failure(
                trial.verdict(),
                crashed ? confirmed.run().errorExcerpt() : trial.got(),
                crashed ? OptionalInt.of(confirmed.run().exitCode()) : OptionalInt.empty(),
                Optional.of(example),
                plan.hint() ? Optional.empty() : cause,
                plan.hint() ? Optional.empty() : wrongRun(confirmed, example, cause));
    }

    /** The program's own trace, if that shows where it goes wrong, or else the run of the cause's solver. */
    private Optional<Failure.WrongRun> wrongRun(
            Confirmation confirmed, Failure.Example example, Optional<Diagnosis> cause) throws IOException {
        Scenario board = example.exercise().scenario();
        Optional<Trace> trace = readTrace(confirmed);
        if (trace.isPresent()) {
            Supplier<Timeline> traced = () -> trace.get().play(book.game().turnLimit(), book.reference());
            // Where a run that failed otherwise breaks off may only be where its output was last flushed.
            boolean endCounts = confirmed.run().answer().isPresent() && cause.isEmpty();
            Optional<Difference> difference = differenceFromReference(traced.get())
                    .filter(found -> endCounts
                            || found.kind() == Difference.Kind.EVENTS
                            || found.kind() == Difference.Kind.STATE);
            if (difference.isPresent()) {
                String label = "trace-" + SavedCases.fingerprint(solution.name());
                return Optional.of(new Failure.WrongRun(
                        savedCases.record(example.input(), label, traced.get()),
                        difference.get().turn(),
                        Optional.of(trace.get().assumptions())));
            }
        }
        if (cause.isEmpty()) {
            return Optional.empty();
        }
        Solver mistake = cause.get().mistake();
        Path replay = savedCases.record(example.input(), mistake.name(), book.simulate(mistake, board));
        return differenceFromReference(book.simulate(mistake, board))
                .map(found -> new Failure.WrongRun(replay, found.turn(), Optional.empty()));
    }

    private Optional<Trace> readTrace(Confirmation confirmed) {
        if (!search.hasTrace() || book.examiner().traceFormat().isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    Trace.read(book.game(), confirmed.trial().scenario(), solution, confirmed.run(), plan.habits()));
        } catch (InputException malformed) {
            traceFault = Optional.ofNullable(malformed.getMessage());
            return Optional.empty();
        }
    }

    private Optional<Difference> differenceFromReference(Timeline run) throws IOException {
        return Differ.compare(book.simulate(book.reference(), run.header().scenario()), run)
                .difference();
    }
}
