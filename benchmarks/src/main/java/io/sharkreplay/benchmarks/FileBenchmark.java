package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Boards.CATALOG;

import io.sharkreplay.benchmarks.logs.GzipBaseline;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Writing, reading and seeking the large runs. Writing includes the solver's time, on both sides. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
public class FileBenchmark {
    @Param({"baby", "adult"})
    public String game;

    private final SplittableRandom random = new SplittableRandom(1);
    private Scenario scenario;
    private Path file;

    /** The files to read, which {@link WarmTable} writes once for all forks. */
    static Path replayOf(String game) {
        return Processes.WORK.resolve(game + ".replay");
    }

    static Path gzipOf(String game) {
        return Processes.WORK.resolve(game + ".gz");
    }

    @Setup
    public void prepare() throws IOException {
        scenario = Boards.large(game);
        file = Files.createTempFile(Processes.WORK, game, ".tmp");
    }

    @TearDown
    public void cleanUp() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public void writeReplay() throws IOException {
        Files.delete(file);
        Recorder.record(CATALOG.simulate(scenario), file);
    }

    @Benchmark
    @Warmup(iterations = 1, time = 2)
    @Measurement(iterations = 2, time = 2)
    public void writeGzip() throws IOException {
        GzipBaseline.write(CATALOG.simulate(scenario), file);
    }

    @Benchmark
    public WorldView readReplay() throws IOException {
        return read(game);
    }

    @Benchmark
    public WorldView readGzip() throws IOException {
        return GzipBaseline.read(scenario.board(), gzipOf(game));
    }

    /** Opening the file is part of each seek. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    @Measurement(iterations = 5, time = 2)
    public WorldView seek() throws IOException {
        try (Replay replay = Replay.open(replayOf(game))) {
            return replay.worldAt(random.nextInt(replay.lastTurn() + 1));
        }
    }

    static WorldView read(String game) throws IOException {
        try (Replay replay = Replay.open(replayOf(game))) {
            Cursor cursor = replay.cursor();
            cursor.finish();
            return cursor.world();
        }
    }
}
