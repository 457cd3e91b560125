package io.sharkreplay.judge;

import static java.util.stream.Collectors.joining;

import io.sharkreplay.judge.CheckReport.Warning;
import io.sharkreplay.judge.program.CannotRunException;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.search.Confirmation;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.RunnerPool;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Checks solutions of one game, one after another and all on the same cases. */
public final class Judge {
    private final CheckSetup setup;
    private final AtomicInteger runs = new AtomicInteger();

    /** Hears of results as soon as they are known, on the thread that checks. */
    public interface Listener {
        /** The counterexamples of earlier checks have been run, and those in these files fail. */
        default void savedBoardsRun(int count, List<Path> failing) {}

        /** What the program printed beside its answer, on the given board with this number from 1. */
        default void debugOutput(int board, List<String> lines) {}

        /** The failure that the report is about has its saved board. The program is yet to be watched. */
        default void counterexample(SolutionFailure failure) {}
    }

    public Judge(CheckSetup setup) {
        this.setup = setup;
    }

    /** How often the solution that is being checked has been run. Any thread may ask. */
    public int runsSoFar() {
        return runs.get();
    }

    public CheckReport check(Solution solution) throws IOException {
        return check(solution, new Listener() {});
    }

    /**
     * Builds and checks a solution. A wrong one is a result, not an exception.
     *
     * @throws CannotRunException if it cannot be tried on this machine
     * @throws InterruptedIOException after Ctrl-C
     */
    public CheckReport check(Solution solution, Listener listener) throws IOException {
        runs.set(0);
        try (Workspace workspace = new Workspace()) {
            Program program = Program.build(
                    solution,
                    workspace,
                    ProgramObserver.canWatch(setup.generator().game()));
            try (RunnerPool pool =
                    new RunnerPool(setup.game(), program, setup.plan().timeLimit(), runs)) {
                return check(solution, program, new FailureSearch(pool), listener);
            }
        } catch (CompileException e) {
            SolutionFailure failure = SolutionFailure.ofCompilation(e);
            listener.counterexample(failure);
            return new CheckReport(solution, 0, 0, Map.of(), List.of(failure), SourceAdvice.on(solution, failure));
        }
    }

    private CheckReport check(Solution solution, Program program, FailureSearch search, Listener listener)
            throws IOException {
        TimeBudget budget = new TimeBudget(setup.plan().time());
        int savedRun = runSavedBoards(search, listener);
        CaseLoop cases = new CaseLoop(setup, search);
        cases.search(budget);
        tellDebugOutput(search, listener);

        Explainer explainer = new Explainer(
                setup,
                new ProgramObserver(
                        setup.generator(), program, solution, setup.plan().settings()),
                search);
        List<Explainer.Finding> findings = explainer.findAll(budget);
        findings.stream().findFirst().ifPresent(finding -> listener.counterexample(finding.failure()));

        RunAdvice advice = new RunAdvice(setup, program, search.trials());
        Optional<Warning> misfit = findings.isEmpty() ? Optional.empty() : advice.onMisfit(findings.get(0));
        List<SolutionFailure> failures = new ArrayList<>();
        for (Explainer.Finding finding : findings) {
            // The turns of a program that is made for another input, output or game are not what is wrong with it.
            boolean isWatched = !setup.hint()
                    && (misfit.isEmpty() || finding.failure().cause().isPresent());
            failures.add(isWatched ? explainer.watch(finding) : finding.failure());
        }

        List<Warning> warnings = advise(solution, program, advice, failures);
        misfit.ifPresent(warnings::add);
        search.doubts().forEach(doubt -> warnings.add(Warning.of(doubt.name())));
        setup.savedCases()
                .trouble()
                .filter(text -> !failures.isEmpty())
                .ifPresent(text -> warnings.add(new Warning("SAVED_ELSEWHERE", text)));
        explainer.traceFault().ifPresent(fault -> warnings.add(Warning.of("BAD_TRACE", fault)));
        return new CheckReport(
                solution,
                cases.casesRun(),
                savedRun,
                failures.isEmpty() ? cases.situations() : Map.of(),
                failures,
                warnings);
    }

    private int runSavedBoards(FailureSearch search, Listener listener) throws IOException {
        List<Trial> trials = search.attempt(List.copyOf(setup.savedBoards().keySet()), trial -> false, Deadline.NEVER);
        int count = Trial.countRun(trials);
        if (count > 0) {
            listener.savedBoardsRun(
                    count,
                    trials.stream()
                            .filter(trial -> trial.result().isFailure())
                            .map(trial ->
                                    Objects.requireNonNull(setup.savedBoards().get(trial.testCase())))
                            .toList());
        }
        return count;
    }

    /** Of the given board that the report will show or, if none fails, of the first. */
    private void tellDebugOutput(FailureSearch search, Listener listener) {
        if (!setup.plan().generatesBoards()) {
            Confirmation shown = search.hasFailure() ? search.failures().get(0) : search.firstRun();
            listener.debugOutput(
                    setup.plan().givenBoards().indexOf(shown.trial().scenario()) + 1,
                    shown.run().debugOutput(setup.game().answerLength()));
        }
    }

    private static List<Warning> advise(
            Solution solution, Program program, RunAdvice advice, List<SolutionFailure> failures) throws IOException {
        List<Warning> warnings = new ArrayList<>();
        advice.onFiles().ifPresent(warnings::add);
        if (!program.helpers().isEmpty()) {
            warnings.add(Warning.of(
                    "SEVERAL_FILES",
                    program.helpers().stream()
                            .map(file -> String.valueOf(file.getFileName()))
                            .collect(joining(", "))));
        }
        for (SolutionFailure failure : failures) {
            warnings.addAll(SourceAdvice.on(solution, failure));
        }
        if (!failures.isEmpty() && solution.command().isPresent()) {
            advice.onCommand().ifPresent(warnings::add);
        }
        return warnings;
    }
}
