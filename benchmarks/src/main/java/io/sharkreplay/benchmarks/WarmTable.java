package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Boards.CATALOG;

import io.sharkreplay.benchmarks.logs.GzipBaseline;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The JMH benchmarks, each beside its baseline. */
final class WarmTable {
    private WarmTable() {}

    static void print() throws IOException, InterruptedException, RunnerException {
        Report.printByGame(
                List.of(
                        "Writing, against gzipped messages",
                        "Reading and applying, against the same",
                        "File size, against the same",
                        "20×20 runs per second, against textbook C++",
                        "Random seek, median and p99"),
                measure("baby"),
                measure("adult"));
    }

    private static List<String> measure(String game) throws IOException, InterruptedException, RunnerException {
        Scenario board = Boards.large(game);
        Files.deleteIfExists(FileBenchmark.replayOf(game));
        Recorder.record(CATALOG.simulate(board), FileBenchmark.replayOf(game));
        GzipBaseline.write(CATALOG.simulate(board), FileBenchmark.gzipOf(game));
        Processes.requireSame(FileBenchmark.read(game), GzipBaseline.read(board.board(), FileBenchmark.gzipOf(game)));

        double runs = jmh("ContestBenchmark.run", game).getScore();
        double textbookRuns = textbookRunsPerSecond(game);
        var seeks = jmh("FileBenchmark.seek", game).getStatistics();
        return List.of(
                againstGzip("write", game),
                againstGzip("read", game),
                "**%.0f×** smaller"
                        .formatted((double) Files.size(FileBenchmark.gzipOf(game))
                                / Files.size(FileBenchmark.replayOf(game))),
                "%,.0f, **%.1f×**".formatted(runs, runs / textbookRuns),
                "%.0f ms and **%.0f ms**".formatted(seeks.getPercentile(50), seeks.getPercentile(99)));
    }

    private static String againstGzip(String operation, String game) throws RunnerException {
        double ours = jmh("FileBenchmark." + operation + "Replay", game).getScore();
        return "%.0f ms, **%.1f×**"
                .formatted(
                        ours, jmh("FileBenchmark." + operation + "Gzip", game).getScore() / ours);
    }

    private static double textbookRunsPerSecond(String game) throws IOException, InterruptedException {
        List<Scenario> boards = Boards.contest(game);
        Path input = Boards.write("contest", boards);
        String[] rateAndSum = Processes.output(
                        Processes.command(Processes.textbook(game, Boards.CONTEST_SIZE), "measure")
                                .redirectInput(input.toFile()))
                .split(" ", 2);
        Processes.requireSame(
                boards.stream()
                        .mapToLong(board ->
                                CATALOG.simulate(board).finish().answer().orElseThrow())
                        .sum(),
                Long.parseLong(rateAndSum[1]));
        return Double.parseDouble(rateAndSum[0]);
    }

    /** The seconds that recording a game's large board takes, from a shorter measurement than the table's. */
    static double quickWriteSeconds(String game) throws RunnerException {
        ChainedOptionsBuilder options = options("FileBenchmark.writeReplay", game)
                .warmupTime(TimeValue.seconds(1))
                .measurementTime(TimeValue.milliseconds(600));
        return new Runner(options.build()).runSingle().getPrimaryResult().getScore() / 1000;
    }

    private static Result<?> jmh(String benchmark, String game) throws RunnerException {
        return new Runner(options(benchmark, game).build()).runSingle().getPrimaryResult();
    }

    private static ChainedOptionsBuilder options(String benchmark, String game) {
        return new OptionsBuilder()
                .include(benchmark + "$")
                .param("game", game)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }
}
