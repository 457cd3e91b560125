package io.sharkreplay.cli.check;

import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.TraceFormat;
import io.sharkreplay.internal.exam.TraceSettings;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.trace.Trace;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Runs a user's program on one board, and reads its trace, for {@code record --program}. */
public final class ProgramTracer {
    /** Printing a trace takes time, and only one case is run. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private ProgramTracer() {}

    /** Says on the error stream how the trace was read and, if the program did not end well, why not. */
    public static Trace trace(
            Game game, Scenario scenario, Solution solution, ProgramOptions options, Terminal terminal)
            throws IOException, InputException {
        TraceFormat format = Trace.formatOf(game);
        TraceSettings settings = options.settings();
        Duration limit = options.timeLimitOr(TIME_LIMIT);
        ProgramRun run = run(solution, game.format(scenario), limit);
        Optional<String> trouble = trouble(run, limit).map(text -> solution.name() + ": " + text);
        // A run of no turns has no lines to show.
        if (!run.hasTrace() && !run.answer().equals(OptionalLong.of(0))) {
            throw new IOException(trouble.orElse(Messages.get(
                    "check.noTrace", solution.name(), format.instruction(), format.example(solution.language()))));
        }
        Trace trace = Trace.read(game, scenario, solution, run, settings);
        trouble.ifPresent(terminal::warn);
        terminal.note(trace.assumptions());
        return trace;
    }

    private static ProgramRun run(Solution solution, String input, Duration limit) throws IOException {
        try (Workspace workspace = new Workspace();
                Runner runner = Program.build(solution, workspace).freshRunner()) {
            return runner.run(input, limit);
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
                    case TIMED_OUT -> Messages.get("check.timedOut", FailureText.seconds(limit));
                    case FLOODED -> Messages.get("check.flooded", ProgramRun.MAX_OUTPUT_BYTES >> 20);
                    case EXITED ->
                        run.succeeded()
                                ? Messages.get("check.noAnswer")
                                : FailureText.crash(run.exitCode()) + "\n" + run.errorExcerpt();
                });
    }
}
