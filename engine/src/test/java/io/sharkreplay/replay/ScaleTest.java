package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sizes and memory, which are deterministic. Speed is for the benchmarks. */
@Tag("slow")
class ScaleTest {
    private static final Game ADULT = CATALOG.game("adult");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"baby, 0.6", "adult, 0.55"})
    void aLargeRunTakesFewBytesPerEventSnapshotsIncluded(String game, double bytesPerEvent) throws IOException {
        Path file = folder.resolve("large.replay");
        Recorder.record(CATALOG.simulate(largeBoard(game)), file);

        try (Replay replay = Replay.open(file)) {
            assertThat(replay.scan().snapshots()).hasSizeGreaterThan(1);
            assertThat((double) Files.size(file) / events(replay)).isLessThan(bytesPerEvent);
        }
    }

    @ParameterizedTest
    @CsvSource({"baby", "adult"})
    void theReferenceAllocatesNothingPerEvent(String game) {
        Simulation run = CATALOG.simulate(largeBoard(game));
        while (run.world().turn() < 100) {
            run.advance();
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();

        run.finish();

        // Each run has over a million events, and the smallest object takes 16 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1_000_000);
    }

    @Tag("exhaustive")
    @Test
    void aHundredMillionEventsAreRecordedVerifiedAndDiffedInTheTestHeap() throws IOException {
        Scenario board =
                ADULT.generate(1, BoardShape.ANY.withSize(200).withSharks(4000).withSmellTurns(1_000_000));
        Path file = folder.resolve("long.replay");
        Recorder.record(new Simulation(ADULT, CATALOG.solver(ADULT, Solver.REFERENCE), board, 35_000), file);

        try (Replay replay = Replay.open(file)) {
            assertThat(events(replay)).isGreaterThan(100_000_000);
            assertThat(new Verifier(replay).verify(CATALOG).verdict()).isEqualTo(Verification.Verdict.VERIFIED);
            assertThat(Differ.compare(replay.cursor(), replay.cursor()).verdict())
                    .isEqualTo(Comparison.Verdict.IDENTICAL);
        }
    }

    private static Scenario largeBoard(String game) {
        if (game.equals("adult")) {
            return ADULT.generate(
                    1, BoardShape.ANY.withSize(1024).withSharks(100_000).withSmellTurns(10));
        }
        byte[] fish = new byte[1024 * 1024];
        SplittableRandom random = new SplittableRandom(1);
        for (int cell = 1; cell < fish.length; cell++) {
            int size = cell < 50 ? 1 : random.nextInt(1, 7);
            fish[cell] = (byte) (random.nextInt(10) == 0 ? 0 : size);
        }
        return new Scenario(
                game,
                Board.builder(1024, 1).fish(fish).shark(1, 0, Direction.NONE, 2).build());
    }

    private static long events(Replay replay) throws IOException {
        return replay.eventCounts().values().stream().mapToLong(Long::longValue).sum();
    }
}
