package io.sharkreplay.judge.diagnosis;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.watch.ProgramObserver;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import java.io.IOException;
import java.time.Duration;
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
 * Looks for the cause of one failure. A wrong diagnosis is worse than none, so a candidate is named only after it has
 * predicted every answer on a broad range of boards, including many that were picked because it errs on them, and every
 * other candidate has been wrong at least once.
 */
public final class Diagnoser {
    /** So many of the generated cases are tried if there is time, and the smaller number even if there is not. */
    private static final int BROAD_CASES = 600;

    private static final int FEWEST_BROAD_CASES = 120;
    private static final int FEWEST_MATCHES = 50;
    private static final int TELLING_BOARDS = 30;
    private static final int FEWEST_TELLING_BOARDS = 5;
    private static final int MOST_DRAWS = 1500;
    private static final int TRACED_BOARDS = 4;
    private static final Duration WATCH_LIMIT = Duration.ofSeconds(10);

    private final CaseGenerator generator;
    private final FailureSearch search;
    private final ProgramObserver observer;
    private final Trial failure;
    private final List<CandidateCause> candidates;
    private List<CandidateCause> left;
    private boolean hasRetried;
    private int traces;

    public Diagnoser(
            CaseGenerator generator,
            List<Solver> mistakes,
            FailureSearch search,
            ProgramObserver observer,
            Trial failure) {
        this.generator = generator;
        this.search = search;
        this.observer = observer;
        this.failure = failure;
        candidates = mistakes.stream()
                .map(mistake -> new CandidateCause(generator, mistake))
                .toList();
        left = candidates.stream()
                .filter(candidate -> candidate.predicts(failure))
                .toList();
    }

    /**
     * Runs the program on the boards that can refute or tell apart the candidates, and gives the only one left.
     *
     * @param deadline ends the evidence beyond what naming a cause requires
     */
    public Optional<CandidateCause> investigate(Deadline deadline) throws IOException {
        left = unrefuted();
        if (left.isEmpty()) {
            return Optional.empty();
        }
        attempt(retrials(), Deadline.NEVER);
        attempt(untried(FEWEST_BROAD_CASES), Deadline.NEVER);
        for (CandidateCause candidate : left) {
            attempt(tellingBoards(candidate, FEWEST_TELLING_BOARDS, candidate::errsOn, Deadline.NEVER), Deadline.NEVER);
        }
        for (CandidateCause candidate : isAboutHanging() ? List.<CandidateCause>of() : left) {
            attempt(tellingBoards(candidate, TELLING_BOARDS, candidate::errsOn, deadline), deadline);
        }
        if (!left.isEmpty() && !deadline.hasPassed()) {
            attempt(untried(isAboutHanging() ? BROAD_CASES / 2 : BROAD_CASES), deadline);
        }
        for (int round = 1; round < candidates.size() && left.size() > 1; round++) {
            CandidateCause one = left.get(0);
            CandidateCause other = left.get(1);
            attempt(
                    tellingBoards(one, 1, board -> !one.answerTo(board).equals(other.answerTo(board)), Deadline.NEVER),
                    Deadline.NEVER);
        }
        if (left.size() == 1
                && ((search.hasTrace() && Trace.formatOf(generator.game()).isPresent()) || needsTrace(left.get(0)))
                && !isAboutHanging()) {
            compareTraces(left.get(0));
        }
        return conclusion().map(named -> left.get(0));
    }

    /** The diagnosis, judged on everything that the program has done up to now. */
    public Optional<Diagnosis> conclusion() {
        List<CandidateCause> standing = unrefuted();
        if (standing.size() != 1) {
            return Optional.empty();
        }
        CandidateCause candidate = standing.get(0);
        List<Trial> matched = search.trials().stream().filter(this::isEvidence).toList();
        int telling = (int)
                matched.stream().filter(trial -> trial.result().isFailure()).count();
        boolean isProven = matched.size() >= FEWEST_MATCHES
                && telling >= FEWEST_TELLING_BOARDS
                && (traces > 0 || !needsTrace(candidate));
        int unanswered = search.trials().size() - matched.size();
        return isProven
                ? Optional.of(new Diagnosis(
                        candidate.solver(), matched.size(), telling, candidates.size() - 1, unanswered, traces))
                : Optional.empty();
    }

    private boolean needsTrace(CandidateCause candidate) {
        return generator.examiner().needsTrace(candidate.solver());
    }

    private boolean isAboutHanging() {
        return failure.result().brokeALimit();
    }

    /** A program may crash or be slow as well as wrong. That is reported by itself, and refutes no cause of its answers. */
    private boolean isEvidence(Trial trial) {
        return trial.result().isAnswer() || (isAboutHanging() && trial.result().brokeALimit());
    }

