package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Whole processes through the launcher, start-up and reading included. */
final class ProcessTable {
    private static final ProcessBuilder SMALL_SOLVE = command("./shark", "solve", Boards.SMALL);

    private ProcessTable() {}

    static void print() throws IOException, InterruptedException {
        Report.printByGame(
                List.of(
                        "Textbook C++, answer only",
                        "`solve`",
                        "`record`",
                        "Events",
                        "File bytes per event",
                        "`inspect` of a late turn, against a small `solve`"),
                measure("baby"),
                measure("adult"));
        double[] start = Processes.medians(15, SMALL_SOLVE, Processes.emptyJvm());
        System.out.printf(
                "`solve` of a small board takes %.0f ms, %.1f times an empty JVM.%n%n",
                start[0] * 1000, start[0] / start[1]);
    }

    private static List<String> measure(String game) throws IOException, InterruptedException {
        Path board = Boards.write(game, List.of(Boards.large(game)));
        Path file = FileBenchmark.replayOf(game);
        double[] times = Processes.textbookSolveAndRecord(game, Boards.LARGE, board, file);
        try (Replay replay = Replay.open(file)) {
            long events = Report.events(replay);
            double[] look = Processes.medians(
                    9,
                    command("./shark", "inspect", file, "--turn", replay.lastTurn() - 1, "--window", "0,0,20,20"),
                    SMALL_SOLVE);
            return List.of(
                    "%.2f s".formatted(times[0]),
                    Report.againstCpp(times[1], times[0]),
                    Report.againstCpp(times[2], times[0]),
                    "%,d".formatted(events),
                    "**%.2f**".formatted((double) Files.size(file) / events),
                    "%.2f s, **%.1f×**".formatted(look[0], look[0] / look[1]));
        }
    }
}
