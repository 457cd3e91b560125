package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Boards.CATALOG;

import io.sharkreplay.benchmarks.logs.ChronicleBaseline;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.openhft.chronicle.core.io.IOTools;

/**
 * Replays beside Chronicle Queue, warm and in turns in this JVM. On both sides, writing includes the solver's time,
 * and reading applies every event to a world.
 */
final class PeerTable {
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 7;
    private static final Path QUEUE = Processes.WORK.resolve("queue");

    /** The milliseconds of each step, and the size of the queue. */
    private record Round(double record, double append, double sync, double replay, double tail, long queueBytes) {}

    private PeerTable() {}

    static void print() throws IOException {
        Report.printByGame(
                List.of(
                        "Writing and syncing, against Chronicle Queue",
                        "The same, against the queue left unsynced",
                        "Reading and applying, against the queue",
                        "File size, against the queue's bytes in use"),
                measure("baby"),
                measure("adult"));
    }

    private static List<String> measure(String game) throws IOException {
        Scenario scenario = Boards.large(game);
        List<Round> all = new ArrayList<>();
        while (all.size() < WARM_UP_ROUNDS + ROUNDS) {
            all.add(round(scenario));
        }
        checkWhatWasWritten(scenario);
        IOTools.deleteDirWithFiles(QUEUE.toFile());
        List<Round> warm = all.subList(WARM_UP_ROUNDS, all.size());
        long size = Files.size(FileBenchmark.replayOf(game));
        return List.of(
                against(warm, Round::record, round -> round.append() + round.sync()),
                against(warm, Round::record, Round::append),
                against(warm, Round::replay, Round::tail),
                "%.1f MB, **%.0f×** smaller"
                        .formatted(size / 1e6, (double) warm.get(0).queueBytes() / size));
    }

    private static Round round(Scenario scenario) throws IOException {
        Path file = FileBenchmark.replayOf(scenario.game());
        Files.deleteIfExists(file);
        IOTools.deleteDirWithFiles(QUEUE.toFile());
        Stopwatch watch = new Stopwatch();
        Recorder.record(CATALOG.simulate(scenario), file);
        double record = watch.lap();
        long queueBytes = ChronicleBaseline.write(CATALOG.simulate(scenario), QUEUE);
        double append = watch.lap();
        ChronicleBaseline.sync(QUEUE);
        double sync = watch.lap();
        WorldView replayed = FileBenchmark.read(scenario.game());
        double replay = watch.lap();
        World tailed = new World(scenario.board());
        ChronicleBaseline.read(QUEUE, tailed, tailed);
        double tail = watch.lap();
        Processes.requireSame(replayed, tailed);
        return new Round(record, append, sync, replay, tail, queueBytes);
    }

    /** Both files must give back every event of the run, in its order. */
    private static void checkWhatWasWritten(Scenario scenario) throws IOException {
        long played = EventDigest.of(CATALOG.simulate(scenario));
        try (Replay replay = Replay.open(FileBenchmark.replayOf(scenario.game()))) {
            Processes.requireSame(played, EventDigest.of(replay.cursor()));
        }
        World world = new World(scenario.board());
        EventDigest tailed = new EventDigest();
        ChronicleBaseline.read(QUEUE, world, tailed.andThen(world));
        Processes.requireSame(played, tailed.value());
    }

    private static String against(List<Round> rounds, ToDoubleFunction<Round> ours, ToDoubleFunction<Round> peer) {
        double millis = Report.median(rounds.stream().mapToDouble(ours).toArray());
        return "%.0f ms, **%.1f×**"
                .formatted(
                        millis, Report.median(rounds.stream().mapToDouble(peer).toArray()) / millis);
    }

    private static final class Stopwatch {
        private long last = System.nanoTime();

        /** The milliseconds since the lap before. */
        double lap() {
            long start = last;
            last = System.nanoTime();
            return (last - start) / 1e6;
        }
    }
}
