package io.sharkreplay.judge.watch;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TraceSettings;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.trace.TraceReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Gets the runs of one program: from its {@code @} lines if it prints any, and else from its variables. */
public final class ProgramObserver {
    private final CaseGenerator generator;
    private final Program program;
    private final TraceReader lines;
    private final Watcher watcher;

    public ProgramObserver(CaseGenerator generator, Program program, Solution solution, TraceSettings settings) {
        this.generator = generator;
        this.program = program;
        lines = new TraceReader(generator.game(), solution, settings);
        watcher = new Watcher(generator, program, solution);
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

    /** Likewise, for a run that has been made already. */
    public Observation observe(Scenario board, ProgramRun run, Duration limit) throws IOException, InputException {
        boolean hasFormat = generator.examiner().traceFormat().isPresent();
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
                watcher.stoppedAt(board, run, limit),
                Optional.empty());
    }

    /** From its variables, whatever it prints. */
    public Observation watch(Scenario board, ProgramRun run, Duration limit) throws IOException {
        return watcher.watch(board, run, limit);
    }
}
