package io.sharkreplay.benchmarks;

import io.sharkreplay.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** How long a wrong program waits for its whole report, and whether that has a turn from the program's own variables. */
final class WatchTable {
    private static final Path STYLES = Path.of("samples/styles");

    private record Result(double seconds, boolean isRead) {}

    private WatchTable() {}

    static void print() throws IOException, InterruptedException {
        Map<String, List<Result>> byLanguage = new TreeMap<>();
        List<String> mistakes = Files.readAllLines(STYLES.resolve("mistakes.csv"));
        for (String line : mistakes.subList(1, mistakes.size())) {
            String[] edit = line.split("\\|", -1);
            Path folder = Files.createTempDirectory(Processes.WORK, "watch");
            Path wrong = Files.writeString(
                    folder.resolve(edit[0]),
                    Files.readString(STYLES.resolve(edit[0])).replace(edit[1], edit[2]));
            byLanguage
                    .computeIfAbsent(edit[0].substring(edit[0].indexOf('.')), first -> new ArrayList<>())
                    .add(check(wrong, folder));
        }
        System.out.println("| Language | Read | Fastest, s | Median, s | Slowest, s |\n|---|--:|--:|--:|--:|");
        byLanguage.forEach((language, results) -> {
            double[] seconds =
                    results.stream().mapToDouble(Result::seconds).sorted().toArray();
            int last = seconds.length - 1;
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %d of %d | %.1f | %.1f | %.1f |%n",
                    language,
                    results.stream().filter(Result::isRead).count(),
                    results.size(),
                    seconds[0],
                    (seconds[last / 2] + seconds[(last + 1) / 2]) / 2,
                    seconds[last]);
        });
        System.out.println();
    }

    private static Result check(Path program, Path folder) throws IOException, InterruptedException {
        String name = String.valueOf(program.getFileName()).toLowerCase(Locale.ROOT);
        String game = Boards.CATALOG.games().stream()
                .map(Game::id)
                .filter(name::startsWith)
                .findFirst()
                .orElseThrow();
        Path report = folder.resolve("report.json");
        long start = System.nanoTime();
        if (Processes.succeeds(
                Processes.command("./shark", "check", game, program, "--seed", 1, "--out", folder, "--json")
                        .redirectOutput(report.toFile()))) {
            throw new IllegalStateException(program + " is wrong, and passed");
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        String json = Files.readString(report);
        return new Result(seconds, json.contains("\"from\":\"variables\"") && json.contains(".trace-"));
    }
}
