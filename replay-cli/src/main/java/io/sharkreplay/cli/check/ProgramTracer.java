package io.sharkreplay.cli.check;

import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Runs a user's program on one board, and reads its turns, for {@code record --program}. */
public final class ProgramTracer {
    /** Printing a trace takes time, as does being watched, and only one case is run. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private ProgramTracer() {}

    /** Says on the error stream where the turns were read from and, if the program did not end well, why not. */
    public static Trace trace(
            CaseGenerator generator, Scenario scenario, Solution solution, ProgramOptions options, Terminal terminal)
            throws IOException, InputException {

        Duration limit = options.timeLimitOr(TIME_LIMIT);
        Observation seen = observe(generator, scenario, solution, options.settings(), limit);
        trouble(seen.run(), limit).ifPresent(text -> terminal.warn(solution.name() + ": " + text));
        Trace trace = seen.trace()
                .orElseThrow(() -> new IOException(Messages.get(
                                "check.noTrace",
                                solution.name(),
                                seen.obstacle().orElse(""))
                        + Trace.formatOf(generator.game())
                                .map(format -> "\n"
                                        + Messages.get(
                                                "check.addLine",
                                                format.instruction(),
                                                format.example(solution.language())))
                                .orElse("")));
        seen.evidence().ifPresent(evidence -> terminal.note(Messages.get("check.recordedFrom", evidence.text())));
        trace.notes().forEach(terminal::note);
        return trace;
    }

    private static Observation observe(
            CaseGenerator generator, Scenario scenario, Solution solution, TraceSettings settings, Duration limit)
            throws IOException, InputException {
        try (Workspace workspace = new Workspace()) {
            return new ProgramObserver(
                            generator,
                            Program.build(solution, workspace, ProgramObserver.canWatch(generator.game())),
                            solution,
                            settings)
                    .observe(scenario, limit);
        } catch (CompileException e) {
            throw new IOException(
                    solution.name() + ": " + Messages.get("check.compileError") + "\n" + e.getMessage(), e);
        }
    }

    private static Optional<String> trouble(ProgramRun run, Duration limit) {
        if (run.answer().isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (run.end()) {
                    case TIMED_OUT -> Messages.get("check.timedOut", FailureWords.seconds(limit));
                    case FLOODED -> Messages.get("check.flooded", ProgramRun.MAX_OUTPUT_BYTES >> 20);
                    case EXITED ->
                        run.succeeded()
                                ? Messages.get("check.noAnswer")
                                : FailureWords.crash(run.exitCode()) + "\n" + run.errorExcerpt();
                });
    }
}
