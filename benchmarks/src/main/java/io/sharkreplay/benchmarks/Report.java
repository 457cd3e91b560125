package io.sharkreplay.benchmarks;

import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Prints the tables of docs/performance.md. */
public final class Report {
    private static final List<String> PARTS = List.of(
            "process", "limit", "fishing", "layers", "fork", "warm", "peer", "scale", "heap", "check", "watch",
            "compare", "events");

    private Report() {}

    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.ROOT);
        Files.createDirectories(Processes.WORK);
        System.out.printf(
                "Java %s on %s, %d cores%n%n",
                Runtime.version(),
                System.getProperty("os.name"),
                Runtime.getRuntime().availableProcessors());
        for (String part : args.length == 0 ? PARTS : List.of(args)) {
            switch (part) {
                case "process" -> ProcessTable.print();
                case "limit" -> LimitTable.print();
                case "fishing" -> FishingTable.print();
                case "layers" -> LayersTable.print();
                case "fork" -> ForkTable.print();
                case "warm" -> WarmTable.print();
                case "peer" -> PeerTable.print();
                case "scale" -> ScaleTable.print();
                case "heap" -> HeapTable.print();
                case "check" -> CheckTable.print();
                case "watch" -> WatchTable.print();
                case "compare" -> CompareTable.print();
                case "events" -> EventsTable.print();
                default -> throw new IllegalArgumentException("the parts are " + PARTS + ", not " + part);
            }
        }
    }

    static void printByGame(List<String> names, List<String> baby, List<String> adult) {
        printColumns(names, "Baby", baby, "Adult", adult);
    }

    static void printColumns(
            List<String> names, String leftTitle, List<String> left, String rightTitle, List<String> right) {
        System.out.printf("| | %s | %s |%n|---|--:|--:|%n", leftTitle, rightTitle);
        for (int row = 0; row < names.size(); row++) {
            System.out.printf("| %s | %s | %s |%n", names.get(row), left.get(row), right.get(row));
        }
        System.out.println();
    }

    static String againstCpp(double seconds, double cppSeconds) {
        return "%.2f s, **%.2f** of C++".formatted(seconds, seconds / cppSeconds);
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static long events(Replay replay) throws IOException {
        return replay.eventCounts().values().stream().mapToLong(Long::longValue).sum();
    }
}
