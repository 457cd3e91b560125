package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.codec.EndRecord.SnapshotPlace;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.ChunkTag;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.log.LogWriter;
import io.sharkreplay.internal.log.TaskQueue;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Encodes, compresses and writes chunks in order on a second thread, which is never more than a few chunks behind. */
public final class ChunkWriter implements Closeable {

    private final Path path;
    private final LogWriter log;
    private final List<SnapshotPlace> index = new ArrayList<>();
    private final TaskQueue tasks;

    /** Creates the file. This and every other method names the file in what it throws. */
    public ChunkWriter(Path path, int version, boolean overwrite) throws IOException {
        this.path = path;
        try {
            log = LogWriter.create(path, version, overwrite);
        } catch (LogException e) {
            throw named(e);
        }
        tasks = new TaskQueue("replay-chunks");
    }

    /** Queues a chunk. If an earlier one has failed, it is never written, and this or a later call says so. */
    public void append(ChunkTag tag, Supplier<byte[]> payload) throws IOException {
        tasks.add(() -> {
            try {
                register(tag, log.append(tag, payload.get()));
            } catch (LogException e) {
                throw named(e);
            }
        });
    }

    /** Queues a chunk of another file, with its zstd frame. */
    public void appendCopy(Chunk original, byte[] frame) throws IOException {
        tasks.add(() -> {
            try {
                register(original.tag(), log.appendCopy(original, frame));
            } catch (LogException e) {
                throw named(e);
            }
        });
    }

    /** Waits until every chunk is with the operating system. */
    public void flush() throws IOException {
        tasks.finish();
        try {
            log.publish();
        } catch (LogException e) {
            throw named(e);
        }
    }

    /** Flushes, and tells where the snapshots are. */
    public List<SnapshotPlace> index() throws IOException {
        flush();
        return List.copyOf(index);
    }

    public void finish(EndRecord end) throws IOException {
        flush();
        try {
            log.append(new ChunkTag(ChunkKind.END, end.lastTurn(), end.lastTurn()), end.encode());
            log.finish();
        } catch (LogException e) {
            throw named(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (log) {
            tasks.close();
        }
    }

    private void register(ChunkTag tag, long offset) throws LogException {
        // A run that fails before it has played a turn is not worth an old file.
        if (tag.last() > 0) {
            log.publish();
        }
        if (tag.kind() == ChunkKind.SNAPSHOT) {
            index.add(new SnapshotPlace(tag.last(), offset));
        }
    }

    private IOException named(LogException failure) {
        IOException named = new FileSystemException(path.toString(), null, FaultText.of(failure));
        named.initCause(failure.getCause());
        return named;
    }
}
