package io.sharkreplay.judge.run;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A new process for each case, as on a judge. It needs nothing of the system but {@link ProcessBuilder}. */
public final class ProcessRunner implements Runner {
    private final RunDirectory directory;

    public ProcessRunner(RunDirectory directory) {
        this.directory = directory;
    }

    @Override
    public ProgramRun run(String input, Duration limit) throws IOException {
        directory.prepare(input);
        Process process = directory.startCommand();
        CaseClock clock = new CaseClock(process.toHandle(), false);
        ProgramRun.End end;
        try {
            end = directory.watch(millis -> process.waitFor(millis, TimeUnit.MILLISECONDS), clock, limit);
        } finally {
            directory.end(process);
        }
        return directory.collect(end, end == ProgramRun.End.EXITED ? process.exitValue() : 0, clock);
    }
}
