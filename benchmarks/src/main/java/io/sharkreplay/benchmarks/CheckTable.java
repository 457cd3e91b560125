package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Report.median;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/**
 * How many cases a second the judge runs, against a loop that starts a process for each. Both sides use one core, the same compiled program and the same small boards.
 */
final class CheckTable {
    private static final int LARGEST_BOARD = 6;
    private static final int BOARDS = 200;
    private static final int ROUNDS = 5;
    private static final Duration ROUND = Duration.ofSeconds(2);
    private static final Duration CASE_LIMIT = Duration.ofSeconds(30);

    private CheckTable() {}

    static void print() throws IOException, CompileException {
        System.out.println("| Solution | A process per case, cases/s | `shark check`, cases/s | Ratio |");
        System.out.println("|---|--:|--:|--:|");
        measure("baby", "baby_right.py");
        measure("adult", "AdultRight.java");
    }

    private static void measure(String gameName, String sample) throws IOException, CompileException {
        Catalog catalog = Catalog.standard();
        Game game = catalog.game(gameName);
        List<TestCase> boards = new CaseGenerator(catalog, game, 1)
                .first(Integer.MAX_VALUE).stream()
                        .filter(board -> board.size() <= LARGEST_BOARD)
                        .limit(BOARDS)
                        .toList();
        double[] plain = new double[ROUNDS];
        double[] hosted = new double[ROUNDS];
        try (Workspace workspace = new Workspace()) {
            Program program = Program.build(Solution.of(Path.of("samples", "solutions", sample)), workspace);
            try (Runner fresh = program.freshRunner();
                    Runner fast = program.fastRunner()) {
                // In turns, so that a busy spell slows both sides.
                for (int round = 0; round < ROUNDS; round++) {
                    plain[round] = casesPerSecond(fresh, game, boards);
                    hosted[round] = casesPerSecond(fast, game, boards);
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %.1f | %.0f | %.1f |%n",
                sample,
                median(plain),
                median(hosted),
                median(hosted) / median(plain));
    }

    private static double casesPerSecond(Runner runner, Game game, List<TestCase> boards) throws IOException {
        long start = System.nanoTime();
        int cases = 0;
        while (System.nanoTime() - start < ROUND.toNanos()) {
            TestCase board = boards.get(cases++ % boards.size());
            ProgramRun run = runner.run(game.format(board.scenario()), CASE_LIMIT);
            if (!run.answer().equals(OptionalLong.of(board.expected()))) {
                throw new IllegalStateException("the sample did not answer " + board.expected() + ": " + run);
            }
        }
        return cases * 1e9 / (System.nanoTime() - start);
    }
}
