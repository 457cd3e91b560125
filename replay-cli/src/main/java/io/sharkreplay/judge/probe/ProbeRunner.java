package io.sharkreplay.judge.probe;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.RunDirectory;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs one program under its probe, with a process for each input. */
public final class ProbeRunner {
    /** For starting up, and for a probe that cannot stop its program. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Program program;
    private final Probe probe;

    public ProbeRunner(Program program) throws IOException, CannotWatchException {
        this(program, Probe.of(program));
    }

    ProbeRunner(Program program, Probe probe) {
        this.program = program;
        this.probe = probe;
    }

    /** A log for each input, in their order. They run on all cores. */
    public List<ProbeLog> run(ProbeRequest request, List<String> inputs) throws IOException {
        Launch launch = probe.launch(request);
        try {
            return inputs.parallelStream()
                    .map(input -> run(launch, request, input))
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private ProbeLog run(Launch launch, ProbeRequest request, String input) {
        try {
            Workspace workspace = program.workspace();
            Path folder = workspace.newFolder();
            Path log = workspace.write(folder.resolve("log"), new byte[0]);
            Map<String, String> environment = new HashMap<>(launch.environment());
            environment.put(
                    "SHARK_LOG",
                    RunDirectory.pathFromWork(folder).resolve("log").toString());
            Map<String, String> files = new HashMap<>(launch.files());
            files.put(ProbeRequest.FILE, request.text());
            try (Runner runner = program.runnerOf(new Launch(launch.command(), List.of(), environment, files))) {
                ProgramRun run = runner.run(input, request.time().plus(GRACE));
                return workspace.whileOpen(() -> LogReader.read(run, log));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
