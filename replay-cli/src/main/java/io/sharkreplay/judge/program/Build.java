package io.sharkreplay.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.ProcessRunner;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.RunDirectory;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One solution on its way to being runnable, and the steps that all languages share.
 *
 * @param helpers the code of the files beside it that it needs
 */
record Build(
        Path file,
        Toolchain toolchain,
        String code,
        Map<Path, String> helpers,
        Workspace workspace,
        boolean forDebugger) {
    private static final Duration TOOL_LIMIT = Duration.ofSeconds(60);

    private static final Pattern PYTHON_PLACE = Pattern.compile("File \"([^\"\\n]+)\", line (\\d+)");

    interface ToolUse<T> {
        /** Throws an {@link IOException} if the tool does not work. */
        T with(String tool) throws IOException, CompileException;
    }

    /** The message with the user's paths in place of the scratch copies' names, and places as {@code path:line}. */
    String rename(String message) {
        Map<String, Path> paths = new LinkedHashMap<>();
        helpers.keySet().forEach(helper -> paths.put("./" + helper.getFileName(), helper));
        paths.put(toolchain.scratchName(), file);
        return Pattern.compile(paths.keySet().stream().map(Pattern::quote).collect(joining("|")))
                .matcher(PYTHON_PLACE.matcher(message).replaceAll("$1:$2"))
                .replaceAll(name -> Matcher.quoteReplacement(String.valueOf(paths.get(name.group()))));
    }

    /** Uses the first tool by one of these names that works. A name may be a stub, or a broken installation. */
    <T> T withTool(List<String> names, ToolUse<T> use) throws IOException, CompileException {
        CannotRunException firstFault = null;
        for (String name : names) {
            for (Path tool : Executables.findAll(name)) {
                try {
                    return use.with(tool.toString());
                } catch (InterruptedIOException | CannotRunException notTheToolsFault) {
                    throw notTheToolsFault;
                } catch (IOException broken) {
                    if (firstFault == null) {
                        firstFault = new CannotRunException(
                                "judge.brokenTool", file, tool, String.valueOf(broken.getMessage()));
                    }
                }
            }
        }
        throw firstFault != null
                ? firstFault
                : new CannotRunException("judge.missingTool", file, String.join(", ", names));
    }

    /** The lines with which a tool answers a question. One that gives another number of them does not work. */
    List<String> ask(List<String> command, int lines) throws IOException {
        ProgramRun run = run(command, Map.of());
        List<String> reply = run.out().lines().toList();
        if (!run.succeeded() || reply.size() != lines) {
            throw new IOException(run.errorExcerpt());
        }
        return reply;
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
