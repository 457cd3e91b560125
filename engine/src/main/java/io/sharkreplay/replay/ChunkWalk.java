package io.sharkreplay.replay;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Goes through a file's chunks from some point on, and holds them to their order: no turn is skipped or repeated. */
final class ChunkWalk {
    private final Source source;
    private long offset;
    private int lastTurn;
    private @Nullable EndRecord end;

    /** Starts at a chunk that follows turn {@code lastTurn}. */
    ChunkWalk(Source source, long offset, int lastTurn) {
        this.source = source;
        this.offset = offset;
        this.lastTurn = lastTurn;
    }

    /** The next block or snapshot, or null at the end of the file. At a torn end, it may be asked again later. */
    @Nullable
    Chunk next() throws IOException {
        if (end != null) {
            return null;
        }
        Chunk chunk = source.log().chunkAt(offset);
        if (chunk == null) {
            if (source.log().size() < offset) {
                throw LogException.damage(offset, "replay.shrank");
            }
            return null;
        }
        checkPlace(chunk);
        if (chunk.kind() == ChunkKind.END) {
            EndRecord record = readEnd(source, chunk);
            end = source.log().hasTrailerAfter(chunk) ? record : null;
            return null;
        }
        offset = chunk.end();
        lastTurn = chunk.lastTurn();
        return chunk;
    }

    /** The end, once {@link #next} has come to a whole one. */
    @Nullable
    EndRecord end() {
        return end;
    }

    static EndRecord readEnd(Source source, Chunk chunk) throws IOException {
        EndRecord end = source.decode(chunk, EndRecord::decode);
        if (end.lastTurn() != chunk.lastTurn() || end.lastTurn() < 0 || end.lastTurn() > Simulation.MAX_TURNS) {
            throw LogException.damage(chunk.offset(), "replay.outOfPlace");
        }
        return end;
    }

    private void checkPlace(Chunk chunk) throws LogException {
        boolean inPlace = switch (chunk.kind()) {
            case ChunkKind.BLOCK ->
                chunk.firstTurn() == lastTurn + 1
                        && chunk.lastTurn() >= chunk.firstTurn()
                        && chunk.lastTurn() - chunk.firstTurn() < Block.FULL
                        && chunk.lastTurn() <= Simulation.MAX_TURNS;
            case ChunkKind.SNAPSHOT, ChunkKind.END ->
                lastTurn >= 0 && chunk.firstTurn() == lastTurn && chunk.lastTurn() == lastTurn;
            case ChunkKind.HEADER -> false;
            default -> throw LogException.unsupported("replay.unknownChunk", chunk.kind());
        };
        if (!inPlace) {
            throw LogException.damage(chunk.offset(), "replay.outOfPlace");
        }
    }
}
