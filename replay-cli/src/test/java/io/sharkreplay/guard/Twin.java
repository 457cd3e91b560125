package io.sharkreplay.guard;

import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A program with its {@code twin} comments turned into code, so that it prints its own state. It owes nothing to the
 * probes or the watcher.
 *
 * <p>A comment {@code twin PHASES: CODE} stands where those phases end, or {@code twin: CODE} where a turn ends. The code
 * calls {@code see} with the main layer, {@code also} with state that a report may lack, and {@code at} with the turn if
 * that is not the count of passes. {@code CELLS(first, side)} loops over the rows R and columns C of a square.
 */
final class Twin {
    private static final Duration LIMIT = Duration.ofSeconds(1);
    private static final Pattern COMMENT = Pattern.compile("(\\s*)(?://|#) twin([a-z ]*): (.*)");
    private static final Pattern CALL = Pattern.compile("(?<![\\w.])(see|also|at)\\(");
    private static final Pattern CELLS = Pattern.compile("CELLS\\((\\d), (\\w+)\\)");
    private static final String C_PRINTER = """
            #include <stdio.h>
            #define twin(kind, ...) do { long long v_[] = {__VA_ARGS__}; char s_[200], *p_ = s_; \\
                for (unsigned i_ = 0; i_ < sizeof v_ / 8; i_++) p_ += sprintf(p_, " %lld", v_[i_]); \\
                fprintf(stderr, "~%s%s\\n", kind, s_); } while (0)
            """;
    private static final Map<String, String> PRINTERS = Map.of(
            "c", C_PRINTER,
            "cpp", C_PRINTER,
            "py", "def twin(kind, *values): __import__('os').write(2, ('~%s %s\\n' % (kind, values)).encode())\n",
            "js", "const twin = (kind, ...v) => require('fs').writeSync(2, `~${kind} ${JSON.stringify(v)}\\n`);\n",
            "java", """
                    class Twin {
                        static void twin(String kind, Object... values) {
                            System.err.println("~" + kind + " " + java.util.Arrays.deepToString(values));
                        }
                    }
                    """);

    private final Program program;

    /**
     * What one comment printed on one pass.
     *
     * @param phases those that have run since the last dump; empty if the program does not tell them apart
     */
    record Dump(int turn, List<String> phases, List<String> seen, List<String> also) {}

    Twin(Style style, List<String> lines, Workspace workspace) throws IOException, CompileException {
        String printer = PRINTERS.get(style.language());
        boolean isJava = style.language().equals("java");
        String code = lines.stream().map(line -> activate(line, isJava)).collect(Collectors.joining("\n", "", "\n"));
        Path file = workspace.newFolder().resolve(style.toString());
        program = Program.build(
                Solution.of(Files.writeString(file, isJava ? code + printer : printer + code)), workspace);
    }

    private static String activate(String line, boolean isJava) {
        Matcher comment = COMMENT.matcher(line);
        if (!comment.matches()) {
            return line;
        }
        String print = isJava ? "Twin.twin(" : "twin(";
        String code = CELLS.matcher(CALL.matcher(comment.group(3)).replaceAll(print + "\"$1\", "))
                .replaceAll("for (int R = $1; R < $1 + $2; R++) for (int C = $1; C < $1 + $2; C++)");
        return comment.group(1) + code + "; " + print + "\"end" + comment.group(2) + "\", 0);";
    }

    ProgramRun run(String input) throws IOException {
        try (Runner runner = program.freshRunner()) {
            return runner.run(input, LIMIT);
        }
    }

    static List<Dump> dumps(ProgramRun run) {
        List<Dump> dumps = new ArrayList<>();
        Map<String, Integer> passes = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (String line : run.err().lines().toList()) {
            lines.add(line);
            if (line.startsWith("~end")) {
                int turn = starting("~at", lines).stream()
                        .map(at -> Integer.parseInt(at.replaceAll("[^-0-9]", "")))
                        .findFirst()
                        .orElse(passes.merge(line, 1, Integer::sum));
                List<String> words =
                        List.of(line.replaceAll("[^a-z ]", "").strip().split(" ", -1));
                dumps.add(new Dump(
                        turn, words.subList(1, words.size()), starting("~see", lines), starting("~also", lines)));
                lines.clear();
            }
        }
        return dumps;
    }

    /** Sorted, since the order of pieces is no part of a state. */
    private static List<String> starting(String kind, List<String> lines) {
        return lines.stream().filter(line -> line.startsWith(kind)).sorted().toList();
    }
}
