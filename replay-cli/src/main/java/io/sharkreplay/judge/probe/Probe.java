package io.sharkreplay.judge.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes a program of one language log where it is, and what its variables hold.
 *
 * <p>A site is a place between two statements, with a number that is the same in every run. The program finds a {@link
 * ProbeRequest} in its working folder, and writes a line of JSON for each hit of a site to the file that {@code
 * SHARK_LOG} names: {@code site}, {@code line}, {@code scope} (its function) and, if they were asked for, {@code
 * variables}. Those are the globals and that function's locals, as trees that {@link Value} describes. On a crash, or
 * when its time is up, it writes {@code stoppedAt} with the line.
 */
interface Probe {
    /** How to start the program for this request. */
    Launch launch(ProbeRequest request) throws IOException;

    /** The probe of a program's language. */
    static Probe of(Program program) throws IOException, CannotWatchException {
        Launch plain = program.launch();
        String tool = plain.command().get(0);
        return switch (program.toolchain().orElseThrow(() -> new CannotWatchException("watch.ownCommand"))) {
            case PYTHON -> withScript(plain, "shark_probe.py", List.of(tool, "shark_probe.py"));
            case JAVASCRIPT ->
                withScript(plain, "shark_probe.cjs", List.of(tool, "--require", "./shark_probe.cjs", "main.js"));
            case C, CPP -> underGdb(program);
            case JAVA -> new JavaProbe(program);
        };
    }

    private static Probe underGdb(Program program) throws IOException, CannotWatchException {
        Path gdb = Executables.find("gdb").orElseThrow(() -> new CannotWatchException("watch.noGdb"));
        Launch debug = program.forDebugger().orElseThrow(() -> new CannotWatchException("watch.noDebugBuild"));
        List<String> command =
                new ArrayList<>(List.of(gdb.toString(), "-nh", "-batch-silent", "-x", "shark_gdb.py", "--args"));
        command.addAll(debug.command());
        return withScript(debug, "shark_gdb.py", command);
    }

    private static Probe withScript(Launch plain, String script, List<String> command) throws IOException {
        Map<String, String> files = new HashMap<>(plain.files());
        try (InputStream in = Objects.requireNonNull(Probe.class.getResourceAsStream(script), script)) {
            files.put(script, new String(in.readAllBytes(), UTF_8));
        }
        return request -> new Launch(command, List.of(), plain.environment(), files);
    }
}
