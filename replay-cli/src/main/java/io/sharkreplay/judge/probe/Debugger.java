package io.sharkreplay.judge.probe;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The debuggers through which C and C++ are watched. Each runs shark_native.py behind a small adapter. */
enum Debugger {
    GDB,
    LLDB;

    private static final Duration START_LIMIT = Duration.ofSeconds(20);

    /** Prints a word that is not in its own text, which a debugger may echo. */
    private static final String PYTHON_TEST = "import sys; print('shark' * 2 * (sys.version_info >= (3, 6)))";

    static Probe probeOf(Program program) throws IOException, CannotWatchException {
        // A gdb on a Mac cannot run the Mac's own programs, unless its owner has signed it.
        List<Debugger> choices =
                System.getProperty("os.name").startsWith("Mac") ? List.of(LLDB, GDB) : List.of(GDB, LLDB);
        return probeOf(program, choices, Executables::findAll);
    }

    /** Uses the first of these debuggers that is installed and has Python. */
    static Probe probeOf(Program program, List<Debugger> choices, Function<String, List<Path>> finder)
            throws IOException, CannotWatchException {
        List<Path> withoutPython = new ArrayList<>();
        for (Debugger debugger : choices) {
            for (Path tool : finder.apply(debugger.toolName())) {
                if (debugger.hasPython(tool, program)) {
                    return debugger.probe(
                            tool,
                            program.forDebugger().orElseThrow(() -> new CannotWatchException("watch.noDebugBuild")));
                }
                withoutPython.add(tool);
            }
        }
        throw withoutPython.isEmpty()
                ? new CannotWatchException("probe.noDebugger")
                : new CannotWatchException("probe.noPython", withoutPython.get(0));
    }

    String toolName() {
        return name().toLowerCase(Locale.ROOT);
    }

    Probe probe(Path tool, Launch debugBuild) throws IOException {
        String adapter = "shark_" + toolName() + ".py";
        List<String> command =
                new ArrayList<>(command(tool, (this == GDB ? "source " : "command script import ") + adapter));
        command.addAll(
                this == GDB
                        ? List.of("-batch-silent", "--args")
                        : List.of("-O", "settings set target.preload-symbols false", "--"));
        command.addAll(debugBuild.command());
        return Probe.withScripts(debugBuild, command, adapter, "shark_native.py", "shark_memory.py", "shark_log.py");
    }

    private boolean hasPython(Path tool, Program program) throws IOException {
        try (Runner runner =
                program.runnerOf(Launch.of(command(tool, (this == GDB ? "python " : "script ") + PYTHON_TEST)))) {
            return runner.run("", START_LIMIT).out().contains("sharkshark");
        }
    }

    /** Runs one of the debugger's commands without the user's settings, and quits. */
    private List<String> command(Path tool, String line) {
        return this == GDB
                ? List.of(tool.toString(), "-nx", "-batch", "-ex", line)
                : List.of(tool.toString(), "--no-lldbinit", "--batch", "--source-quietly", "-o", line);
    }
}
