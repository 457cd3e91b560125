package io.sharkreplay.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.internal.text.Messages;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The folder in which one runner works. Input and output go through files: a program can then open its input in any
 * way that it likes, and never blocks on a full pipe.
 */
public final class RunDirectory {
    /** Standard input, in the working folder. The hosts know this name, and those of the two files beside that folder. */
    public static final String INPUT = "standard-input";

    private static final long POLL_MILLIS = 10;
    private static final int BYTES_KEPT_OF_A_STOPPED_RUN = 1 << 20;

    /** With these, interpreters put colour codes even into output that goes to a file. A judge sets none of them. */
    private static final Set<String> COLOUR_SWITCHES = Set.of("FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS");

    private final Workspace workspace;
    private final Launch launch;
    private final Set<String> inputNames = new LinkedHashSet<>(List.of(INPUT));
    private final UnaryOperator<String> rename;
    private final Path work;
    private final Path out;
    private final Path err;
    private final OrphanProcesses orphans;

    /** A case that is under way. */
    interface Running {
        boolean endsWithin(long millis) throws InterruptedException;
    }

    /** The {@code rename} function puts the user's file name in place of the scratch copy's in an error message. */
    public RunDirectory(Workspace workspace, Launch launch, Set<String> otherInputNames, UnaryOperator<String> rename)
            throws IOException {
        this.workspace = workspace;
        this.launch = launch;
        this.rename = rename;
        inputNames.addAll(otherInputNames);
        Path folder = workspace.newFolder();
        work = folder.resolve("work");
        out = folder.resolve("stdout");
        err = folder.resolve("stderr");
        orphans = new OrphanProcesses(folder);
        for (Map.Entry<String, String> file : launch.files().entrySet()) {
            workspace.write(work.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
        }
    }

    /** The way from any runner's working folder to another folder of the workspace. */
    public static Path pathFromWork(Path folder) {
        return Path.of("..", "..", String.valueOf(folder.getFileName()));
    }

    /** Where such a way leads. */
    public static Path resolveFromWork(Workspace workspace, String way) {
        return workspace.root().resolve(Path.of("runner", "work", way)).normalize();
    }

    /** Puts out a case, and clears away the last one's output. */
    void prepare(String input) throws IOException {
        for (String name : inputNames) {
            workspace.write(work.resolve(name), input.getBytes(UTF_8));
        }
        workspace.write(out, new byte[0]);
        workspace.write(err, new byte[0]);
    }

    /** The files that the last case wrote in its working folder, by name, with the beginning of their text. */
    public Map<String, String> writtenFiles(String input) throws IOException {
        Map<String, String> written = new TreeMap<>();
        try (Stream<Path> files = Files.walk(work)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = work.relativize(file).toString().replace(File.separatorChar, '/');
                String text = read(file, BYTES_KEPT_OF_A_STOPPED_RUN);
                if (!launch.files().containsKey(name) && !text.equals(input)) {
                    written.put(name, text);
                }
            }
        }
        return written;
    }

    Process startCommand() throws IOException {
        return workspace.start(builder(launch.command())
                .redirectInput(work.resolve(INPUT).toFile())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(out.toFile()))
                .redirectError(ProcessBuilder.Redirect.appendTo(err.toFile())));
    }

    Process startHost() throws IOException {
        return workspace.start(builder(launch.host()).redirectError(ProcessBuilder.Redirect.DISCARD));
    }

    /** Waits until the case ends, or breaks a limit. */
    ProgramRun.End watch(Running running, CaseClock clock, Duration limit) throws InterruptedIOException {
        try {
            while (!running.endsWithin(POLL_MILLIS)) {
                if (isFlooded()) {
                    return ProgramRun.End.FLOODED;
                }
                if (clock.isPast(limit)) {
                    return ProgramRun.End.TIMED_OUT;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(Messages.get("judge.stopped"));
        }
        return isFlooded() ? ProgramRun.End.FLOODED : ProgramRun.End.EXITED;
    }

    void end(Process process) {
        workspace.end(process);
        endOrphansBut(Set.of());
    }

    void endOrphansBut(Set<Long> spared) {
        orphans.endAllBut(spared);
    }

    ProgramRun collect(ProgramRun.End end, int exitCode, CaseClock clock) throws IOException {
        Duration time = clock.wallTime();
        Duration cpuTime = clock.cpuTime();
        int most = end == ProgramRun.End.EXITED ? ProgramRun.MAX_OUTPUT_BYTES : BYTES_KEPT_OF_A_STOPPED_RUN;
        return workspace.whileOpen(() -> new ProgramRun(
                end,
                exitCode,
                read(out, most),
                rename.apply(read(err, most).replace(work + File.separator, "")),
                time,
                cpuTime));
    }

    private ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(work.toFile());
        builder.environment().keySet().removeAll(COLOUR_SWITCHES);
        builder.environment().putAll(launch.environment());
        return builder;
    }

    private boolean isFlooded() {
        return out.toFile().length() + err.toFile().length() > ProgramRun.MAX_OUTPUT_BYTES;
    }

    private static String read(Path file, int most) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(most), UTF_8);
        }
    }
}
