package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Processes.WORK;
import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The heap that each command needs with every limit of the engine reached at once. */
final class HeapTable {
    private static final int TURNS = 20;

    private HeapTable() {}

    static void print() throws IOException, InterruptedException {
        System.out.printf("| %d turns of | Events | `record` | `verify` | `inspect` |%n|---|--:|--:|--:|--:|%n", TURNS);
        row("Adult, 2048×2048, M = k = 1,000,000", Boards.adult(Board.MAX_SIZE, Board.MAX_SHARKS, 1_000_000));
        row(
                "Fishing King, 2048×2048, 1,000,000 sharks",
                Boards.fishing(Board.MAX_SIZE, Board.MAX_SHARKS, Boards.TOP_SPEED));
        System.out.println();
    }

    private static void row(String name, Scenario scenario) throws IOException, InterruptedException {
        Path board = Boards.write("heap", List.of(scenario));
        Path file = WORK.resolve("heap.replay");
        int record = Heaps.smallest(command("./shark", "record", board, "-o", file, "--force", "--max-turns", TURNS));
        int verify = Heaps.smallest(command("./shark", "verify", file));
        int inspect = Heaps.smallest(command("./shark", "inspect", file));
        try (Replay replay = Replay.open(file)) {
            Processes.requireSame(replay.lastTurn(), TURNS);
            System.out.printf(
                    "| %s | %,d | %d MB | %d MB | %d MB |%n", name, Report.events(replay), record, verify, inspect);
        }
    }
}
