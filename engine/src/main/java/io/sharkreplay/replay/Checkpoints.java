package io.sharkreplay.replay;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.codec.EndRecord.SnapshotPlace;
import io.sharkreplay.internal.codec.FileLayout;
import io.sharkreplay.internal.codec.StateDigest;
import io.sharkreplay.internal.log.TaskQueue;
import io.sharkreplay.world.Board;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Compares a replay with a fresh run at each snapshot's turn and at the last turn, by their worlds and the fingerprints of their
 * events. This tells whether they agree; {@link Differ} tells where they do not.
 */
final class Checkpoints {
    private final List<Integer> turns = new ArrayList<>();
    private final long key = new SplittableRandom().nextLong();

    /** Those of a file that come after this turn. */
    Checkpoints(FileLayout file, int startTurn) {
        for (SnapshotPlace snapshot : file.snapshots()) {
            turns.add(snapshot.turn());
        }
        turns.add(file.lastTurn());
        turns.removeIf(turn -> turn <= startTurn);
    }

    /** A tally whose fingerprint can be compared with that of any other from this method. */
    EventTally newTally(Board board) {
        return new EventTally(board, key);
    }

    /** Plays the cursor on a second thread and the fresh run on this one, up to the last checkpoint or the first that differs. */
    boolean agreeInStep(Cursor cursor, EventTally replayed, Simulation fresh) throws IOException {
        EventTally simulated = newTally(fresh.world().board());
        // The solver stays on the caller's thread, whose stack size and thread-local values a plug-in may count on.
        try (TaskQueue replayer = new TaskQueue("replay-verifier")) {
            for (int turn : turns) {
                replayer.add(() -> replayed.playTo(turn, cursor));
                try {
                    simulated.playTo(turn, fresh);
                } finally {
                    // If both fail, the replay's failure is the one to report.
                    replayer.finish();
                }
                if (replayed.fingerprint() != simulated.fingerprint()
                        || !cursor.world().equals(fresh.world())) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Plays one run alone, and gives the fingerprint of its events and the digest of its world at each checkpoint. */
    List<Long> summarize(Timeline run, EventTally tally) throws IOException {
        List<Long> summary = new ArrayList<>();
        for (int turn : turns) {
            tally.playTo(turn, run);
            summary.add(tally.fingerprint());
            summary.add((long) StateDigest.of(run.world()));
        }
        return summary;
    }
}
