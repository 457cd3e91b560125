package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Boards.CATALOG;
import static io.sharkreplay.benchmarks.Processes.WORK;
import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.AimedBoards;
import io.sharkreplay.world.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Whole processes against their limits: C++ with the engine's algorithms and no events, and a JVM that does nothing. */
final class LimitTable {
    private static final int ROUNDS = 3;
    private static final int AIMED_BOARDS = 300;

    private LimitTable() {}

    static void print() throws IOException, InterruptedException {
        Report.printByGame(
                List.of("Tuned C++, answer only", "`solve`", "`record`", "`verify`"),
                measure(Boards.denseBaby(Board.MAX_SIZE)),
                measure(Boards.adult(Board.MAX_SIZE, 400_000, 10)));
        double[] start = Processes.medians(
                15,
                Processes.emptyJvm(),
                command("./shark", "solve", Boards.SMALL),
                command("./shark", "record", Boards.SMALL, "-o", WORK.resolve("small.replay"), "--force"));
        System.out.printf(
                "An empty JVM takes %.0f ms. On a small board, `solve` takes **%.1f** times that, and `record` **%.1f** times.%n%n",
                start[0] * 1000, start[1] / start[0], start[2] / start[0]);
    }

    private static List<String> measure(Scenario scenario) throws IOException, InterruptedException {
        Path program = Processes.tuned(scenario.game());
        checkOnSmallBoards(program, scenario.game());
        Path board = Boards.write("limit", List.of(scenario));
        Path file = WORK.resolve("limit.replay");
        ProcessBuilder tuned = command(program).redirectInput(board.toFile());
        ProcessBuilder solve = command("./shark", "solve", board);
        Processes.requireSame(Processes.output(solve), Processes.output(tuned));
        double[] times = Processes.medians(
                ROUNDS,
                tuned,
                solve,
                command("./shark", "record", board, "-o", file, "--force"),
                command("./shark", "verify", file));
        return List.of(
                "%.2f s".formatted(times[0]),
                Report.againstCpp(times[1], times[0]),
                Report.againstCpp(times[2], times[0]),
                "%.2f s, **%.2f** of `record`".formatted(times[3], times[3] / times[2]));
    }

    /** The large Adult run never ends, and its answer of -1 would prove little. */
    private static void checkOnSmallBoards(Path program, String game) throws IOException, InterruptedException {
        List<Scenario> boards = Stream.concat(
                        Boards.contest(game).stream(),
                        AimedBoards.stream(CATALOG, CATALOG.game(game), 1).limit(AIMED_BOARDS))
                .toList();
        Processes.requireSame(
                boards.stream()
                        .map(board -> CATALOG.simulate(board).finish().answer().orElseThrow())
                        .toList(),
                Processes.output(command(program)
                                .redirectInput(Boards.write("limit", boards).toFile()))
                        .lines()
                        .map(Long::valueOf)
                        .toList());
    }
}
