package io.sharkreplay.internal.judge.diagnosis;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.Aim;
import io.sharkreplay.internal.exam.TraceHabits;
import io.sharkreplay.internal.judge.run.Run;
import io.sharkreplay.internal.judge.run.Solution;
import io.sharkreplay.internal.judge.search.CaseBook;
import io.sharkreplay.internal.judge.search.Deadline;
import io.sharkreplay.internal.judge.search.Exercise;
import io.sharkreplay.internal.judge.search.Search;
import io.sharkreplay.internal.judge.search.Trial;
import io.sharkreplay.internal.judge.search.Verdict;
import io.sharkreplay.internal.judge.trace.Trace;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Looks for the cause of one failure. A wrong diagnosis is worse than none, so a suspect is named only after it has
 * predicted every answer on a broad range of boards, including many that were picked because it errs on them, and every
 * other suspect has been wrong at least once.
 */
public final class Inquiry {
    /** So many of the book's cases are tried if there is time, and the smaller number even if there is not. */
    private static final int BROAD_CASES = 600;

    private static final int FEWEST_BROAD_CASES = 120;
    private static final int FEWEST_MATCHES = 50;
    private static final int WITNESSES = 30;
    private static final int FEWEST_WITNESSES = 5;
    private static final int MOST_DRAWS = 1500;
    private static final int TRACED_BOARDS = 4;

    private final CaseBook book;
    private final Search search;
    private final Solution solution;
    private final TraceHabits habits;
    private final Trial failure;
    private final List<Suspect> suspects;
    private List<Suspect> left;
    private boolean hasRetried;
    private int traces;

    public Inquiry(
            CaseBook book, List<Solver> mistakes, Search search, Solution solution, TraceHabits habits, Trial failure) {
        this.book = book;
        this.search = search;
        this.solution = solution;
        this.habits = habits;
        this.failure = failure;
        suspects = mistakes.stream().map(mistake -> new Suspect(book, mistake)).toList();
        left = suspects.stream().filter(suspect -> suspect.predicts(failure)).toList();
    }

    /** Runs the program on the boards that can refute or tell apart the suspects, and gives the only one left. */
    public Optional<Suspect> investigate(Deadline deadline) throws IOException {
        if (!anyLeft() || left.stream().allMatch(suspect -> needsTrace(suspect) && !search.hasTrace())) {
            return Optional.empty();
        }
        attempt(retrials(), Deadline.NEVER);
        attempt(untried(FEWEST_BROAD_CASES), Deadline.NEVER);
        for (Suspect suspect : left) {
            attempt(witnesses(suspect, FEWEST_WITNESSES, suspect::errsOn, Deadline.NEVER), Deadline.NEVER);
        }
        for (Suspect suspect : isAboutHanging() ? List.<Suspect>of() : left) {
            attempt(witnesses(suspect, WITNESSES, suspect::errsOn, deadline), deadline);
        }
        if (anyLeft() && !deadline.hasPassed()) {
            attempt(untried(isAboutHanging() ? BROAD_CASES / 2 : BROAD_CASES), deadline);
        }
        for (int round = 1; round < suspects.size() && left.size() > 1; round++) {
            Suspect one = left.get(0);
            Suspect other = left.get(1);
            attempt(witnesses(one, 1, board -> !one.answerTo(board).equals(other.answerTo(board)), deadline), deadline);
        }
        if (left.size() == 1 && search.hasTrace() && !isAboutHanging()) {
            compareTraces(left.get(0));
        }
        return conclusion().map(named -> left.get(0));
    }

    /** The diagnosis, judged on everything that the program has done up to now. */
    public Optional<Diagnosis> conclusion() {
        if (!anyLeft() || left.size() > 1) {
            return Optional.empty();
        }
        Suspect suspect = left.get(0);
        List<Trial> matched = search.trials().stream().filter(this::isEvidence).toList();
        int telling = (int)
                matched.stream().filter(trial -> trial.verdict().isFailure()).count();
        boolean isProven =
                matched.size() >= FEWEST_MATCHES && telling >= FEWEST_WITNESSES && (traces > 0 || !needsTrace(suspect));
        int unanswered = search.trials().size() - matched.size();
        return isProven
                ? Optional.of(new Diagnosis(
                        suspect.solver(), matched.size(), telling, suspects.size() - 1, unanswered, traces))
                : Optional.empty();
    }

    private boolean needsTrace(Suspect suspect) {
        return book.examiner().needsTrace(suspect.solver());
    }

    private boolean isAboutHanging() {
        return failure.verdict().isRunaway();
    }

