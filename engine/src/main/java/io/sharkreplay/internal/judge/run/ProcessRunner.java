package io.sharkreplay.internal.judge.run;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A new process for each case, as on a judge. It needs nothing of the system but {@link ProcessBuilder}. */
final class ProcessRunner implements Runner {
    private final Desk desk;

    ProcessRunner(Desk desk) {
        this.desk = desk;
    }

    @Override
    public Run run(String input, Duration limit) throws IOException {
        desk.prepare(input);
        long start = System.nanoTime();
        Process process = desk.startCommand();
        Run.End end;
        try {
            end = desk.watch(millis -> process.waitFor(millis, TimeUnit.MILLISECONDS), limit);
        } finally {
            desk.end(process);
        }
        return desk.collect(end, end == Run.End.EXITED ? process.exitValue() : 0, start);
    }
}
