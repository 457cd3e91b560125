package io.sharkreplay.internal.codec;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Goes through a file's chunks from some point on, and holds them to their order: no turn is skipped or repeated. */
public final class ChunkIterator {
    private final ChunkReader reader;
    private Chunk previous;
    private long offset;
    private int lastTurn;
    private @Nullable EndRecord end;

    /** Starts at a chunk that follows turn {@code lastTurn}. */
    public ChunkIterator(ChunkReader reader, long offset, int lastTurn) {
        this.reader = reader;
        previous = reader.headerChunk();
        this.offset = offset;
        this.lastTurn = lastTurn;
    }

    /** The next block or snapshot, or null at the end of the file. At a torn end, it may be asked again later. */
    @Nullable
    public Chunk next() throws IOException {
        if (end != null) {
            return null;
        }
        Chunk chunk = nextOfTheSameRun();
        if (chunk == null) {
            if (reader.log().size() < offset) {
                throw RecordFault.SHRANK.at(offset);
            }
            return null;
        }
        checkPlace(chunk);
        if (chunk.tag().kind() == ChunkKind.END) {
            EndRecord record = readEnd(reader, chunk);
            end = reader.log().hasTrailerAfter(chunk) ? record : null;
            return null;
        }
        previous = chunk;
        offset = chunk.end();
        lastTurn = chunk.tag().last();
        return chunk;
    }

    /** The end, once {@link #next} has come to a whole one. */
    @Nullable
    public EndRecord end() {
        return end;
    }

    static EndRecord readEnd(ChunkReader reader, Chunk chunk) throws IOException {
        EndRecord end = reader.decode(chunk, EndRecord::decode);
        if (end.lastTurn() != chunk.tag().last() || end.lastTurn() < 0 || end.lastTurn() > Simulation.MAX_TURNS) {
            throw RecordFault.OUT_OF_PLACE.at(chunk.offset());
        }
        return end;
    }

    /** Looks back after reading, so that whatever a newer recording has put here counts neither as a turn nor as damage. */
    private @Nullable Chunk nextOfTheSameRun() throws IOException {
        try {
            return reader.log().chunkAt(offset);
        } finally {
            reader.log().checkUnchanged(reader.headerChunk());
            reader.log().checkUnchanged(previous);
        }
    }

    private void checkPlace(Chunk chunk) throws LogException {
        boolean inPlace = switch (chunk.tag().kind()) {
            case ChunkKind.BLOCK ->
                chunk.tag().first() == lastTurn + 1
                        && chunk.tag().last() >= chunk.tag().first()
                        && chunk.tag().last() - chunk.tag().first() < Block.FULL
                        && chunk.tag().last() <= Simulation.MAX_TURNS;
            case ChunkKind.SNAPSHOT, ChunkKind.END ->
                lastTurn >= 0 && chunk.tag().first() == lastTurn && chunk.tag().last() == lastTurn;
            case ChunkKind.HEADER -> false;
            default -> throw RecordFault.UNKNOWN_CHUNK.ofFile(chunk.tag().kind());
        };
        if (!inPlace) {
            throw RecordFault.OUT_OF_PLACE.at(chunk.offset());
        }
    }
}
