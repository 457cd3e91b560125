package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Processes.WORK;
import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How time and memory grow with the board and with the run, and what the awkward shapes cost. */
final class ScaleTable {
    private static final int ENDLESS = Simulation.MAX_TURNS;

    private ScaleTable() {}

    static void print() throws IOException, InterruptedException {
        System.out.println("| Run | Events | Time of `record` | Bytes per event | Heap |\n|---|--:|--:|--:|--:|");
        double baby = row("Baby, 648×648, 90% fish", Boards.denseBaby(648), ENDLESS, 0);
        row("… ten times the cells", Boards.denseBaby(2048), ENDLESS, baby);
        row("… and a fish in 1000 cells", Boards.sparseBaby(2048), ENDLESS, baby);
        row("… and one winding corridor", Boards.mazeBaby(2048), ENDLESS, baby);
        double crowded = row("Adult, 648×648, 40,000 sharks, k=10", Boards.adult(648, 40_000, 10), 1000, 0);
        row("… ten times the cells and sharks", Boards.adult(2048, 400_000, 10), 1000, crowded);
        double lasting = row("Adult, 648×648, 4,000 sharks, k=1,000,000", Boards.adult(648, 4000, 1_000_000), 2000, 0);
        row("… ten times the turns", Boards.adult(648, 4000, 1_000_000), 20_000, lasting);
        double tornado = row("Tornado, 499×499", LayeredBoards.tornado(499), ENDLESS, 0);
        row("… ten times the cells", LayeredBoards.tornado(1579), ENDLESS, tornado);
        double firestorm = row("Firestorm, 64×64, 1000 storms", LayeredBoards.firestorm("firestorm", 1000), ENDLESS, 0);
        row("… ten times the storms", LayeredBoards.firestorm("firestorm", 10_000), ENDLESS, firestorm);
        System.out.println();
    }

    /** Prints the time as a multiple of {@code baseSeconds}, or of itself if that is 0, and gives it in seconds. */
    private static double row(String name, Scenario scenario, int turns, double baseSeconds)
            throws IOException, InterruptedException {
        Path board = Boards.write("scale", List.of(scenario));
        Path file = WORK.resolve("scale.replay");
        ProcessBuilder record = command(
                "./shark", "record", board, "--game", scenario.game(), "-o", file, "--force", "--max-turns", turns);
        ProcessBuilder verify = command("./shark", "verify", file);
        double seconds = Processes.seconds(record);
        int heap = Heaps.smallest(record, verify, command("./shark", "diff", file, file));
        try (Replay replay = Replay.open(file)) {
            long events = Report.events(replay);
            System.out.printf(
                    "| %s | %,d | %.1f× | %.2f | %d MB |%n",
                    name,
                    events,
                    baseSeconds == 0 ? 1 : seconds / baseSeconds,
                    (double) Files.size(file) / events,
                    heap);
        }
        return seconds;
    }
}
