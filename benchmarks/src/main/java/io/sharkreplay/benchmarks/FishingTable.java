package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Processes.WORK;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Fishing King as whole processes, beside the textbook program. */
final class FishingTable {
    private FishingTable() {}

    static void print() throws IOException, InterruptedException {
        Report.printColumns(
                List.of(
                        "Textbook C++, answer only",
                        "`solve`",
                        "`record`",
                        "Sharks left at the end",
                        "Events",
                        "File bytes per event"),
                "100×100, 10,000 sharks, speeds to 1000",
                measure(Boards.fishing(100, 10_000, 1000)),
                "1024×1024, 10,000 sharks, speeds to 10⁹",
                measure(Boards.fishing(Boards.LARGE, 10_000, Boards.TOP_SPEED)));
    }

    private static List<String> measure(Scenario scenario) throws IOException, InterruptedException {
        Path board = Boards.write("fishing", List.of(scenario));
        Path file = WORK.resolve("fishing.replay");
        double[] times =
                Processes.textbookSolveAndRecord("fishing", scenario.board().size(), board, file);
        try (Replay replay = Replay.open(file)) {
            long events = Report.events(replay);
            return List.of(
                    "%.3f s".formatted(times[0]),
                    Report.againstCpp(times[1], times[0]),
                    Report.againstCpp(times[2], times[0]),
                    "%,d".formatted(replay.worldAt(replay.lastTurn()).sharksLeft()),
                    "%,d".formatted(events),
                    "**%.2f**".formatted((double) Files.size(file) / events));
        }
    }
}
