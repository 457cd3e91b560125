package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Boards.CATALOG;
import static io.sharkreplay.benchmarks.Processes.WORK;
import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The games with declared layers, on the contest's largest boards. */
final class LayersTable {
    private static final int ROUNDS = 3;
    private static final List<String> WITH_TUNED_CPP = List.of("tornado", "firestorm");

    private LayersTable() {}

    static void print() throws IOException, InterruptedException, RunnerException {
        Path adult = FileBenchmark.replayOf("adult");
        Files.deleteIfExists(adult);
        Recorder.record(CATALOG.simulate(Boards.large("adult")), adult);
        double adultRate = eventsIn(adult) / WarmTable.quickWriteSeconds("adult");
        System.out.println(
                "| Game | Events | Bytes per event | Heap | `record` over a small one | `verify` over `record`"
                        + " | Last `inspect` over a small `solve` | Warm events/s over Adult's | Warm over tuned C++ |\n"
                        + "|---|--:|--:|--:|--:|--:|--:|--:|--:|");
        for (String game : LayeredBoards.GAMES) {
            row(game, adultRate);
        }
        System.out.println();
    }

    private static void row(String game, double adultRate) throws IOException, InterruptedException, RunnerException {
        Path board = Boards.write(game, List.of(Boards.large(game)));
        Path file = FileBenchmark.replayOf(game);
        ProcessBuilder record = command("./shark", "record", board, "--game", game, "-o", file, "--force");
        ProcessBuilder verify = command("./shark", "verify", file);
        double[] times = Processes.medians(
                ROUNDS,
                record,
                command("./shark", "record", Boards.SMALL, "-o", WORK.resolve("small.replay"), "--force"),
                verify,
                command("./shark", "inspect", file, "--window", "0,0,20,20"),
                command("./shark", "solve", Boards.SMALL));
        long events = eventsIn(file);
        double warm = WarmTable.quickWriteSeconds(game);
        System.out.printf(
                "| `%s` | %,d | %.2f | %d MB | %.1f | %.2f | %.1f | %.2f | %s |%n",
                game,
                events,
                (double) Files.size(file) / events,
                Heaps.smallest(record, verify),
                times[0] / times[1],
                times[2] / times[0],
                times[3] / times[4],
                events / warm / adultRate,
                WITH_TUNED_CPP.contains(game) ? "%.0f".formatted(warm / tunedSeconds(game, board)) : "");
    }

    private static double tunedSeconds(String game, Path board) throws IOException, InterruptedException {
        ProcessBuilder tuned = command(Processes.tuned(game)).redirectInput(board.toFile());
        Processes.requireSame(
                Processes.output(command("./shark", "solve", board, "--game", game)), Processes.output(tuned));
        return Processes.medians(9, tuned)[0];
    }

    private static long eventsIn(Path file) throws IOException {
        try (Replay replay = Replay.open(file)) {
            return Report.events(replay);
        }
    }
}
