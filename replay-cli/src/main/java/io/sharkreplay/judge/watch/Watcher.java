package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.world.Pieces;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one program's runs from its variables. It learns where they are once, when that is first needed. */
final class Watcher {
    private static final int COUNTED_EXAMPLES = 4;

    /** So many hits are logged beyond a run's steps, which shows a loop that goes on. */
    private static final int SPARE_HITS = 5;

    /** A run that would have more hits than this is logged at the ends of its steps only. */
    private static final int MOST_HITS_WITH_PHASES = 3000;

    private final Game game;
    private final Subject subject;
    private final ProbedProgram program;
    private final Solution solution;
    private @Nullable Knowledge knowledge;
    private @Nullable CannotWatchException obstacle;

    Watcher(Game game, Subject subject, ProbedProgram program, Solution solution) {
        this.game = game;
        this.subject = subject;
        this.program = program;
        this.solution = solution;
    }

    /** Runs the program again, watched, on a board on which it did this when it was left alone. */
    Observation watch(Scenario board, ProgramRun plain, Duration limit) throws IOException, CannotWatchException {
        Knowledge known = knowledge();
        ReferenceRun right =
                subject.play(board, Integer.MAX_VALUE).orElseThrow(() -> new CannotWatchException("watch.tooLarge"));
        int mostHits = subject.mostSteps(right) + 2 * SPARE_HITS;
        long steps = Math.max(right.steps(), subject.likelySteps(right, plain.answer(game.answerLength())));
        boolean seesPhases =
                steps * known.examples().sites().size() * Math.max(board.board().cellCount() / 100, 1)
                        <= MOST_HITS_WITH_PHASES;
        List<Track> tracks = Stream.concat(
                        known.stepTracks(),
                        known.witnesses()
                                .filter(any -> seesPhases)
                                .map(witness -> witness.tracks().get(0)))
                .toList();
        int side = sideFor(right);
        ProbeLog log = program.log(
                withMembers(
                        seesPhases
                                ? known.examples().sites()
                                : tracks.stream().map(Track::site).toList(),
                        known.unions()),
                tracks.stream().map(Track::reading),
                mostHits,
                side,
                board,
                plain,
                limit);
        ReadRun read = ReadRun.of(known, new WatchedRun(subject, right, log, known.unions(), mostHits));
        Trace trace = new Trace(game, board, solution, read.observed(), plain);
        return new Observation(
                plain,
                Optional.of(read.wasProgressing() ? trace.unfinished() : trace),
                Optional.of(read.evidence()),
                log.stoppedAt(),
                Optional.empty(),
                read.details(side));
    }

    private int sideFor(ReferenceRun right) {
        return ProbedProgram.sideFor(
                right.board(),
                subject.layers().stream()
                        .filter(Pieces.class::isInstance)
                        .flatMapToInt(layer -> IntStream.rangeClosed(0, right.lastMoment())
                                .map(moment -> right.at(moment, layer).size()))
                        .max()
                        .orElse(0));
    }

    private Knowledge knowledge() throws IOException, CannotWatchException {
        if (knowledge == null && obstacle == null) {
            try {
                knowledge = learn();
            } catch (CannotWatchException e) {
                obstacle = e;
            }
        }
        if (knowledge == null) {
            throw Objects.requireNonNull(obstacle);
        }
        return knowledge;
    }

    private Knowledge learn() throws IOException, CannotWatchException {
        program.runner();
        List<ExampleBoard> boards = ExampleBoard.choose(game, subject, program.program());
        if (boards.size() < COUNTED_EXAMPLES) {
            throw new CannotWatchException("watch.noExamples");
        }
        int mostHits =
                boards.stream().mapToInt(board -> board.right().steps()).max().orElseThrow() + SPARE_HITS;
        int side =
                boards.stream().mapToInt(board -> sideFor(board.right())).max().orElseThrow();
        List<ExampleBoard> counted = boards.subList(0, COUNTED_EXAMPLES);
        List<ProbeLog> counts = program.logExamples(List.of(), mostHits, side, scenarios(counted));
        List<Integer> steps = counted.stream()
                .map(board -> subject.likelySteps(board.right(), board.answer()))
                .toList();
        List<ProbeLog.Site> sites = StepSites.choose(counts, steps, mostHits);
        Optional<Knowledge> known =
                sites.isEmpty() ? Optional.empty() : learn(boards, sites, List.of(), mostHits, side);
        List<SiteUnion> unions = known.isEmpty() ? SiteUnion.find(counts, steps) : List.of();
        if (!unions.isEmpty()) {
            known = learn(boards, unions.stream().map(SiteUnion::site).toList(), unions, mostHits, side);
        }
        return known.orElseThrow(
                () -> new CannotWatchException(sites.isEmpty() ? "watch.noSteps" : "watch.nothingFits"));
    }

    private Optional<Knowledge> learn(
            List<ExampleBoard> boards, List<ProbeLog.Site> sites, List<SiteUnion> unions, int mostHits, int side)
            throws IOException, CannotWatchException {
        List<ProbeLog> logs = program.logExamples(withMembers(sites, unions), mostHits, side, scenarios(boards));
        List<WatchedRun> examples = IntStream.range(0, boards.size())
                .mapToObj(i -> new WatchedRun(subject, boards.get(i).right(), logs.get(i), unions, mostHits))
                .toList();
        return Knowledge.learn(
                new Examples(subject, StepSites.inOrder(sites, examples.get(0).log()), examples), unions);
    }

    private static List<ProbeLog.Site> withMembers(List<ProbeLog.Site> sites, List<SiteUnion> unions) {
        return Stream.concat(sites.stream(), unions.stream().flatMap(union -> union.members().stream()))
                .toList();
    }

    private static List<Scenario> scenarios(List<ExampleBoard> boards) {
        return boards.stream().map(board -> board.right().scenario()).toList();
    }
}
