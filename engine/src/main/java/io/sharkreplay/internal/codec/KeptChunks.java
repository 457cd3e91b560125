package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.log.Chunk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The blocks and snapshots that a fork copies from its source, byte for byte.
 *
 * @param chunks all that end at or before the fork's turn
 * @param eventCounts the events in them
 */
public record KeptChunks(List<Chunk> chunks, EventCounts eventCounts) {
    /** Those of a file that has been scanned, and is sound up to this turn. */
    public static KeptChunks of(ChunkReader source, FileLayout scan, int turn) throws IOException {
        List<Chunk> kept = new ArrayList<>();
        EventCounts counts = new EventCounts();
        EventCounts dropped = new EventCounts();
        EndRecord end = scan.end();
        ChunkIterator all = new ChunkIterator(source, source.firstBlock(), -1);
        // Where the end has the totals, only the dropped blocks are inflated, which in a late fork are few.
        for (int reached = -1; reached < (end == null ? turn : scan.lastTurn()); ) {
            Chunk chunk = all.next();
            if (chunk == null) {
                throw RecordFault.SHRANK.at(source.log().size());
            }
            reached = chunk.tag().last();
            if (reached <= turn) {
                kept.add(chunk);
            }
            if (chunk.tag().kind() == ChunkKind.BLOCK && (reached <= turn) == (end == null)) {
                source.block(chunk).addCountsTo(end == null ? counts : dropped);
            }
        }
        if (end != null) {
            dropped.toMap()
                    .forEach((type, count) -> counts.add(type, end.eventCounts().getOrDefault(type, 0L) - count));
        }
        return new KeptChunks(kept, counts);
    }

    /** The last turn in them, or -1. */
    public int lastTurn() {
        return chunks.isEmpty() ? -1 : chunks.get(chunks.size() - 1).tag().last();
    }
}
