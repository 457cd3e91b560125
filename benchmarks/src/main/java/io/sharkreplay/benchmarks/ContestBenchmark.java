package io.sharkreplay.benchmarks;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole runs per second on boards of the contest's largest size, with every event applied to a world. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class ContestBenchmark {
    @Param({"baby", "adult"})
    public String game;

    private Game rules;
    private Solver reference;
    private List<Scenario> boards;

    @Setup
    public void prepare() {
        rules = Boards.CATALOG.game(game);
        reference = Boards.CATALOG.solver(rules, Solver.REFERENCE);
        boards = Boards.contest(game);
    }

    @Benchmark
    @OperationsPerInvocation(Boards.CONTEST_BOARDS)
    public long run() {
        long sum = 0;
        for (Scenario board : boards) {
            sum += new Simulation(rules, reference, board).finish().answer().orElseThrow();
        }
        return sum;
    }
}
