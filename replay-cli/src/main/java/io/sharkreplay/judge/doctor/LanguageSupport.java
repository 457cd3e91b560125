package io.sharkreplay.judge.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.ProbeRequest;
import io.sharkreplay.judge.probe.ProbeRunner;
import io.sharkreplay.judge.program.CannotRunException;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.program.Toolchain;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How far a small correct program got, when it was built, run and watched in the way that {@code check} does.
 *
 * @param problem why it could not be run, or else why it could not be watched; empty if both worked
 */
public record LanguageSupport(Toolchain language, boolean runs, Optional<String> problem) {
    /** Each program adds up the numbers from 1 to its input, in the variable {@code total}. */
    private static final String INPUT = "4\n";

    private static final int TOTAL = 10;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final int MOST_HITS = 20;

    public boolean isWatched() {
        return problem.isEmpty();
    }

    /** Tries one language. A tool that is missing or broken is a result, and not an exception. */
    public static LanguageSupport of(Toolchain language, Workspace workspace) throws IOException {
        Path file = workspace.write(
                workspace.newFolder().resolve("sum." + language.extension()),
                source(language).getBytes(UTF_8));
        Program program;
        try {
            program = Program.build(Solution.of(file), workspace);
        } catch (CannotRunException | CompileException e) {
            String problem = String.valueOf(e.getMessage()).replace(file + ": ", "");
            return new LanguageSupport(language, false, Optional.of(problem));
        }
        try (Runner runner = program.freshRunner()) {
            ProgramRun run = runner.run(INPUT, TIME_LIMIT);
            if (!run.succeeded() || !run.out().strip().equals(String.valueOf(TOTAL))) {
                return new LanguageSupport(
                        language, false, Optional.of(Messages.get("doctor.noAnswer", run.errorExcerpt())));
            }
        }
        return new LanguageSupport(language, true, watchingProblem(program));
    }

    private static Optional<String> watchingProblem(Program program) throws IOException {
        ProbeRunner runner;
        try {
            runner = new ProbeRunner(program);
        } catch (CannotWatchException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        Set<Integer> sites = log(runner, Set.of()).hits().keySet().stream()
                .map(ProbeLog.Site::number)
                .collect(toSet());
        ProbeLog log = log(runner, sites);
        boolean sawTotal = log.inOrder().stream()
                .anyMatch(hit -> hit.variables().field("total").number() == TOTAL);
        return sawTotal
                ? Optional.empty()
                : Optional.of(Messages.get("doctor.noVariables", log.run().errorExcerpt()));
    }

    private static ProbeLog log(ProbeRunner runner, Set<Integer> sites) throws IOException {
        return runner.run(new ProbeRequest(sites, Set.of(), MOST_HITS, 1, TIME_LIMIT), List.of(INPUT))
                .get(0);
    }

    private static String source(Toolchain language) {
        return switch (language) {
            case PYTHON -> """
                total = 0
                for number in range(1, int(input()) + 1):
                    total += number
                print(total)
                """;
            case C -> """
                #include <stdio.h>
                int last, total;
                int main(void) {
                    scanf("%d", &last);
                    for (int number = 1; number <= last; number++)
                        total += number;
                    printf("%d\\n", total);
                    return 0;
                }
                """;
            case CPP -> """
                #include <iostream>
                int last, total;
                int main() {
                    std::cin >> last;
                    for (int number = 1; number <= last; number++)
                        total += number;
                    std::cout << total << std::endl;
                }
                """;
            case JAVA -> """
                public class Main {
                    public static void main(String[] args) {
                        int last = new java.util.Scanner(System.in).nextInt(), total = 0;
                        for (int number = 1; number <= last; number++)
                            total += number;
                        System.out.println(total);
                    }
                }
                """;
            case JAVASCRIPT -> """
                const last = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
                let total = 0;
                for (let number = 1; number <= last; number++) {
                  total += number;
                }
                console.log(total);
                """;
        };
    }
}
