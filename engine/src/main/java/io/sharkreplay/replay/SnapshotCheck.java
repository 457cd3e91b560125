package io.sharkreplay.replay;

import io.sharkreplay.internal.codec.SnapshotCodec;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogReader;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.Arrays;

/** Compares each snapshot that a cursor passes with the world that the events have led to. */
final class SnapshotCheck implements Cursor.SnapshotVisitor {
    private final LogReader log;
    private int firstWrongTurn = -1;

    SnapshotCheck(LogReader log) {
        this.log = log;
    }

    /** The turn of the first snapshot that differs, or -1. */
    int firstWrongTurn() {
        return firstWrongTurn;
    }

    /** By bytes, because the order of a snapshot's smells and the ids of its pieces matter to the blocks behind it. */
    @Override
    public void visit(Chunk snapshot, WorldView folded) throws IOException {
        byte[] expected = SnapshotCodec.encode(folded.board(), folded.state());
        byte[] recorded = log.read(snapshot);
        if (firstWrongTurn < 0
                && !Arrays.equals(recorded, expected)
                && !Arrays.equals(knownFields(recorded, folded), expected)) {
            firstWrongTurn = folded.turn();
        }
    }

    /** A snapshot without the fields that a later version wrote, and that this one may skip. */
    private static byte[] knownFields(byte[] snapshot, WorldView folded) {
        try {
            World world = SnapshotCodec.decode(folded.board(), folded.turn(), snapshot);
            return SnapshotCodec.encode(folded.board(), world.state());
        } catch (IOException | IllegalArgumentException malformed) {
            return snapshot;
        }
    }
}
