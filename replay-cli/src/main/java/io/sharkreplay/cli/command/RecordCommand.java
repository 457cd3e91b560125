package io.sharkreplay.cli.command;

import io.sharkreplay.cli.check.ProgramTracer;
import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.OutputOptions;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.report.ReplaySummary;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.StopSignal;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TraceSettings;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.replay.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
        Path file = output.checked(
                program == null ? List.of(RunOptions.fileOf(input)) : List.of(RunOptions.fileOf(input), program));
        Catalog catalog = catalogOption.load();
        Optional<Solution> solution = solution();
        Scenario scenario = options.readOneCase(input, catalog, terminal);
        Timeline run = solution.isPresent()
                ? trace(solution.get(), scenario, catalog, terminal)
                : options.simulate(scenario, catalog);
        try (StopSignal stop = new StopSignal()) {
            Recorder recorder = Progress.during(terminal, Progress.of(run), () -> record(run, file, stop));
            new ReplaySummary(
                            file,
                            Files.size(file),
                            run.header(),
                            run.world().turn(),
                            recorder.outcome(),
                            recorder.eventCounts())
                    .print(catalog, json, terminal);
            if (!json) {
                terminal.println("\n" + Messages.get("cli.recordNext", ShellWords.quote(file.toString())));
            }
            terminal.flush();
        }
        return ExitCode.FINE;
    }

    private Optional<Solution> solution() throws IOException {
        if (program == null && programOptions.command == null) {
            if (programOptions.timeLimit != null || !programOptions.settings().equals(TraceSettings.NONE)) {
                throw new UsageException(
                        "cli.onlyWith", programOptions.timeLimit != null ? "--time-limit" : "--trace-*", "--program");
            }
            return Optional.empty();
        }
        if (!options.solver.equals(Solver.REFERENCE)) {
            throw new UsageException("cli.notTogether", "--solver", "--program");
        }
        if (program != null) {
            SolutionFiles.requireFile(program);
        }
        return Optional.of(programOptions.solution(program));
    }

    private Timeline trace(Solution solution, Scenario scenario, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        Game game = catalog.game(scenario.game());
        int turnLimit = options.turnLimit(game);
        return ProgramTracer.trace(
                        new CaseGenerator(catalog, game, 0, turnLimit), scenario, solution, programOptions, terminal)
                .play(turnLimit, catalog.solver(game, Solver.REFERENCE));
    }

    private Recorder record(Timeline run, Path file, StopSignal stop) throws IOException {
        try (Recorder recorder = Recorder.start(run, file, output.ifExists())) {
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
