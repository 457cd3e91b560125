package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.log.Chunk;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file's blocks in order, and has another thread inflate and check the next one while the caller plays this one. It only
 * saves time: a block that fails in the background is read again, so that its fault is thrown in its proper place.
 */
public final class ReadAhead {
    /** A seek or a small file is over before a second thread would have started. */
    private static final int BLOCKS_BEFORE_STARTING = 8;

    /** A larger block is not worth the memory of holding two. */
    private static final int MAX_BYTES = 2 << 20;

    private final ChunkReader reader;
    private int blocksRead;
    private @Nullable FutureTask<@Nullable Ready> next;

    private record Ready(Chunk chunk, Block block) {}

    public ReadAhead(ChunkReader reader) {
        this.reader = reader;
    }

    /** The same as {@link ChunkReader#block}. */
    public Block block(Chunk chunk) throws IOException {
        Ready ready = next == null ? null : await(next);
        if (++blocksRead >= BLOCKS_BEFORE_STARTING) {
            next = new FutureTask<>(() -> firstBlockFrom(chunk.end()));
            ForkJoinPool.commonPool().execute(next);
        }
        return ready != null && isSame(ready.chunk(), chunk) ? ready.block() : reader.block(chunk);
    }

    private @Nullable Ready firstBlockFrom(long offset) throws IOException {
        Chunk chunk = reader.log().chunkAt(offset);
        if (chunk != null && chunk.tag().kind() == ChunkKind.SNAPSHOT) {
            chunk = reader.log().chunkAt(chunk.end());
        }
        return chunk != null && chunk.tag().kind() == ChunkKind.BLOCK && chunk.rawLength() <= MAX_BYTES
                ? new Ready(chunk, reader.block(chunk))
                : null;
    }

    /** A record's own {@code equals} is slow to set up in a fresh JVM. */
    private static boolean isSame(Chunk a, Chunk b) {
        return a.offset() == b.offset()
                && a.checksum() == b.checksum()
                && a.tag().first() == b.tag().first()
                && a.tag().last() == b.tag().last();
    }

    private static @Nullable Ready await(FutureTask<@Nullable Ready> task) {
        // This does nothing if the pool has begun the task, and otherwise saves waiting for a pool that is busy.
        task.run();
        try {
            return task.get();
        } catch (ExecutionException failed) {
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }
}
