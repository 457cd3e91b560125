package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.codec.EndRecord.SnapshotPlace;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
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
public record FileLayout(
        long fileSize,
        int lastTurn,
        List<SnapshotPlace> snapshots,
        @Nullable EndRecord end,
        @Nullable LogException fault) {
    /** From the index if the file has one, and otherwise from a scan. */
    public static FileLayout of(ChunkReader reader) throws IOException {
        long size = reader.log().size();
        try {
            Chunk last = reader.log().lastChunk();
            if (last != null && last.tag().kind() == ChunkKind.END) {
                EndRecord end = ChunkIterator.readEnd(reader, last);
                return new FileLayout(size, end.lastTurn(), end.index(), end, null);
            }
        } catch (LogException unusableIndex) {
            // The scan meets the same fault, or an earlier one, and knows the last good turn.
        }
        return scan(reader);
    }

    /** From every chunk up to the first fault, each checked against its checksum. */
    public static FileLayout scan(ChunkReader reader) throws IOException {
        long size = reader.log().size();
        ChunkIterator chunks = new ChunkIterator(reader, reader.firstBlock(), -1);
        List<SnapshotPlace> snapshots = new ArrayList<>();
        int lastTurn = -1;
        try {
            for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                reader.log().check(chunk);
                lastTurn = chunk.tag().last();
                if (chunk.tag().kind() == ChunkKind.SNAPSHOT) {
                    snapshots.add(new SnapshotPlace(lastTurn, chunk.offset()));
                }
            }
            return new FileLayout(size, lastTurn, snapshots, chunks.end(), null);
        } catch (LogException fault) {
            return new FileLayout(size, lastTurn, snapshots, null, fault);
        }
    }

    /** The last snapshot that is of an earlier turn than this. */
    @Nullable
    public SnapshotPlace snapshotBefore(int turn) {
        SnapshotPlace best = null;
        for (SnapshotPlace place : snapshots) {
            if (place.turn() < turn) {
                best = place;
            }
        }
        return best;
    }
}
