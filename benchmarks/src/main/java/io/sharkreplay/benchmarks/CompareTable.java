package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Processes.WORK;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.judge.compare.CompareReport;
import io.sharkreplay.judge.compare.Comparer;
import io.sharkreplay.judge.compare.Entrant;
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How many boards a second two reference solvers are compared on, against recording both runs and diffing the files. */
final class CompareTable {
    private static final int BOARDS = 10_000;
    private static final int ROUNDS = 5;

    private CompareTable() {}

    static void print() throws IOException {
        Report.printByGame(
                List.of("20×20, by two replays and a diff", "20×20, by `compare`", "Aimed boards, with making them"),
                measure("baby"),
                measure("adult"));
    }

    private static List<String> measure(String gameName) throws IOException {
        Game game = Boards.CATALOG.game(gameName);
        List<Scenario> contest = Boards.contest(gameName);
        List<Scenario> repeated = IntStream.range(0, BOARDS)
                .mapToObj(i -> contest.get(i % contest.size()))
                .toList();
        double[] files = new double[ROUNDS];
        double[] given = new double[ROUNDS];
        double[] aimed = new double[ROUNDS];
        // In turns, so that a busy spell slows all sides.
        for (int round = 0; round < ROUNDS; round++) {
            files[round] = throughFiles(contest);
            given[round] = inMemory(game, repeated);
            aimed[round] = inMemory(game, List.of());
        }
        return List.of(
                "%,.0f".formatted(Report.median(files)),
                "%,.0f, **%.1f×**".formatted(Report.median(given), Report.median(given) / Report.median(files)),
                "%,.0f".formatted(Report.median(aimed)));
    }

    private static double inMemory(Game game, List<Scenario> boards) throws IOException {
        Entrant reference = new Entrant.SolverEntrant(Solver.REFERENCE, Boards.CATALOG.solver(game, Solver.REFERENCE));
        SearchPlan plan = new SearchPlan(
                1,
                BOARDS,
                Optional.empty(),
                Duration.ofSeconds(30),
                WORK,
                TraceSettings.NONE,
                game.turnLimit(),
                boards);
        long start = System.nanoTime();
        CompareReport report = new Comparer(Boards.CATALOG, game, plan, true).compare(reference, reference);
        Processes.requireSame(report.verdict(), Verdict.IDENTICAL);
        return report.cases() * 1e9 / (System.nanoTime() - start);
    }

    private static double throughFiles(List<Scenario> boards) throws IOException {
        long start = System.nanoTime();
        for (Scenario board : boards) {
            try (Replay a = record(board, "a.replay");
                    Replay b = record(board, "b.replay")) {
                Processes.requireSame(
                        Verdict.IDENTICAL,
                        Differ.compare(a.cursor(), b.cursor()).verdict());
            }
        }
        return boards.size() * 1e9 / (System.nanoTime() - start);
    }

    private static Replay record(Scenario board, String name) throws IOException {
        Path file = WORK.resolve(name);
        Files.deleteIfExists(file);
        Recorder.record(Boards.CATALOG.simulate(board), file);
        return Replay.open(file);
    }
}
