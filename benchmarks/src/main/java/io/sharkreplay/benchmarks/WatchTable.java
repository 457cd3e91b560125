package io.sharkreplay.benchmarks;

import io.sharkreplay.guard.MutationGuard;
import io.sharkreplay.guard.MutationGuard.Finding;
import io.sharkreplay.guard.MutationGuard.Trial;
import io.sharkreplay.guard.Style;
import io.sharkreplay.judge.program.CompileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The whole mutation guard: how many reports on wrong programs are true, and how long they take. The environment
 * variables {@code GUARD_STYLES} (a pattern for file names), {@code GUARD_MUTANTS} and {@code GUARD_SEED} choose them.
 */
final class WatchTable {
    private WatchTable() {}

    static void print() throws IOException, InterruptedException, CompileException {
        MutationGuard guard =
                new MutationGuard(Boards.CATALOG, WatchTable::shark, Long.parseLong(setting("GUARD_SEED", "1")));
        List<Trial> trials = new ArrayList<>();
        for (Style style : Style.allIn(Path.of("samples/styles"))) {
            if (style.toString().matches(setting("GUARD_STYLES", ".*"))) {
                for (Trial trial : guard.run(style, Integer.parseInt(setting("GUARD_MUTANTS", "3")))) {
                    System.err.printf(
                            "%s in %.1f s: %s | %s%n",
                            trial.finding(), trial.seconds(), trial.mutant(), trial.details());
                    trials.add(trial);
                }
            }
        }
        System.out.println("| Mutants | True | None | False | Median, s | Slowest, s |\n|---|--:|--:|--:|--:|--:|");
        printBy(Style::game, trials);
        printBy(Style::language, trials);
        printBy(style -> "all", trials);
        System.out.println();
        if (count(Finding.FALSE, trials) > 0) {
            throw new IllegalStateException("a report was false");
        }
    }

    private static void printBy(Function<Style, String> key, List<Trial> trials) {
        trials.stream()
                .collect(Collectors.groupingBy(
                        trial -> key.apply(trial.mutant().style()), TreeMap::new, Collectors.toList()))
                .forEach((name, group) -> System.out.printf(
                        Locale.ROOT,
                        "| %s | %d | %d | %d | %.1f | %.1f |%n",
                        name,
                        count(Finding.TRUE, group),
                        count(Finding.NONE, group),
                        count(Finding.FALSE, group),
                        Report.median(group.stream().mapToDouble(Trial::seconds).toArray()),
                        group.stream().mapToDouble(Trial::seconds).max().orElseThrow()));
    }

    private static long count(Finding finding, List<Trial> trials) {
        return trials.stream().filter(trial -> trial.finding() == finding).count();
    }

    private static String shark(List<String> arguments) throws IOException, InterruptedException {
        Path report = Processes.WORK.resolve("report.json");
        Processes.command(
                        Stream.concat(Stream.of("./shark"), arguments.stream()).toArray())
                .redirectOutput(report.toFile())
                .start()
                .waitFor();
        return Files.readString(report);
    }

    private static String setting(String name, String usual) {
        return System.getenv().getOrDefault(name, usual);
    }
}