    /** The candidates that no trial refutes. A trial that was stopped early counts only once it has been retried. */
    private List<CandidateCause> unrefuted() {
        Set<TestCase> inDoubt = new HashSet<>(hasRetried ? List.of() : retrials());
        return left.stream()
                .filter(candidate -> search.trials().stream()
                        .allMatch(trial ->
                                !isEvidence(trial) || inDoubt.contains(trial.testCase()) || candidate.predicts(trial)))
                .toList();
    }

    /** Boards that no candidate hangs on, but that the program was stopped on, perhaps only because its time had been shortened. */
    private List<TestCase> retrials() {
        return search.trials().stream()
                .filter(trial -> isAboutHanging() && trial.result().brokeALimit())
                .map(Trial::testCase)
                .filter(board -> !shouldHang(board))
                .toList();
    }

    private boolean shouldHang(TestCase board) {
        return left.stream().anyMatch(candidate -> candidate.hangsOn(board));
    }

    /** Each hang has to be waited for, so boards that a candidate hangs on are left to {@link #tellingBoards}. */
    private List<TestCase> untried(int count) {
        return generator.first(left.isEmpty() ? 0 : count).parallelStream()
                .filter(board -> !search.hasTried(board) && !shouldHang(board))
                .toList();
    }

    private void attempt(List<TestCase> boards, Deadline deadline) throws IOException {
        List<CandidateCause> standing = left;
        Predicate<Trial> refutesAll =
                trial -> isEvidence(trial) && standing.stream().noneMatch(candidate -> candidate.predicts(trial));
        if (isAboutHanging()) {
            search.attemptEvery(boards, this::shouldHang, refutesAll, deadline);
        } else {
            search.attempt(boards, refutesAll, deadline);
        }
        hasRetried = true;
        left = unrefuted();
    }

    /** New boards that bring the telling ones up to this count, drawn from the families that the candidate errs on. */
    private List<TestCase> tellingBoards(
            CandidateCause candidate, int count, Predicate<TestCase> isTelling, Deadline deadline) {
        long missing = count
                - search.trials().stream()
                        .filter(trial -> isEvidence(trial) && isTelling.test(trial.testCase()))
                        .count();
        if (missing <= 0 || !left.contains(candidate)) {
            return List.of();
        }
        List<BoardFamily> fruitful = IntStream.range(0, FEWEST_BROAD_CASES)
                .filter(number -> candidate.errsOn(generator.get(number)))
                .mapToObj(generator::familyOf)
                .toList();
        List<BoardFamily> families = fruitful.isEmpty() ? generator.examiner().families() : fruitful;
        RandomGenerator random = new SplittableRandom(count);
        Set<TestCase> found = new LinkedHashSet<>();
        for (int draw = 0; draw < MOST_DRAWS && found.size() < missing && !deadline.hasPassed(); draw++) {
            TestCase board =
                    generator.solve(families.get(draw % families.size()).draw().apply(random));
            if (!search.hasTried(board) && isTelling.test(board)) {
                found.add(board);
            }
        }
        return List.copyOf(found);
    }

    private void compareTraces(CandidateCause candidate) throws IOException {
        List<TestCase> boards = search.trials().stream()
                .filter(trial -> trial.result() == TrialResult.WRONG_ANSWER && trial.hasTrace() == search.hasTrace())
                .map(Trial::testCase)
                .limit(TRACED_BOARDS)
                .toList();
        for (TestCase board : boards) {
            ProgramRun run = search.confirm(board).run();
            try {
                List<Trace> readings = readings(board.scenario(), run);
                if (!readings.isEmpty() && !followsAny(candidate, board, readings)) {
                    left = List.of();
                    return;
                }
                traces += readings.isEmpty() ? 0 : 1;
            } catch (InputException malformed) {
                // No evidence either way. The report says what is wrong with the trace.
            }
        }
    }

    /** A wrong first turn can look like the starting board, so {@code @} lines are read both ways. */
    private List<Trace> readings(Scenario board, ProgramRun run) throws IOException, InputException {
        return run.hasTrace() && Trace.formatOf(generator.game()).isPresent()
                ? List.of(
                        observer.lines().read(board, run),
                        observer.lines().startingAtTurnOne().read(board, run))
                : observer.watch(board, run, WATCH_LIMIT).trace().stream().toList();
    }

    /** Only the turns count here: where a program prints its last line says nothing about its rules. */
    private boolean followsAny(CandidateCause candidate, TestCase board, List<Trace> readings) throws IOException {
        for (Trace trace : readings) {
            Simulation predicted = generator.simulate(candidate.solver(), board.scenario());
            if (Differ.compare(predicted, trace.play(generator.turnLimit(), candidate.solver()))
                    .difference()
                    .filter(found -> found.kind() == Difference.Kind.EVENTS || found.kind() == Difference.Kind.STATE)
                    .isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
