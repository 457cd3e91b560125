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
        System.out.println(
                "| Run | Events | `record` | `verify` | Bytes per event | Heap |\n|---|--:|--:|--:|--:|--:|");
        row("Baby, 648×648, 90% fish", Boards.denseBaby(648), ENDLESS);
        row("Baby, 2048×2048: ten times the cells", Boards.denseBaby(2048), ENDLESS);
        row("Baby, 2048×2048, a fish in 1000 cells", Boards.sparseBaby(2048), ENDLESS);
        row("Baby, 2048×2048, one winding corridor", Boards.mazeBaby(2048), ENDLESS);
        row("Adult, 648×648, 40,000 sharks, k=10", Boards.adult(648, 40_000, 10), 1000);
        row("Adult, 2048×2048, 400,000 sharks: ten times the cells", Boards.adult(2048, 400_000, 10), 1000);
        row("Adult, 648×648, 4,000 sharks, k=1,000,000", Boards.adult(648, 4000, 1_000_000), 2000);
        row("The same for 20,000 turns: ten times the turns", Boards.adult(648, 4000, 1_000_000), 20_000);
        System.out.println();
    }

    private static void row(String name, Scenario scenario, int turns) throws IOException, InterruptedException {
        Path board = Boards.write("scale", List.of(scenario));
        Path file = WORK.resolve("scale.replay");
        ProcessBuilder record = command("./shark", "record", board, "-o", file, "--force", "--max-turns", turns);
        ProcessBuilder verify = command("./shark", "verify", file);
        double[] times = Processes.medians(1, record, verify);
        int heap = Heaps.smallest(record, verify, command("./shark", "diff", file, file));
        try (Replay replay = Replay.open(file)) {
            long events = Report.events(replay);
            System.out.printf(
                    "| %s | %,d | %.2f s | %.2f s | %.2f | %d MB |%n",
                    name, events, times[0], times[1], (double) Files.size(file) / events, heap);
        }
    }
}
