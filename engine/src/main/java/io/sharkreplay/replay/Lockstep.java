package io.sharkreplay.replay;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.internal.codec.EndRecord.SnapshotPlace;
import io.sharkreplay.internal.codec.FileLayout;
import io.sharkreplay.internal.log.TaskQueue;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Replays a file on a second thread while this one runs a solver afresh. At each checkpoint the two wait for each other, and
 * compare their worlds and the fingerprints of their events. This tells whether they agree, and {@link Differ} where they do not.
 */
final class Lockstep {
    private final Cursor cursor;
    private final long key = new SplittableRandom().nextLong();
    private final EventTally replayed;

    /** For a cursor that has not begun. */
    Lockstep(Cursor cursor) {
        this.cursor = cursor;
        replayed = new EventTally(cursor.world().board(), key);
    }

    /** Replays the file alone, up to this turn or to its end. */
    void replayTo(int turn) throws IOException {
        replayed.playTo(turn, cursor);
    }

    /** The events that have been replayed. */
    Map<EventType, Long> eventCounts() {
        return replayed.counts();
    }

    /**
     * Whether a fresh run, which is at the cursor's turn, has the same events in the same order up to the file's last turn, and
     * the same world at each snapshot and at that turn. It stops at the first checkpoint that differs.
     */
    boolean agreesWith(Simulation fresh, FileLayout file) throws IOException {
        replayed.restartFingerprint();
        EventTally simulated = new EventTally(fresh.world().board(), key);
        // The solver stays on the caller's thread, whose stack size and thread-local values a plug-in may count on.
        try (TaskQueue replayer = new TaskQueue("replay-verifier")) {
            for (SnapshotPlace snapshot : file.snapshots()) {
                if (!agreeAt(snapshot.turn(), fresh, simulated, replayer)) {
                    return false;
                }
            }
            return agreeAt(file.lastTurn(), fresh, simulated, replayer);
        }
    }

    private boolean agreeAt(int turn, Simulation fresh, EventTally simulated, TaskQueue replayer) throws IOException {
        if (turn <= fresh.world().turn()) {
            return true;
        }
        replayer.add(() -> replayTo(turn));
        try {
            simulated.playTo(turn, fresh);
        } catch (SolverException e) {
            // A failure of the replay comes first, and must not be lost as a suppressed exception.
            replayer.finish();
            throw e;
        }
        replayer.finish();
        return replayed.fingerprint() == simulated.fingerprint()
                && cursor.world().equals(fresh.world());
    }
}
