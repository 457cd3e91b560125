package io.sharkreplay.benchmarks;

import static io.sharkreplay.benchmarks.Boards.CATALOG;
import static io.sharkreplay.benchmarks.Processes.WORK;
import static io.sharkreplay.benchmarks.Processes.command;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.StepVerifier;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** What it costs to start a solver from the middle of a run: once for a fork, and after each wrong step for {@code --each-turn}. */
final class ForkTable {
    private static final int FORK_ROUNDS = 21;
    private static final Path FILE = WORK.resolve("source.replay");
    private static final Path COPY = WORK.resolve("fork.replay");

    private ForkTable() {}

    static void print() throws IOException, InterruptedException {
        System.out.println("| Run | Wrong turns | `--each-turn` over `verify` | A late fork over a copy and a seek |\n"
                + "|---|--:|--:|--:|");
        row("Baby, large", Boards.large("baby"), Solver.REFERENCE);
        row("Adult, large", Boards.large("adult"), Solver.REFERENCE);
        row("Baby, 20×20", Boards.denseBaby(Boards.CONTEST_SIZE), "first-found");
        row("Adult, 20×20", Boards.adult(Boards.CONTEST_SIZE, 30, 5), "last-own-smell");
        row("Fishing King, 100×100", Boards.fishing(100, 10_000, 1000), "sides-swapped");
        row("Tornado, 499×499", Boards.large("tornado"), "rest-is-55");
        row("Firestorm, 64×64", Boards.large("firestorm"), "twin-rotation");
        System.out.println();
    }

    private static void row(String name, Scenario board, String solver) throws IOException, InterruptedException {
        Files.deleteIfExists(FILE);
        Recorder.record(CATALOG.simulate(board, solver), FILE);
        int wrongTurns = wrongTurns();
        double[] verify = new double[3];
        double[] eachTurn = new double[3];
        for (int round = 0; round < verify.length; round++) {
            verify[round] = Processes.seconds(command("./shark", "verify", FILE));
            eachTurn[round] =
                    Processes.seconds(command("./shark", "verify", FILE, "--each-turn"), wrongTurns == 0 ? 0 : 1);
        }
        boolean isRight = solver.equals(Solver.REFERENCE);
        System.out.printf(
                "| %s, `%s` | %,d | %.1f | %s |%n",
                name,
                solver,
                wrongTurns,
                Report.median(eachTurn) / Report.median(verify),
                isRight ? "%.1f".formatted(forkOverCopyAndSeek()) : "");
    }

    private static int wrongTurns() throws IOException {
        try (Replay replay = Replay.open(FILE)) {
            Game game = CATALOG.game(replay.header().scenario().game());
            StepVerifier steps = new StepVerifier(replay, game, CATALOG.solver(game, Solver.REFERENCE), 0);
            int count = 0;
            while (steps.next().isPresent()) {
                count++;
            }
            return count;
        }
    }

    /** Warm. The fork is at the turn before the last, and is closed without playing on. Both sides open the source and sync. */
    private static double forkOverCopyAndSeek() throws IOException {
        double[] ratios = new double[FORK_ROUNDS];
        for (int round = 0; round < ratios.length; round++) {
            Files.deleteIfExists(COPY);
            long start = System.nanoTime();
            try (Replay replay = Replay.open(FILE)) {
                Game game = CATALOG.game(replay.header().scenario().game());
                Solver solver = CATALOG.solver(game, Solver.REFERENCE);
                Recorder.fork(replay, replay.lastTurn() - 1, game, solver, COPY, Recorder.IfExists.FAIL)
                        .close();
            }
            long forked = System.nanoTime();
            Files.copy(FILE, COPY, StandardCopyOption.REPLACE_EXISTING);
            try (Replay replay = Replay.open(FILE);
                    FileChannel copy = FileChannel.open(COPY, StandardOpenOption.WRITE)) {
                copy.force(true);
                replay.worldAt(replay.lastTurn() - 1);
            }
            ratios[round] = (double) (forked - start) / (System.nanoTime() - forked);
        }
        return Report.median(ratios);
    }
}
