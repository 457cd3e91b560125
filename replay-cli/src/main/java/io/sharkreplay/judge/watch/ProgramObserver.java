package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.trace.TraceReader;
import io.sharkreplay.rules.LayeredGame;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Gets the runs of one program: from its {@code @} lines if it prints any, and else from its variables. */
public final class ProgramObserver {
    /** Watching slows a program down, so it gets at least this long whatever the limit of a case. */
    private static final Duration SHORTEST_WATCH = Duration.ofSeconds(10);

    private final CaseGenerator generator;
    private final Program program;
    private final TraceReader lines;
    private final ProbedProgram probed;
    private final Optional<Watcher> watcher;

    public ProgramObserver(CaseGenerator generator, Program program, Solution solution, TraceSettings settings) {
        this.generator = generator;
        this.program = program;
        Game game = generator.game();
        lines = new TraceReader(game, solution, settings);
        probed = new ProbedProgram(game, program);
        Optional<Subject> subject = game instanceof LayeredGame layered
                ? Optional.of(new LayeredSubject(layered))
                : generator.examiner().watchFacts().map(facts -> new SharkSubject(generator, facts));
        watcher = subject.map(known -> new Watcher(game, known, probed, solution));
    }

    /** Whether this game's programs can be watched through their variables. */
    public static boolean canWatch(Game game) {
        return game instanceof LayeredGame
                || Examiners.of(game).watchFacts().isPresent()
                || Examiners.of(game).searchRules().isPresent();
    }

    /** Runs the program again on a board, and records a part of that run line by line. */
    public Recording record(Recording.Span span, Scenario board) throws IOException, CannotWatchException {
        return probed.runner().record(span, generator.game().format(board));
    }

    /** Reads its {@code @} lines alone. */
    public TraceReader lines() {
        return lines;
    }

    /**
     * Runs the program on a board, within this limit for each run.
     *
     * @throws InputException if it prints a malformed {@code @} line
     */
    public Observation observe(Scenario board, Duration limit) throws IOException, InputException {
        try (Runner runner = program.freshRunner()) {
            return observe(board, runner.run(generator.game().format(board), limit), limit);
        }
    }

    /**
     * For a run that has been made already. A program whose {@code @} lines cannot be read is watched like any other.
     *
     * @param traceFault told what is wrong with those lines
     */
    public Observation observe(Scenario board, ProgramRun run, Duration caseLimit, Consumer<String> traceFault)
            throws IOException {
        Duration limit = Collections.max(List.of(SHORTEST_WATCH, caseLimit));
        try {
            return observe(board, run, limit);
        } catch (InputException malformed) {
            traceFault.accept(String.valueOf(malformed.getMessage()));
            return watch(board, run, limit);
        }
    }

    private Observation observe(Scenario board, ProgramRun run, Duration limit) throws IOException, InputException {
        boolean hasFormat = Trace.formatOf(generator.game()).isPresent();
        if (!hasFormat || !run.hasTrace()) {
            Observation watched = watch(board, run, limit);
            // A run of no turns has no lines to show.
            boolean isEmpty = hasFormat
                    && run.answer().equals(OptionalLong.of(0))
                    && generator.solve(board).turns() == 0;
            if (watched.trace().isPresent() || !isEmpty) {
                return watched;
            }
        }
        return new Observation(
                run,
                Optional.of(lines.read(board, run)),
                Optional.empty(),
                probed.stoppedAt(board, run, limit),
                Optional.empty(),
                FaultDetails.UNSEEN);
    }

    /** For a game that has {@link SearchRules}: where the program's search leaves them, as {@link FaultDetails#branch()}. */
    public Observation watchSearch(SearchRules rules, Scenario board, ProgramRun run, Duration caseLimit)
            throws IOException {
        Duration limit = Collections.max(List.of(SHORTEST_WATCH, caseLimit));
        try {
            return new SearchWatcher(generator, rules, probed, lines.solution()).watch(board, run, limit);
        } catch (CannotWatchException e) {
            return Observation.without(run, probed.stoppedAt(board, run, limit), e);
        }
    }

    /** From its variables, whatever it prints. */
    public Observation watch(Scenario board, ProgramRun run, Duration limit) throws IOException {
        Game game = generator.game();
        try {
            return watcher.orElseThrow(() -> new CannotWatchException(
                            game.facts().isBestLine() ? "watch.search" : "watch.unknownGame", game.id()))
                    .watch(board, run, limit);
        } catch (CannotWatchException e) {
            return Observation.without(run, probed.stoppedAt(board, run, limit), e);
        }
    }
}
