package io.sharkreplay.internal.log;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Does tasks in order on a second thread, which is never more than a few behind. After one has failed, no other is done. */
public final class TaskQueue implements Closeable {
    private static final int MAX_PENDING = 4;

    private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread worker = new Thread(task, "replay-chunks");
        worker.setDaemon(true);
        return worker;
    });

    /** Queues a task. What an earlier one threw comes out of this or a later call, an {@link UncheckedIOException} as its cause. */
    public void add(Runnable task) throws IOException {
        awaitPending(MAX_PENDING - 1);
        last = last.thenRunAsync(task, thread);
        pending.add(last);
    }

    /** Waits until every task is done. */
    public void finish() throws IOException {
        awaitPending(0);
    }

    @Override
    public void close() throws IOException {
        try {
            finish();
        } finally {
            thread.shutdown();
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
