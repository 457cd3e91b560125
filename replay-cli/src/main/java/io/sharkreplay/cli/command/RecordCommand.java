package io.sharkreplay.cli.command;

import io.sharkreplay.cli.check.ProgramTracer;
import io.sharkreplay.cli.files.FolderFiles;
import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.files.SolutionFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.OutputOptions;
import io.sharkreplay.cli.options.ProgramOptions;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.report.ReplaySummary;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.StopSignal;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Case;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark record}: runs a board, or each of many, and writes every event to a replay. */
final class RecordCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", descriptionKey = "recordInputs")
    List<Path> inputs;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Option(names = "--out-dir", paramLabel = "DIR")
    @Nullable
    Path folder;

    @Mixin
    RunOptions options = new RunOptions();

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Option(names = "--from", paramLabel = "TURN", descriptionKey = "forkFrom")
    @Nullable
    Integer from;

    @Option(names = "--pace", paramLabel = "TIME")
    @Nullable
    Duration pace;

    @Option(names = "--program", paramLabel = "FILE", order = 99)
    @Nullable
    Path program;

    @Mixin
    ProgramOptions programOptions = new ProgramOptions();

    /** The replays in the folder that this command does not write. */
    private List<Path> leftOver = List.of();

    /** A board, and the file that its run goes to. */
    private record Recording(Scenario board, Path file) {}

    @Override
    int run(Terminal terminal) throws IOException, InputException {
        Catalog catalog = catalogOption.load();
        Optional<Solution> solution = solution();
        if (from != null) {
            fork(from, solution, catalog, terminal);
            return ExitCode.FINE;
        }
        List<Recording> recordings = folder == null ? planOne(catalog, terminal) : planAll(folder, catalog, terminal);
        try (StopSignal stop = new StopSignal()) {
            int done = 0;
            for (; done < recordings.size() && !stop.isRaised(); done++) {
                ReplaySummary summary = record(recordings.get(done), solution, catalog, stop, terminal);
                if (folder == null || json) {
                    summary.print(catalog, json, terminal);
                } else {
                    summary.printLine(terminal);
                }
            }
            if (!json) {
                printNextStep(recordings.get(0).file(), done, terminal);
            }
            if (!leftOver.isEmpty()) {
                terminal.warn(Messages.get("suite.leftOver", leftOver.size(), leftOver.get(0)));
            }
            terminal.flush();
        }
        return ExitCode.FINE;
    }

    /** Keeps a replay's turns up to this one, and lets the solver play on. */
    private void fork(int turn, Optional<Solution> solution, Catalog catalog, Terminal terminal) throws IOException {
        if (solution.isPresent() || folder != null) {
            throw new UsageException("cli.notTogether", "--from", folder != null ? "--out-dir" : "--program");
        }
        options.firstAboutTheInput().ifPresent(option -> {
            throw new UsageException("cli.notTogether", "--from", option);
        });
        Converters.inRange("--from", turn, 0, Simulation.MAX_TURNS);
        Path file = checkedOutput();
        try (Replay source = Replay.open(inputs.get(0));
                StopSignal stop = new StopSignal()) {
            ReplayFiles.check(source, inputs.get(0), turn, terminal);
            Scenario board = source.header().scenario();
            Recorder recorder = Recorder.fork(
                    source,
                    turn,
                    catalog.game(board.game()),
                    options.solverFor(board, catalog),
                    file,
                    output.ifExists());
            write(recorder, file, stop, terminal).print(catalog, json, terminal);
            if (!json && !ReplaySummary.isStandardOutput(file)) {
                terminal.println("\n" + Messages.get("cli.forkNext", word(inputs.get(0)), word(file)));
            }
            terminal.flush();
        }
    }

    private List<Recording> planOne(Catalog catalog, Terminal terminal) throws IOException, InputException {
        if (isReplay(inputs.get(0))) {
            throw new UsageException("suite.needsFrom", word(inputs.get(0)));
        }
        Path file = checkedOutput();
        return List.of(new Recording(options.readOneCase(inputs.get(0), catalog, terminal), file));
    }

    /** The file of {@code -o}, which may be left out before a name that ends in {@code .replay}. */
    private Path checkedOutput() throws IOException {
        List<Path> read = filesRead(inputs.subList(0, 1));
        if (inputs.size() == 2 && !output.namesAFile() && isReplay(inputs.get(1))) {
            return output.checked(inputs.get(1), read);
        }
        if (inputs.size() == 2 && !output.namesAFile() && !Files.exists(inputs.get(1))) {
            throw new UsageException("suite.needsOutput", word(inputs.get(0)), word(inputs.get(1)));
        }
        if (inputs.size() > 1) {
            throw new UsageException("suite.severalInputs");
        }
        if (!output.namesAFile()) {
            throw new UsageException("suite.needsOutput", word(inputs.get(0)), "run.replay");
        }
        return output.checked(read);
    }

    private static boolean isReplay(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(FolderFiles.REPLAY);
    }

    /** Reads every board and checks every name first, so that bad input leaves no half of a suite behind. */
    private List<Recording> planAll(Path target, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        if (output.namesAFile()) {
            throw new UsageException("cli.notTogether", "-o", "--out-dir");
        }
        SuiteFolder suite = new SuiteFolder(target);
        List<Path> files = FolderFiles.expand(inputs, FolderFiles.BOARD);
        List<Scenario> boards = new ArrayList<>();
        List<Path> sources = new ArrayList<>();
        for (Path file : files) {
            for (Case board : options.readCases(file, catalog, terminal)) {
                options.solverFor(board.scenario(), catalog);
                boards.add(board.scenario());
                sources.add(file);
            }
        }
        List<Path> replays = suite.prepare(sources, filesRead(files), output);
        leftOver = suite.replaysOtherThan(replays);
        return IntStream.range(0, boards.size())
                .mapToObj(i -> new Recording(boards.get(i), replays.get(i)))
                .toList();
    }

    private List<Path> filesRead(List<Path> boards) {
        return Stream.concat(boards.stream().map(RunOptions::fileOf), Stream.ofNullable(program))
                .toList();
    }

    private ReplaySummary record(
            Recording recording, Optional<Solution> solution, Catalog catalog, StopSignal stop, Terminal terminal)
            throws IOException, InputException {
        Timeline run = solution.isPresent()
                ? trace(solution.get(), recording.board(), catalog, terminal)
                : options.simulate(recording.board(), catalog);
        return write(Recorder.start(run, recording.file(), output.ifExists()), recording.file(), stop, terminal);
    }

    private void printNextStep(Path first, int recorded, Terminal terminal) {
        if (folder != null) {
            terminal.println("\n" + Messages.get("suite.recorded", recorded, word(folder)));
        } else if (!ReplaySummary.isStandardOutput(first)) {
            terminal.println("\n" + Messages.get("cli.recordNext", word(first)));
        }
    }

    private static String word(Path file) {
        return Style.printable(ShellWords.quote(file.toString()));
    }

    private Optional<Solution> solution() throws IOException {
        if (program == null && programOptions.command == null) {
            if (programOptions.timeLimit != null || programOptions.hasTraceSettings()) {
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

    /** Records to the end of the run or until Ctrl-C, and closes the recorder. */
    private ReplaySummary write(Recorder recorder, Path file, StopSignal stop, Terminal terminal) throws IOException {
        Timeline run = recorder.timeline();
        try (recorder) {
            Progress.during(terminal, Progress.of(run), () -> {
                do {
                    if (pace != null) {
                        recorder.flush();
                        stop.pause(pace);
                    }
                } while (!stop.isRaised() && recorder.advance());
                return recorder;
            });
        }
        return new ReplaySummary(
                file, Files.size(file), run.header(), run.world().turn(), recorder.outcome(), recorder.eventCounts());
    }
}
