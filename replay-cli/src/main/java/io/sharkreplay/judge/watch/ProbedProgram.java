package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.ProbeRequest;
import io.sharkreplay.judge.probe.ProbeRunner;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.reading.ReadingSearch;
import io.sharkreplay.judge.reading.VariablePath;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.world.Board;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one program under its probe, which is built when it is first needed. */
final class ProbedProgram {
    /** A program that is known to hang has long reached its endless loop by then. */
    private static final Duration HANG_TIME = Duration.ofSeconds(1);

    private static final Duration EXAMPLE_TIME = Duration.ofSeconds(5);

    /** A short list may serve as a record, which is no shorter on a small board. */
    private static final int SHORTEST_SIDE = 7;

    /** There is no site with this number, so only the end of the run is logged. */
    private static final Set<Integer> NO_SITE = Set.of(-1);

    private final Game game;
    private final Program program;
    private @Nullable ProbeRunner runner;

    ProbedProgram(Game game, Program program) {
        this.game = game;
        this.program = program;
    }

    Program program() {
        return program;
    }

    ProbeRunner runner() throws IOException, CannotWatchException {
        if (runner == null) {
            runner = new ProbeRunner(program);
        }
        return runner;
    }

    /** The side of the arrays to log on this board, with room for a wall and for so many pieces in one list. */
    static int sideFor(Board board, int pieces) {
        int longest = Math.max(board.rows(), board.columns()) + ReadingSearch.WIDEST_WALL + 1;
        return Math.max(Math.max(longest, SHORTEST_SIDE), (int) Math.sqrt(pieces) + 1);
    }

    /** Logs all variables at these sites on small boards or, without sites, only the hits of every site. */
    List<ProbeLog> logExamples(List<ProbeLog.Site> sites, int mostHits, int side, List<Scenario> boards)
            throws IOException, CannotWatchException {
        List<ProbeLog> logs = run(new ProbeRequest(numbers(sites), Set.of(), mostHits, side, EXAMPLE_TIME), boards);
        if (logs.stream().allMatch(log -> log.hits().isEmpty())) {
            throw new CannotWatchException(
                    "watch.probeFailed",
                    logs.get(0).run().errorExcerpt().lines().reduce("", (earlier, later) -> later));
        }
        return logs;
    }

    /** Logs the variables of these readings, on a board on which the program did {@code plain} when it was left alone. */
    ProbeLog log(
            List<ProbeLog.Site> sites,
            Stream<Reading> readings,
            int mostHits,
            int side,
            Scenario board,
            ProgramRun plain,
            Duration limit)
            throws IOException, CannotWatchException {
        Set<String> names = readings.flatMap(reading -> reading.variables().stream())
                .flatMap(VariablePath::names)
                .collect(Collectors.toSet());
        ProbeLog log = run(
                        new ProbeRequest(numbers(sites), names, mostHits, side, timeFor(plain, limit)), List.of(board))
                .get(0);
        ProgramRun watched = log.run();
        if (plain.end() == ProgramRun.End.EXITED
                && (log.end() == ProbeLog.End.STOPPED || watched.end() == ProgramRun.End.TIMED_OUT)) {
            throw new CannotWatchException("watch.tooSlow", limit.toSeconds());
        }
        int length = game.answerLength();
        if (plain.succeeded() != watched.succeeded()
                || (plain.succeeded() && !plain.answerLine(length).equals(watched.answerLine(length)))) {
            throw new CannotWatchException("watch.behavesOtherwise");
        }
        return log;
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

    private static Duration timeFor(ProgramRun plain, Duration limit) {
        return plain.end() == ProgramRun.End.EXITED ? limit : HANG_TIME;
    }

    private static Set<Integer> numbers(List<ProbeLog.Site> sites) {
        return sites.stream().map(ProbeLog.Site::number).collect(Collectors.toSet());
    }

    private List<ProbeLog> run(ProbeRequest request, List<Scenario> boards) throws IOException, CannotWatchException {
        return runner().run(request, boards.stream().map(game::format).toList());
    }
}
