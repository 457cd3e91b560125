package io.sharkreplay.judge.run;

import io.sharkreplay.internal.text.Messages;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * A scratch folder, and every process that was started in it. Closing it ends the processes and removes the folder, and
 * so does Ctrl-C. Thread-safe.
 */
public final class Workspace implements Closeable {
    private static final long DEATH_WAIT_SECONDS = 5;

    /** Windows frees a dead process's files a moment late. */
    private static final int MOST_DELETIONS = 20;

    private static final long DELETION_PAUSE_NANOS = 50_000_000;

    private final Path root;
    private final OrphanProcesses orphans;
    private final Set<Process> live = ConcurrentHashMap.newKeySet();
    private final Thread hook = new Thread(this::clear, "workspace-cleanup");

    /** Whatever adds a file or a process holds the read lock, so that nothing is added behind the back of a clean-up. */
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    private boolean closed;

    public interface Action<T> {
        T run() throws IOException;
    }

    public Workspace() throws IOException {
        root = Files.createTempDirectory("shark-").toRealPath();
        orphans = new OrphanProcesses(root);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /**
     * Takes an action that uses the folder.
     *
     * @throws InterruptedIOException if the workspace has been closed, as by Ctrl-C
     */
    public <T> T whileOpen(Action<T> action) throws IOException {
        lock.readLock().lock();
        try {
            if (closed) {
                throw new InterruptedIOException(Messages.get("judge.stopped"));
            }
            return action.run();
        } finally {
            lock.readLock().unlock();
        }
    }

    Path root() {
        return root;
    }

    public Path newFolder() throws IOException {
        return whileOpen(() -> Files.createTempDirectory(root, ""));
    }

    /** Writes a file in place: Windows lets nobody delete one that a program has left open. */
    public Path write(Path file, byte[] content) throws IOException {
        return whileOpen(() -> {
            if (!Files.exists(file)) {
                Files.createDirectories(file.getParent());
            }
            // Cut to length afterwards, because some file systems go to the disk for a file that is emptied and filled.
            try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
                open.write(content);
                open.setLength(content.length);
            }
            return file;
        });
    }

    Process start(ProcessBuilder builder) throws IOException {
        return whileOpen(() -> {
            Process process = builder.start();
            live.add(process);
            return process;
        });
    }

    /** Ends a process and its descendants, if they still run. */
    void end(Process process) {
        if (process.isAlive()) {
            // Listed first: once their parent is dead, they are nobody's descendants.
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            try {
                process.waitFor(DEATH_WAIT_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        live.remove(process);
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private void clear() {
        lock.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                live.forEach(this::end);
                orphans.endAllBut(Set.of());
                for (int tries = 1; !delete(root) && tries < MOST_DELETIONS; tries++) {
                    LockSupport.parkNanos(DELETION_PAUSE_NANOS);
                }
            }
        } finally {
            lock.writeLock().unlock();
        }
    }

    /** As much as can be deleted: a file that a virus scanner still holds is no reason to lose a report. */
    private static boolean delete(Path path) {
        File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        if (children != null) {
            Arrays.stream(children).map(File::toPath).forEach(Workspace::delete);
        }
        return path.toFile().delete();
    }
}
