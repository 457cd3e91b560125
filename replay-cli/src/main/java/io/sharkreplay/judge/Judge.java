package io.sharkreplay.judge;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.judge.CheckReport.Warning;
import io.sharkreplay.judge.program.CannotRunException;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.RunnerPool;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Checks solutions of one game, one after another and all on the same cases. */
public final class Judge {
    private final CheckSetup setup;
    private final AtomicInteger runs = new AtomicInteger();

    /**
     * A judge that has read the boards saved by earlier checks.
     *
     * @throws InputException if one is malformed
     */
    public Judge(Catalog catalog, Game game, CheckPlan plan) throws IOException, InputException {
        setup = CheckSetup.load(catalog, game, plan);
    }

    /** How often the solution that is being checked has been run. Any thread may ask. */
    public int runsSoFar() {
        return runs.get();
    }

    /**
     * Builds and checks a solution. A wrong one is a result, not an exception.
     *
     * @throws CannotRunException if it cannot be tried on this machine
     * @throws InterruptedIOException after Ctrl-C
     */
    public CheckReport check(Solution solution) throws IOException {
        runs.set(0);
        try (Workspace workspace = new Workspace()) {
            Program program = Program.build(
                    solution,
                    workspace,
                    setup.generator().examiner().watchFacts().isPresent());
            try (RunnerPool pool = new RunnerPool(
                    setup.generator().game(), program, setup.plan().timeLimit(), runs)) {
                return check(solution, program, new FailureSearch(pool));
            }
        } catch (CompileException e) {
            SolutionFailure failure = SolutionFailure.ofCompilation(e);
            return new CheckReport(solution, 0, 0, Map.of(), List.of(failure), SourceAdvice.on(solution, failure));
        }
    }

    private CheckReport check(Solution solution, Program program, FailureSearch search) throws IOException {
        TimeBudget budget = new TimeBudget(setup.plan().time());
        int savedRun = Trial.countRun(search.attempt(setup.savedBoards(), trial -> false, Deadline.NEVER));
        CaseLoop cases = new CaseLoop(setup, search);
        cases.run(budget);
        Explainer explainer = new Explainer(
                setup,
                new ProgramObserver(
                        setup.generator(), program, solution, setup.plan().settings()),
                search);
        List<SolutionFailure> failures = explainer.explainAll(budget);

        List<Warning> warnings = advise(solution, program, search, failures);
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

    private List<Warning> advise(
            Solution solution, Program program, FailureSearch search, List<SolutionFailure> failures)
            throws IOException {
        List<Warning> warnings = new ArrayList<>();
        RunAdvice advice = new RunAdvice(
                setup.generator().game(), program, search.trials(), setup.plan().timeLimit());
        advice.onFiles().ifPresent(warnings::add);
        if (!program.helpers().isEmpty()) {
            warnings.add(Warning.of(
                    "SEVERAL_FILES",
                    program.helpers().stream()
                            .map(file -> String.valueOf(file.getFileName()))
                            .collect(Collectors.joining(", "))));
        }
        for (SolutionFailure failure : failures) {
            warnings.addAll(SourceAdvice.on(solution, failure));
        }
        if (!failures.isEmpty()) {
            advice.onForm().ifPresent(warnings::add);
            solution.command().flatMap(command -> advice.onCommand()).ifPresent(warnings::add);
        }
        return warnings;
    }
}
