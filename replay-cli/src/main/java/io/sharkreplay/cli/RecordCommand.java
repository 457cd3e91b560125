package io.sharkreplay.cli;

import io.sharkreplay.cli.text.Progress;
import io.sharkreplay.cli.text.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.TraceHabits;
import io.sharkreplay.internal.judge.run.Solution;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark record}: runs a board, and writes every event to a replay. */
final class RecordCommand extends Subcommand {
    @Parameters(paramLabel = "INPUT", descriptionKey = "input")
    Path input;

    @Mixin
    OutputOptions output;

    @Mixin
    RunOptions options;

    @Mixin
    CatalogOption catalogOption;

    @Option(names = "--pace", paramLabel = "TIME")
    @Nullable
    Duration pace;

    @Option(names = "--program", paramLabel = "FILE", order = 99)
    @Nullable
    Path program;

    @Mixin
    ProgramOptions programOptions;

    @Override
    int run(Terminal terminal) throws IOException, InputException {
        output.check(input.equals(RunOptions.STANDARD_INPUT) ? Path.of("/dev/stdin") : input);
        Catalog catalog = catalogOption.load();
        Optional<Solution> solution = solution();
        Scenario scenario = options.readOneCase(input, catalog, terminal);
        Timeline run = solution.isPresent()
                ? trace(solution.get(), scenario, catalog, terminal)
                : options.simulate(scenario, catalog);
        try (StopSignal stop = new StopSignal()) {
            Recorder recorder = Progress.during(terminal, Progress.of(run), () -> record(run, stop));
            new ReplaySummary(
                            output.file,
                            Files.size(output.file),
                            run.header(),
                            run.world().turn(),
                            recorder.outcome(),
                            recorder.eventCounts())
                    .print(catalog, json, terminal);
            if (!json) {
                terminal.println("\n" + Messages.get("cli.recordNext", ShellWords.quote(output.file.toString())));
            }
            terminal.flush();
        }
        return ExitCode.FINE;
    }

    private Optional<Solution> solution() throws IOException {
        if (program == null && programOptions.command == null) {
            if (programOptions.timeLimit != null || !programOptions.habits().equals(TraceHabits.UNKNOWN)) {
                throw new UsageException(
                        "cli.onlyWith", programOptions.timeLimit != null ? "--time-limit" : "--trace-*", "--program");
            }
            return Optional.empty();
        }
        if (!options.solver.equals(Solver.REFERENCE)) {
            throw new UsageException("cli.notTogether", "--solver", "--program");
        }
        if (program != null) {
            output.check(SolutionFiles.requireFile(program));
        }
        return Optional.of(programOptions.solution(program));
    }

    private Timeline trace(Solution solution, Scenario scenario, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        Game game = catalog.game(scenario.game());
        int turnLimit = options.turnLimit(game);
        return ProgramTracer.trace(game, scenario, solution, programOptions, terminal)
                .play(turnLimit, catalog.solver(game, Solver.REFERENCE));
    }

    private Recorder record(Timeline run, StopSignal stop) throws IOException {
        try (Recorder recorder = Recorder.start(run, output.file, output.ifExists())) {
            do {
                if (pace != null) {
                    recorder.flush();
                    stop.pause(pace);
                }
            } while (!stop.isRaised() && recorder.advance());
            return recorder;
        }
    }
}
