package io.sharkreplay.judge.probe;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A test program under a probe. A comment names each line that a test refers to. */
public record Subject(ProbeRunner probe, List<String> source) {
    static final Duration AMPLE = Duration.ofMinutes(1);
    public static final int SIDE = 7;

    /** A name that ends in " on a Mac" stands for clang, libc++ and lldb. */
    public static Subject of(String name, Workspace workspace) throws Exception {
        Path file = Path.of(Subject.class.getResource(name.split(" ", -1)[0]).toURI());
        Tools.requireToWatch(file.toString());
        Program program = Program.build(Solution.of(file), workspace, !name.endsWith(" on a Mac"));
        return new Subject(
                name.endsWith(" on a Mac") ? asOnAMac(program, file) : new ProbeRunner(program),
                Files.readAllLines(file));
    }

    private static ProbeRunner asOnAMac(Program program, Path file) throws IOException {
        Path lldb = Tools.require("lldb");
        boolean isC = file.toString().endsWith(".c");
        Path binary = program.workspace().newFolder().resolve(Executables.WINDOWS ? "main.exe" : "main");
        List<String> compile = List.of(
                Tools.require(isC ? "clang" : "clang++").toString(),
                "-g",
                isC ? "-std=gnu11" : "-stdlib=libc++",
                file.toString(),
                "-o",
                binary.toString());
        try (Runner runner = program.runnerOf(Launch.of(compile))) {
            ProgramRun run = runner.run("", AMPLE);
            if (!run.succeeded()) {
                throw new IOException(run.err());
            }
        }
        return new ProbeRunner(program, Debugger.LLDB.probe(lldb, Launch.of(List.of(binary.toString()))));
    }

    public int line(String comment) {
        return 1
                + IntStream.range(0, source.size())
                        .filter(i -> source.get(i).endsWith(" " + comment))
                        .findFirst()
                        .orElseThrow();
    }

    /** The first site to be hit on each of these lines. */
    public List<ProbeLog.Site> sites(String... comments) throws IOException {
        ProbeLog all = run(Set.of(), AMPLE, "0");
        return List.of(comments).stream()
                .map(comment -> all.inOrder().stream()
                        .map(ProbeLog.Hit::site)
                        .filter(site -> site.line() == line(comment))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    ProbeLog run(Set<Integer> sites, Duration time, String input) throws IOException {
        return probe.run(new ProbeRequest(sites, Set.of(), 10, SIDE, time), List.of(input))
                .get(0);
    }
}
