package io.sharkreplay.internal.judge;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.judge.run.CompileException;
import io.sharkreplay.internal.judge.run.Program;
import io.sharkreplay.internal.judge.run.Solution;
import io.sharkreplay.internal.judge.run.Workspace;
import io.sharkreplay.internal.judge.search.Bench;
import io.sharkreplay.internal.judge.search.CaseBook;
import io.sharkreplay.internal.judge.search.Deadline;
import io.sharkreplay.internal.judge.search.Exercise;
import io.sharkreplay.internal.judge.search.Search;
import io.sharkreplay.internal.judge.search.Trial;
import io.sharkreplay.internal.judge.search.Verdict;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Checks solutions of one game, one after another and all on the same cases. */
public final class Judge {
    /** So many cases at a time, so that a search without a count needs no more memory than one with. */
    private static final int PAGE = 500;

    private final Plan plan;
    private final CaseBook book;
    private final List<Solver> mistakes;
    private final SavedCases savedCases;
    private final List<Exercise> saved;
    private final AtomicInteger runs = new AtomicInteger();

    /**
     * Reads the saved boards now, so that one solution's failures do not change the next one's cases.
     *
     * @throws InputException if a saved board is malformed
     */
    public Judge(Catalog catalog, Game game, Plan plan) throws IOException, InputException {
        this.plan = plan;
        book = new CaseBook(catalog, game, plan.seed());
        mistakes = catalog.solvers(game).stream().filter(Solver::isKnownMistake).toList();
        savedCases = new SavedCases(book, plan.out());
        saved = savedCases.load();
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
    public Report check(Solution solution) throws IOException {
        runs.set(0);
        try (Workspace workspace = new Workspace()) {
            Program program = Program.build(solution, workspace);
            try (Bench bench = new Bench(book.game(), program, plan.timeLimit(), runs)) {
                return check(solution, program, new Search(bench));
            }
        } catch (CompileException e) {
            return new Report(solution, 0, 0, Map.of(), List.of(Failure.ofCompilation(e)), List.of());
        }
    }

    private Report check(Solution solution, Program program, Search search) throws IOException {
        Schedule schedule = new Schedule(plan.time());
        int savedRun = countRun(search.attempt(saved, trial -> false, Deadline.NEVER));
        Coverage coverage = new Coverage(book.examiner());
        int cases = tryGenerated(search, coverage, schedule);

        Explainer explainer = new Explainer(book, mistakes, search, solution, plan, savedCases, saved);
        List<Failure> failures = explainer.explainAll(schedule);
        List<Report.Warning> warnings = new ArrayList<>();
        if (!program.inputFiles().isEmpty()) {
            warnings.add(warning("READS_FILE", String.join(", ", program.inputFiles())));
        }
        search.doubts().forEach(doubt -> warnings.add(warning(doubt.name(), "")));
        explainer.traceFault().ifPresent(fault -> warnings.add(warning("BAD_TRACE", fault)));
        return new Report(
                solution, cases, savedRun, failures.isEmpty() ? coverage.counts() : Map.of(), failures, warnings);
    }

    /** Gives the number of cases run. A long timed search winds up once it has something to report. */
    private int tryGenerated(Search search, Coverage coverage, Schedule schedule) throws IOException {
        boolean windsUp = plan.time().isPresent() && plan.cases() > Plan.ONE_ROUND;
        int last = plan.cases();
        int next = 0;
        int run = 0;
        // However little time there is, a verdict rests on at least one case.
        Deadline deadline = Deadline.NEVER;
        while (next < last && !deadline.hasPassed()) {
            Set<Verdict> known = search.kindsOfFailure();
            List<Trial> trials = search.attempt(
                    book.first(last).subList(next, next + Math.min(last - next, next == 0 ? 1 : PAGE)),
                    trial -> trial.verdict().isFailure() && !known.contains(trial.verdict()),
                    deadline);
            if (search.kindsOfFailure().isEmpty()) {
                coverage.add(trials);
                deadline = schedule.endOfSearch();
            } else if (next == 0 || !search.kindsOfFailure().equals(known)) {
                last = windsUp ? Plan.ONE_ROUND : last;
                deadline = windsUp ? schedule.endOfWindingUp() : schedule.endOfSearch();
            }
            next += trials.size();
            run += countRun(trials);
        }
        return run;
    }

    private static int countRun(List<Trial> trials) {
        return (int) trials.stream()
                .filter(trial -> trial.verdict() != Verdict.SKIPPED)
                .count();
    }

    private static Report.Warning warning(String code, String detail) {
        return new Report.Warning(code, Messages.get("judge.warning." + code, detail));
    }
}
