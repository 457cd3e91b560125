package io.sharkreplay.replay;

import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.replay.EndRecord.SnapshotPlace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a file goes, and where its snapshots are.
 *
 * @param fileSize the file's length when it was looked at
 * @param end its end, unless it is torn or has a fault
 * @param fault what stopped the scan, if anything did
 */
record Layout(
        long fileSize,
        int lastTurn,
        List<SnapshotPlace> snapshots,
        @Nullable EndRecord end,
        @Nullable LogException fault) {
    /** From the index if the file has one, and otherwise from a scan. */
    static Layout of(Source source) throws IOException {
        long size = source.log().size();
        try {
            Chunk last = source.log().lastChunk();
            if (last != null && last.kind() == ChunkKind.END) {
                EndRecord end = ChunkWalk.readEnd(source, last);
                return new Layout(size, end.lastTurn(), end.index(), end, null);
            }
        } catch (LogException unusableIndex) {
            // The scan meets the same fault, or an earlier one, and knows the last good turn.
        }
        return scan(source);
    }

    /** From every chunk up to the first fault, each checked against its checksum. */
    static Layout scan(Source source) throws IOException {
        long size = source.log().size();
        ChunkWalk walk = new ChunkWalk(source, source.firstBlock(), -1);
        List<SnapshotPlace> snapshots = new ArrayList<>();
        int lastTurn = -1;
        try {
            for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
                source.log().check(chunk);
                lastTurn = chunk.lastTurn();
                if (chunk.kind() == ChunkKind.SNAPSHOT) {
                    snapshots.add(new SnapshotPlace(lastTurn, chunk.offset()));
                }
            }
            return new Layout(size, lastTurn, snapshots, walk.end(), null);
        } catch (LogException fault) {
            return new Layout(size, lastTurn, snapshots, null, fault);
        }
    }

    /** The last snapshot that is of an earlier turn than this. */
    @Nullable
    SnapshotPlace snapshotBefore(int turn) {
        SnapshotPlace best = null;
        for (SnapshotPlace place : snapshots) {
            if (place.turn() < turn) {
                best = place;
            }
        }
        return best;
    }
}
