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
import java.util.Optional;
import java.util.Set;

/** Runs one program under its probe, with a process for each input. */
public final class ProbeRunner {
    /** For starting up, and for a probe that cannot stop its program. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    /** CPU time, from the program's start. */
    private static final Duration RECORDING_TIME = Duration.ofMillis(1500);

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
        Launch launch = probe.launch(request, false);
        try {
            return inputs.parallelStream()
                    .map(input -> run(launch, request, Optional.empty(), input).log())
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Runs the program line by line through a span of its run on this input. */
    public Recording record(Recording.Span span, String input) throws IOException, CannotWatchException {
        Set<Integer> sites =
                Set.copyOf(List.of(span.from().site().number(), span.to().site().number()));
        ProbeRequest request = new ProbeRequest(sites, Set.of(), 0, span.side(), RECORDING_TIME);
        try {
            ProbeLogReader log = run(probe.launch(request, true), request, Optional.of(span), input);
            String reason = log.log().end() == ProbeLog.End.STOPPED ? "probe.tooLate" : "probe.notReached";
            return log.recording(program.sourceLines(), span.to().site().scope())
                    .orElseThrow(() -> new CannotWatchException(reason));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private ProbeLogReader run(Launch launch, ProbeRequest request, Optional<Recording.Span> span, String input) {
        try {
            Workspace workspace = program.workspace();
            Path folder = workspace.newFolder();
            Path log = workspace.write(folder.resolve("log"), new byte[0]);
            Map<String, String> environment = new HashMap<>(launch.environment());
            environment.put(
                    "SHARK_LOG",
                    RunDirectory.pathFromWork(folder).resolve("log").toString());
            Map<String, String> files = new HashMap<>(launch.files());
            files.put(ProbeRequest.FILE, request.text(span));
            try (Runner runner = program.runnerOf(new Launch(launch.command(), List.of(), environment, files))) {
                ProgramRun run = runner.run(input, request.time().plus(GRACE));
                return workspace.whileOpen(() -> ProbeLogReader.read(run, log));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
