package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.SolverSteps;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.ProbeRequest;
import io.sharkreplay.judge.probe.ProbeRunner;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.trace.Trace;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one program's runs from its variables. It learns where they are once, when that is first needed. */
final class Watcher {
    private static final int COUNTED_EXAMPLES = 4;
    private static final int MOST_HITS_IN_AN_EXAMPLE = ExampleBoard.MOST_STEPS + 5;
    private static final Duration EXAMPLE_TIME = Duration.ofSeconds(5);

    /** After this long, no further choice of sites is tried. */
    private static final Duration LEARNING_TIME = Duration.ofSeconds(10);

    /** A program that is known to hang has long reached its endless loop by then. */
    private static final Duration HANG_TIME = Duration.ofSeconds(1);

    /** A row and a column to spare on each side, for programs that count from 1 or build a wall. */
    private static final int MARGIN = 2;

    /** A short list may serve as a record, which is no shorter on a small board. */
    private static final int SHORTEST_SIDE = 7;

    /** There is no site with this number, so only the end of the run is logged. */
    private static final Set<Integer> NO_SITE = Set.of(-1);

    private final CaseGenerator generator;
    private final Program program;
    private final Solution solution;
    private @Nullable ProbeRunner probe;
    private @Nullable List<RunReading> readings;
    private @Nullable CannotWatchException obstacle;

    Watcher(CaseGenerator generator, Program program, Solution solution) {
        this.generator = generator;
        this.program = program;
        this.solution = solution;
    }

    /** Runs the program again, watched, on a board on which it did this when it was left alone. */
    Observation watch(Scenario board, ProgramRun plain, Duration limit) throws IOException {
        try {
            return read(board, plain, readings(), limit);
        } catch (CannotWatchException e) {
            return Observation.without(plain, stoppedAt(board, plain, limit), e);
        }
    }

    /** The line at which a run that did not end well crashes, or is when its time is up. */
    OptionalInt stoppedAt(Scenario board, ProgramRun plain, Duration limit) throws IOException {
        try {
            return plain.succeeded()
                    ? OptionalInt.empty()
                    : run(new ProbeRequest(NO_SITE, Set.of(), 1, 1, timeFor(plain, limit)), List.of(board))
                            .get(0)
                            .stoppedAt();
        } catch (CannotWatchException e) {
            return OptionalInt.empty();
        }
    }

    private Observation read(Scenario board, ProgramRun plain, List<RunReading> known, Duration limit)
            throws IOException, CannotWatchException {
        Game game = generator.game();
        List<ObservedStep> right = SolverSteps.of(generator.simulate(generator.reference(), board), game.facts())
                .orElseThrow(() -> new CannotWatchException("watch.tooLarge"));
        // A wrong run may be longer than the right one: by its other meals, or up to the turn limit and a little past.
        int longest = game.facts().step() == GameFacts.Step.MEAL
                ? board.board().cellCount()
                : Math.max(right.size(), game.turnLimit());
        int mostHits = (SolverSteps.fit(board.board(), longest) ? longest : right.size()) + MOST_HITS_IN_AN_EXAMPLE;
        List<Reading> parts = known.stream()
                .flatMap(reading -> reading.readings(reading.details().keySet()))
                .toList();
        ProbeRequest request = new ProbeRequest(
                parts.stream().map(part -> part.viewpoint().site().number()).collect(Collectors.toSet()),
                parts.stream()
                        .flatMap(part -> part.variables().stream())
                        .flatMap(VariablePath::names)
                        .collect(Collectors.toSet()),
                mostHits,
                sideFor(Stream.of(generator.solve(board))),
                timeFor(plain, limit));
        WatchedRun watched = new WatchedRun(
                generator.solve(board), right, run(request, List.of(board)).get(0), mostHits);
        checkSameEnd(plain, watched.log(), request);

        // Where readings that did equally well disagree, the one that finds least fault is the one that is sure.
        RunOutline best = known.stream()
                .map(reading -> reading.outline(watched))
                .filter(RunOutline::accountsForAnswer)
                .max(Comparator.comparing(RunOutline::isRight)
                        .thenComparing(RunOutline::isCoherent)
                        .thenComparingInt(RunOutline::agreement))
                .orElseThrow(() -> new CannotWatchException("watch.lostTrack"));
        ObservedRun observed = best.withDetails();
        return new Observation(
                plain,
                Optional.of(new Trace(game, board, solution, observed, plain)),
                Optional.of(WatchEvidence.of(best.reading(), observed.aspects())),
                watched.log().stoppedAt(),
                Optional.empty());
    }

    private static int sideFor(Stream<TestCase> boards) {
        return Math.max(boards.mapToInt(TestCase::size).max().orElseThrow() + MARGIN, SHORTEST_SIDE);
    }