    /** A program may crash or be slow as well as wrong. That is reported by itself, and refutes no cause of its answers. */
    private boolean isEvidence(Trial trial) {
        return trial.verdict().isAnswer()
                || (isAboutHanging() && trial.verdict().isRunaway());
    }

    /** Drops the suspects that some trial refutes. One that was stopped early refutes none until it is retried. */
    private boolean anyLeft() {
        Set<Exercise> inDoubt = new HashSet<>(hasRetried ? List.of() : retrials());
        left = left.stream()
                .filter(suspect -> search.trials().stream()
                        .allMatch(trial ->
                                !isEvidence(trial) || inDoubt.contains(trial.exercise()) || suspect.predicts(trial)))
                .toList();
        return !left.isEmpty();
    }

    /** Boards that no suspect hangs on, but that the program was stopped on, perhaps only for want of patience. */
    private List<Exercise> retrials() {
        return search.trials().stream()
                .filter(trial -> isAboutHanging() && trial.verdict().isRunaway())
                .map(Trial::exercise)
                .filter(board -> !shouldHang(board))
                .toList();
    }

    private boolean shouldHang(Exercise board) {
        return left.stream().anyMatch(suspect -> suspect.hangsOn(board));
    }

    /** Each hang has to be waited for, so those come only as witnesses. */
    private List<Exercise> untried(int count) {
        return book.first(left.isEmpty() ? 0 : count).parallelStream()
                .filter(board -> !search.hasTried(board) && !shouldHang(board))
                .toList();
    }

    private void attempt(List<Exercise> boards, Deadline deadline) throws IOException {
        List<Suspect> standing = left;
        Predicate<Trial> refutesAll =
                trial -> isEvidence(trial) && standing.stream().noneMatch(suspect -> suspect.predicts(trial));
        if (isAboutHanging()) {
            search.insist(boards, this::shouldHang, refutesAll, deadline);
        } else {
            search.attempt(boards, refutesAll, deadline);
        }
        hasRetried = true;
        anyLeft();
    }

    /** New boards that bring the telling ones up to this count, sifted from the aims that the suspect errs on. */
    private List<Exercise> witnesses(Suspect suspect, int count, Predicate<Exercise> isTelling, Deadline deadline) {
        long missing = count
                - search.trials().stream()
                        .filter(trial -> isEvidence(trial) && isTelling.test(trial.exercise()))
                        .count();
        if (missing <= 0 || !left.contains(suspect)) {
            return List.of();
        }
        List<Aim> fruitful = IntStream.range(0, FEWEST_BROAD_CASES)
                .filter(number -> suspect.errsOn(book.get(number)))
                .mapToObj(book::aimOf)
                .toList();
        List<Aim> aims = fruitful.isEmpty() ? book.examiner().aims() : fruitful;
        RandomGenerator random = new SplittableRandom(count);
        Set<Exercise> found = new LinkedHashSet<>();
        for (int draw = 0; draw < MOST_DRAWS && found.size() < missing && !deadline.hasPassed(); draw++) {
            Exercise board = book.solve(aims.get(draw % aims.size()).draw().apply(random));
            if (!search.hasTried(board) && isTelling.test(board)) {
                found.add(board);
            }
        }
        return List.copyOf(found);
    }

    private void compareTraces(Suspect suspect) throws IOException {
        List<Exercise> boards = search.trials().stream()
                .filter(trial -> trial.verdict() == Verdict.WRONG_ANSWER && trial.hasTrace())
                .map(Trial::exercise)
                .limit(TRACED_BOARDS)
                .toList();
        for (Exercise board : boards) {
            Run run = search.confirm(board).run();
            try {
                // A wrong first turn can look like the starting board, so the other reading gets its chance.
                if (!follows(suspect, board, run, habits) && !follows(suspect, board, run, habits.withFirstTurn(1))) {
                    left = List.of();
                    return;
                }
                traces++;
            } catch (InputException malformed) {
                // No evidence either way. The report says what is wrong with the trace.
            }
        }
    }

    /** Only the turns count here: where a program prints its last line says nothing about its rules. */
    private boolean follows(Suspect suspect, Exercise board, Run run, TraceHabits reading)
            throws IOException, InputException {
        Simulation predicted = book.simulate(suspect.solver(), board.scenario());
        Timeline traced = Trace.read(book.game(), board.scenario(), solution, run, reading)
                .play(predicted.header().turnLimit(), suspect.solver());
        return Differ.compare(predicted, traced)
                .difference()
                .filter(found -> found.kind() == Difference.Kind.EVENTS || found.kind() == Difference.Kind.STATE)
                .isEmpty();
    }
}
