package io.sharkreplay.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.StepVerifier;
import io.sharkreplay.replay.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The checks of one solver's run of one board. */
record ReplayContract(Game game, Solver solver, Scenario board) {
    private static final int TURN_LIMIT = 60;

    void assertHolds(Catalog catalog, Path folder) throws IOException {
        Path file = record(folder.resolve("first.replay"));
        assertEquals(-1, Files.mismatch(file, record(folder.resolve("second.replay"))), about("two runs differ"));
        try (Replay replay = Replay.open(file)) {
            assertEquals(
                    List.of(), new Verifier(replay).verify(catalog).failures(), about("the replay fails to verify"));
            assertReplaysTheLiveRun(replay);
            if (solver.canResume()) {
                assertEquals(
                        Optional.empty(),
                        new StepVerifier(replay, game, solver, 0).next(),
                        about("a resumed run goes another way"));
            }
        }
    }

    private void assertReplaysTheLiveRun(Replay replay) throws IOException {
        String differs = about("the replay is not the live run");
        Simulation live = run();
        Cursor cursor = replay.cursor();
        for (var events = live.nextTurn(); events.isPresent(); events = live.nextTurn()) {
            assertEquals(events, cursor.nextTurn(), differs);
            assertEquals(live.world(), cursor.world(), differs);
        }
        assertEquals(live.outcome(), replay.outcome(), differs);
        assertEquals(live.header(), replay.header(), differs);
    }

    private Path record(Path file) throws IOException {
        try (Recorder recorder = Recorder.start(run(), file, Recorder.IfExists.REPLACE)) {
            recorder.finish();
        }
        return file;
    }

    private Simulation run() {
        return new Simulation(game, solver, board, TURN_LIMIT);
    }

    private String about(String fault) {
        return fault + ", by " + solver.name() + " on\n" + game.format(board);
    }
}