    private static void checkSameEnd(ProgramRun plain, ProbeLog log, ProbeRequest request) throws CannotWatchException {
        ProgramRun watched = log.run();
        boolean ranOutOfTime = !watched.succeeded() && watched.time().compareTo(request.time()) >= 0;
        if (plain.end() == ProgramRun.End.EXITED && ranOutOfTime) {
            throw new CannotWatchException("watch.tooSlow", request.time().toSeconds());
        }
        if (plain.succeeded() != watched.succeeded()
                || (plain.succeeded() && !plain.answerLine().equals(watched.answerLine()))) {
            throw new CannotWatchException("watch.behavesOtherwise");
        }
    }

    private static Duration timeFor(ProgramRun plain, Duration limit) {
        return plain.end() == ProgramRun.End.EXITED ? limit : HANG_TIME;
    }

    private List<RunReading> readings() throws IOException, CannotWatchException {
        if (readings == null && obstacle == null) {
            try {
                readings = learn();
            } catch (CannotWatchException e) {
                obstacle = e;
            }
        }
        if (readings == null) {
            throw Objects.requireNonNull(obstacle);
        }
        return readings;
    }

    private List<RunReading> learn() throws IOException, CannotWatchException {
        if (generator.game().facts().isBestLine()) {
            throw new CannotWatchException("watch.search");
        }
        WatchFacts facts = generator
                .examiner()
                .watchFacts()
                .orElseThrow(() -> new CannotWatchException(
                        "watch.unknownGame", generator.game().id()));
        probe();
        Deadline deadline = Deadline.after(LEARNING_TIME);
        List<ExampleBoard> boards = ExampleBoard.choose(generator, facts, program);
        if (boards.size() < COUNTED_EXAMPLES) {
            throw new CannotWatchException("watch.noExamples");
        }
        for (List<ProbeLog.Site> sites : stepSites(boards.subList(0, COUNTED_EXAMPLES), facts)) {
            List<ProbeLog> logs = runExamples(sites, boards);
            List<WatchedRun> examples = IntStream.range(0, boards.size())
                    .mapToObj(i -> new WatchedRun(
                            boards.get(i).testCase(), boards.get(i).right(), logs.get(i), MOST_HITS_IN_AN_EXAMPLE))
                    .toList();
            List<RunReading> found = new ReadingMatcher(facts, sites, examples).best();
            if (!found.isEmpty()) {
                return found;
            }
            if (deadline.hasPassed()) {
                break;
            }
        }
        throw new CannotWatchException("watch.nothingFits");
    }

    private List<List<ProbeLog.Site>> stepSites(List<ExampleBoard> boards, WatchFacts facts)
            throws IOException, CannotWatchException {
        List<ProbeLog> logs = runExamples(List.of(), boards);
        List<ProbeLog> unanswered =
                logs.stream().filter(log -> log.run().answer().orElse(-1) < 0).toList();
        List<List<ProbeLog.Site>> choices = new ArrayList<>();
        boolean answersWithSteps =
                facts.main() == Aspect.SHARKS && facts.scoring().isEmpty();
        if (answersWithSteps && unanswered.size() > logs.size() / 2) {
            choices.addAll(StepSites.chooseInEndlessRuns(unanswered, MOST_HITS_IN_AN_EXAMPLE));
        }
        choices.addAll(StepSites.choose(
                logs, boards.stream().map(board -> fewestSteps(board, facts)).toList()));
        return choices;
    }

    /** A wrong run mostly has as many meals as the right one. A score needs no last turn, and any other answer counts the turns. */
    private static int fewestSteps(ExampleBoard board, WatchFacts facts) {
        if (facts.scoring().isPresent()) {
            return board.right().size() - 1;
        }
        long answer = board.answer().orElse(-1);
        return facts.main() == Aspect.SHARKS && answer > 0
                ? (int) Math.min(answer, MOST_HITS_IN_AN_EXAMPLE + 1)
                : board.right().size();
    }

    private List<ProbeLog> runExamples(List<ProbeLog.Site> sites, List<ExampleBoard> boards)
            throws IOException, CannotWatchException {
        Set<Integer> numbers = sites.stream().map(ProbeLog.Site::number).collect(Collectors.toSet());
        List<ProbeLog> logs = run(
                new ProbeRequest(
                        numbers,
                        Set.of(),
                        MOST_HITS_IN_AN_EXAMPLE,
                        sideFor(boards.stream().map(ExampleBoard::testCase)),
                        EXAMPLE_TIME),
                boards.stream().map(board -> board.testCase().scenario()).toList());
        if (logs.stream().allMatch(log -> log.hits().isEmpty())) {
            throw new CannotWatchException(
                    "watch.probeFailed",
                    logs.get(0).run().errorExcerpt().lines().reduce("", (earlier, later) -> later));
        }
        return logs;
    }

    private List<ProbeLog> run(ProbeRequest request, List<Scenario> boards) throws IOException, CannotWatchException {
        return probe().run(
                        request, boards.stream().map(generator.game()::format).toList());
    }

    private ProbeRunner probe() throws IOException, CannotWatchException {
        if (probe == null) {
            probe = new ProbeRunner(program);
        }
        return probe;
    }
}
