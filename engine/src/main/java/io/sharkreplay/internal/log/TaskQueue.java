package io.sharkreplay.internal.log;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks in order on a second thread, which is never more than a few behind. After one has failed, no other is run.
 *
 * <p>It uses a plain monitor because an executor's future allocates to report a failure. When the heap is full, that future never
 * completes, and whoever waits for it hangs.
 */
public final class TaskQueue implements Closeable {
    private static final int MAX_PENDING = 4;

    /** The running task, and those that wait. */
    private final Deque<Task> pending = new ArrayDeque<>(2 * MAX_PENDING);

    private @Nullable Throwable failure;
    private boolean isReported;
    private boolean isClosed;

    public interface Task {
        void run() throws IOException;
    }

    /** Starts a thread with this name. */
    public TaskQueue(String name) {
        Thread worker = new Thread(name) {
            @Override
            public void run() {
                work();
            }
        };
        worker.setDaemon(true);
        worker.start();
    }

    /** Queues a task. What an earlier one threw comes out of this or a later call. */
    public synchronized void add(Task task) throws IOException {
        awaitPending(MAX_PENDING - 1);
        pending.add(task);
        notifyAll();
    }

    /** Waits until every task is done. */
    public synchronized void finish() throws IOException {
        awaitPending(0);
    }

    /** Waits until every task is done, and ends the thread. A failure that was already thrown is not thrown again. */
    @Override
    public synchronized void close() throws IOException {
        isClosed = true;
        notifyAll();
        if (!isReported) {
            finish();
        }
    }

    private void work() {
        try {
            for (Task task = nextTask(); task != null; task = nextTask()) {
                task.run();
                finishTask();
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    private synchronized @Nullable Task nextTask() throws InterruptedException {
        while (pending.isEmpty() && !isClosed) {
            wait();
        }
        return pending.peek();
    }

    private synchronized void finishTask() {
        pending.remove();
        notifyAll();
    }

    private synchronized void fail(Throwable thrown) {
        failure = thrown;
        pending.clear();
        notifyAll();
    }

    /** An interrupt is kept for later, so that a file can still be closed properly. */
    private void awaitPending(int allowed) throws IOException {
        boolean interrupted = false;
        while (pending.size() > allowed) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (failure != null) {
            report(failure);
        }
    }

    private void report(Throwable thrown) throws IOException {
        // Only the first report is the failure itself: try-with-resources cannot suppress an exception with that same
        // one.
        if (!isReported) {
            isReported = true;
            if (thrown instanceof IOException exception) {
                throw exception;
            } else if (thrown instanceof RuntimeException exception) {
                throw exception;
            } else if (thrown instanceof Error error) {
                throw error;
            }
        }
        throw new IOException(thrown.getMessage(), thrown);
    }
}
