package io.sharkreplay.replay;

import io.sharkreplay.internal.log.LogWriter;
import io.sharkreplay.replay.EndRecord.SnapshotPlace;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Encodes, compresses and writes chunks in order on a second thread, which is never more than a few chunks behind. */
final class ChunkWriter implements Closeable {
    private static final int MAX_PENDING = 4;

    private final LogWriter log;
    private final List<SnapshotPlace> index = new ArrayList<>();
    private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread writer = new Thread(task, "replay-writer");
        writer.setDaemon(true);
        return writer;
    });

    ChunkWriter(LogWriter log) {
        this.log = log;
    }

    /** Queues a chunk. If an earlier one has failed, it is never written, and this or a later call says so. */
    void append(int kind, int firstTurn, int lastTurn, Supplier<byte[]> payload) throws IOException {
        awaitPending(MAX_PENDING - 1);
        last = last.thenRunAsync(() -> write(kind, firstTurn, lastTurn, payload.get()), thread);
        pending.add(last);
    }

    /** Waits until every chunk is with the operating system. */
    void flush() throws IOException {
        awaitPending(0);
    }

    /** Flushes, and tells where the snapshots are. */
    List<SnapshotPlace> index() throws IOException {
        flush();
        return List.copyOf(index);
    }

    void finish(EndRecord end) throws IOException {
        flush();
        log.append(ChunkKind.END, end.lastTurn(), end.lastTurn(), end.encode());
        log.finish();
    }

    @Override
    public void close() throws IOException {
        try (log) {
            flush();
        } finally {
            thread.shutdown();
        }
    }

    private void write(int kind, int firstTurn, int lastTurn, byte[] payload) {
        try {
            long offset = log.append(kind, firstTurn, lastTurn, payload);
            if (kind == ChunkKind.SNAPSHOT) {
                index.add(new SnapshotPlace(lastTurn, offset));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void awaitPending(int allowed) throws IOException {
        try {
            while (pending.size() > allowed) {
                pending.remove().join();
            }
        } catch (CompletionException e) {
            pending.clear();
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }
}
