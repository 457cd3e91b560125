package io.sharkreplay.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.ProcessRunner;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.RunDirectory;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One solution on its way to being runnable, and the steps that all languages share. */
record Build(Path file, Toolchain toolchain, String code, Workspace workspace, boolean forDebugger) {
    private static final Duration TOOL_LIMIT = Duration.ofSeconds(60);

    /** The message with the user's file name in place of the scratch copy's. */
    String rename(String message) {
        return message.replace(toolchain.scratchName(), String.valueOf(file.getFileName()));
    }

    /** The first of these programs that is installed. */
    Path require(String... names) throws CannotRunException {
        return Arrays.stream(names)
                .flatMap(name -> Executables.find(name).stream())
                .findFirst()
                .orElseThrow(() -> missing(names));
    }

    CannotRunException missing(String... names) {
        return new CannotRunException("judge.missingTool", file, String.join(", ", names));
    }

    /** Runs a tool in a folder that holds these files. */
    ProgramRun run(List<String> command, Map<String, String> files) throws IOException {
        Map<String, String> environment = Map.of("LANGUAGE", "en", "PYTHONIOENCODING", "utf-8");
        Launch launch = new Launch(command, List.of(), environment, files);
        return new ProcessRunner(new RunDirectory(workspace, launch, Set.of(), this::rename)).run("", TOOL_LIMIT);
    }

    /** Runs a tool whose failure is the program's fault. */
    void compile(List<String> command, Map<String, String> files) throws IOException, CompileException {
        ProgramRun run = run(command, files);
        if (run.end() == ProgramRun.End.TIMED_OUT) {
            throw new CannotRunException("judge.slowCompiler", file, TOOL_LIMIT.toSeconds());
        }
        if (!run.succeeded()) {
            throw new CompileException(run.err() + run.out());
        }
    }

    /** The source of a host, which lies beside this class. */
    static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Build.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
