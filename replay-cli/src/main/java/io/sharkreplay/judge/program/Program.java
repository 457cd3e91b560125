package io.sharkreplay.judge.program;

import static java.util.stream.Collectors.joining;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.internal.text.TextFiles;
import io.sharkreplay.judge.run.HostRunner;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.ProcessRunner;
import io.sharkreplay.judge.run.RunDirectory;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A solution that has been built, and can be run for as long as its workspace is open. The user's file is only read. */
public final class Program {
    private final Workspace workspace;
    private final Launch launch;
    private final SourceText source;
    private final Optional<Build> build;
    private final Optional<FutureTask<Launch>> debugBuild;

    private Program(
            Workspace workspace,
            Launch launch,
            SourceText source,
            Optional<Build> build,
            Optional<FutureTask<Launch>> debugBuild) {
        this.workspace = workspace;
        this.launch = launch;
        this.source = source;
        this.build = build;
        this.debugBuild = debugBuild;
    }

    /**
     * Compiles a solution, once.
     *
     * @throws CannotRunException if its language is unknown, or a tool that it needs is missing
     */
    public static Program build(Solution solution, Workspace workspace) throws IOException, CompileException {
        return build(solution, workspace, false);
    }

    /** If it expects to be watched, the build for a debugger is made beside the usual one, and not only once it is needed. */
    public static Program build(Solution solution, Workspace workspace, boolean expectsWatching)
            throws IOException, CompileException {
        if (solution.command().isPresent()) {
            List<String> words =
                    UserCommand.words(solution.command().get(), solution.file().orElse(null));
            return new Program(workspace, Launch.of(words), peek(solution), Optional.empty(), Optional.empty());
        }
        Path file = solution.file().orElseThrow();
        Toolchain toolchain = Toolchain.of(file)
                .orElseThrow(() -> new CannotRunException("judge.unknownLanguage", file, Toolchain.usualExtensions()));
        SourceText source = SourceText.read(file);
        try {
            return build(
                    new Build(file, toolchain, source.text(), Map.of(), workspace, false), source, expectsWatching);
        } catch (CompileException alone) {
            Map<Path, String> helpers = new TreeMap<>();
            if (toolchain == Toolchain.JAVA) {
                for (Path helper : new JavaFolder(file.resolveSibling(".")).helpersOf(file)) {
                    SourceText text = SourceText.read(helper);
                    helpers.put(helper, text.text());
                    source = source.withFilesOf(text);
                }
            }
            if (helpers.isEmpty()) {
                throw alone;
            }
            if (solution.sharesFolder()) {
                throw new CannotRunException(
                        "judge.whoseHelper",
                        file,
                        helpers.keySet().stream()
                                .map(helper -> String.valueOf(helper.getFileName()))
                                .collect(joining(", ")));
            }
            return build(new Build(file, toolchain, source.text(), helpers, workspace, false), source, expectsWatching);
        }
    }

    private static Program build(Build build, SourceText source, boolean expectsWatching)
            throws IOException, CompileException {
        Optional<FutureTask<Launch>> debugBuild = NativeCode.forDebugger(build);
        if (expectsWatching && debugBuild.isPresent()) {
            Thread thread = new Thread(debugBuild.get(), "debug-build");
            thread.setDaemon(true);
            thread.start();
        }
        return new Program(build.workspace(), build.toolchain().build(build), source, Optional.of(build), debugBuild);
    }

    /** A command's file is looked at only for the names of input files. It is run unchanged, so only relative ones count. */
    private static SourceText peek(Solution solution) throws IOException {
        try {
            SourceText source = solution.file().isPresent()
                    ? SourceText.read(solution.file().get())
                    : SourceText.of("");
            return new SourceText("", source.inputFiles(), List.copyOf(source.inputFiles()));
        } catch (CannotRunException largeBinary) {
            return SourceText.of("");
        }
    }

    /** The files that the program seems to read its input from. It finds each case there too. */
    public List<String> inputFiles() {
        return source.namedFiles();
    }

    /** The files beside it without which it does not compile. */
    public Set<Path> helpers() {
        return build.map(made -> made.helpers().keySet()).orElse(Set.of());
    }

    /** Whether {@link #fastRunner} is anything but a {@link #freshRunner}. */
    public boolean hasHost() {
        return !launch.host().isEmpty();
    }

    /** Starts a process for each case. Only its results are reported. */
    public Runner freshRunner() throws IOException {
        return runnerOf(launch);
    }

    /** Avoids a process for each case where the language allows. A program may behave otherwise under it. */
    public Runner fastRunner() throws IOException {
        return hasHost() ? new HostRunner(newDirectory(launch)) : freshRunner();
    }

    /** Starts a process for each case in another way than the usual one, with the case in the usual files. */
    public Runner runnerOf(Launch other) throws IOException {
        return new ProcessRunner(newDirectory(other));
    }

    /** As {@link #freshRunner}, but gives the case on standard input alone, as a judge does. */
    public Runner runnerWithoutFiles() throws IOException {
        return new ProcessRunner(new RunDirectory(workspace, launch, Set.of(), this::rename));
    }

    /** Runs one case, and gives the files that the program wrote in its working folder, by name. */
    public Map<String, String> filesWrittenOn(String input, Duration limit) throws IOException {
        RunDirectory directory = newDirectory(launch);
        new ProcessRunner(directory).run(input, limit);
        return directory.writtenFiles(input);
    }

    /** Its language; empty if it is run by a command of the user's. */
    public Optional<Toolchain> toolchain() {
        return build.map(Build::toolchain);
    }

    /** The lines of its file, as the user wrote them. It must have a {@link #toolchain}. */
    public List<String> sourceLines() throws IOException {
        return TextFiles.decode(Files.readAllBytes(build.orElseThrow().file()))
                .lines()
                .toList();
    }

    public Launch launch() {
        return launch;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** For C and C++: a second build, with what a debugger needs and without optimisation. Empty if that failed. */
    public Optional<Launch> forDebugger() throws InterruptedIOException {
        try {
            // This does nothing to a build that has begun.
            debugBuild.orElseThrow().run();
            return Optional.of(debugBuild.orElseThrow().get());
        } catch (ExecutionException failed) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(Messages.get("judge.stopped"));
        }
    }

    private RunDirectory newDirectory(Launch how) throws IOException {
        return new RunDirectory(workspace, how, source.providedFiles(), this::rename);
    }

    private String rename(String message) {
        return build.map(made -> made.rename(message)).orElse(message);
    }
}
