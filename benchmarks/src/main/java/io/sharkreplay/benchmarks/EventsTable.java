package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Processes.WORK;
import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.replay.Recorder;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What printing the events of a large run costs, against reading them and printing none. */
final class EventsTable {
    private static final List<String> FORMS = List.of("--json", "--protobuf", "--csv");

    private EventsTable() {}

    static void print() throws IOException, InterruptedException {
        Path file = WORK.resolve("events.replay");
        Files.deleteIfExists(file);
        Recorder.record(Boards.CATALOG.simulate(Boards.large("adult")), file);
        // Adult sharks eat nothing.
        double[] times = Processes.medians(
                3,
                Stream.concat(Stream.of("--type=Ate"), FORMS.stream())
                        .map(option ->
                                command("./shark", "events", file, option).redirectOutput(Redirect.DISCARD))
                        .toArray(ProcessBuilder[]::new));
        System.out.printf("| `events` | Time | Ratio |%n|---|--:|--:|%n| none printed | %.1f s | |%n", times[0]);
        for (int form = 0; form < FORMS.size(); form++) {
            System.out.printf(
                    "| `%s` | %.1f s | **%.1f×** |%n", FORMS.get(form), times[form + 1], times[form + 1] / times[0]);
        }
        System.out.println();
    }
}
