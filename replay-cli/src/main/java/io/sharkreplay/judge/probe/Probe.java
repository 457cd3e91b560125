package io.sharkreplay.judge.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes a program of one language log where it is, and what its variables hold.
 *
 * <p>The program finds a {@link ProbeRequest} in its working folder, and writes lines of JSON to the file that {@code
 * SHARK_LOG} names:
 *
 * <ul>
 *   <li>for each hit of a site: {@code site}, {@code line}, {@code scope} and {@code variables};
 *   <li>as the run ends: {@code end} ({@code exited}, {@code crashed} or {@code stopped}) and {@code line};
 *   <li>then for each requested site that was hit: {@code atEnd}, which is its number, and {@code variables}.
 * </ul>
 *
 * <p>A request with a span gets no hits. Within the span it gets a record before each line and after each return:
 * {@code line}, {@code depth}, {@code scope}, and the {@code variables} of all stack frames, named {@code DEPTH:NAME}.
 * The record at the span's end has {@code last} set to 1. The process ends there, or after one step too many.
 *
 * <p>A variable is a tree of integers, short texts, nulls, arrays and objects. A map is {@code {"@": [[key, value],
 * ...]}}, since its keys may be anything. A program's booleans are 0 and 1, which leaves JSON's own as marks: {@code
 * true} is a value that was not read, {@code false} ends an array that was cut off, and a variable that is {@code
 * false} is as it was when that name was last logged.
 */
interface Probe {
    /** The JavaScript parser, from its WebJar. */
    String ACORN = "/META-INF/resources/webjars/acorn/8.15.0/dist/acorn.js";

    /** How to start the program for this request. */
    Launch launch(ProbeRequest request, boolean records) throws IOException;

    /** The probe of a program's language. */
    static Probe of(Program program) throws IOException, CannotWatchException {
        Launch plain = program.launch();
        String tool = plain.command().get(0);
        return switch (program.toolchain().orElseThrow(() -> new CannotWatchException("watch.ownCommand"))) {
            case PYTHON -> withScripts(plain, List.of(tool, "shark_probe.py"), "shark_probe.py", "shark_log.py");
            case JAVASCRIPT ->
                withScripts(
                        plain,
                        List.of(tool, "--require", "./shark_probe.cjs", "main.js"),
                        "shark_probe.cjs",
                        "shark_sites.cjs",
                        ACORN);
            case C, CPP -> Debugger.probeOf(program);
            case JAVA -> new JavaProbe(program);
        };
    }

    /** A probe that runs one command for every request, with these resources in its working folder. */
    static Probe withScripts(Launch plain, List<String> command, String... scripts) throws IOException {
        Map<String, String> files = new HashMap<>(plain.files());
        for (String script : scripts) {
            try (InputStream in = Objects.requireNonNull(Probe.class.getResourceAsStream(script), script)) {
                files.put(script.equals(ACORN) ? "shark_acorn.cjs" : script, new String(in.readAllBytes(), UTF_8));
            }
        }
        return (request, records) -> new Launch(command, List.of(), plain.environment(), files);
    }
}
