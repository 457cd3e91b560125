package io.sharkreplay.internal.log;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Appends chunks to a file. Unless an old file is still being kept, each goes to the operating system before {@link
 * #append} returns, so a writer that is killed leaves whole chunks and at most one torn one. After a failed write it
 * writes nothing more.
 */
public final class LogWriter implements Closeable {
    private static final int ZSTD_LEVEL = 1;

    /** Far past any data, because on Windows a lock keeps readers out of its range. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    private final Path path;
    private final FileChannel channel;
    private final ZstdCompressCtx zstd;
    private byte[] buffer = {};
    private long position;

    /** The start of the new file, for as long as the old one is kept. */
    private @Nullable ByteArrayOutputStream withheld;

    private long lastChunkOffset;
    private @Nullable LogException failure;

    private LogWriter(Path path, FileChannel channel, ZstdCompressCtx zstd) {
        this.path = path;
        this.channel = channel;
        this.zstd = zstd;
    }

    /**
     * Starts a file. One that exists is taken only if {@code overwrite} is set and no other writer has it, and keeps its
     * content until {@link #publish}.
     */
    public static LogWriter create(Path path, int version, boolean overwrite) throws IOException {
        // First, so that a native library that does not load costs nobody their old file.
        ZstdLibrary.loadFromCache();
        ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(ZSTD_LEVEL);
        FileChannel channel = FileChannel.open(path, WRITE, overwrite ? CREATE : CREATE_NEW);
        try {
            LogWriter writer = new LogWriter(path, channel, zstd);
            if (Files.isRegularFile(path)) {
                writer.lock();
                writer.withheld = channel.size() > 0 ? new ByteArrayOutputStream() : null;
            }
            writer.write(Frames.preamble(version), Frames.PREAMBLE_BYTES);
            return writer;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** Compresses and appends a payload, and gives the chunk's offset. */
    public long append(ChunkTag tag, byte[] payload) throws LogException {
        if (payload.length > Chunk.MAX_RAW_LENGTH) {
            throw fail(LogFault.CHUNK_TOO_LARGE.at(position, tag.last(), Chunk.MAX_RAW_LENGTH >> 20));
        }
        int room = Chunk.maxStoredLength(payload.length);
        reserve(room);
        int stored = zstd.compressByteArray(buffer, Frames.LABEL_BYTES, room, payload, 0, payload.length);
        return appendBuffer(tag, stored, payload.length);
    }

    /** Appends the zstd frame of another file's chunk as it is, and gives the new chunk's offset. */
    public long appendCopy(Chunk original, byte[] frame) throws LogException {
        reserve(frame.length);
        System.arraycopy(frame, 0, buffer, Frames.LABEL_BYTES, frame.length);
        return appendBuffer(original.tag(), frame.length, original.rawLength());
    }

    private void reserve(int frameLength) {
        if (buffer.length < Frames.LABEL_BYTES + frameLength) {
            buffer = new byte[Frames.LABEL_BYTES + frameLength];
        }
    }

    /** Writes the frame in the buffer, with its label before it. */
    private long appendBuffer(ChunkTag tag, int stored, int rawLength) throws LogException {
        int checksum = Frames.checksum(buffer, Frames.LABEL_BYTES, stored);
        Chunk chunk = new Chunk(position, tag, stored, rawLength, checksum);
        System.arraycopy(Frames.label(chunk), 0, buffer, 0, Frames.LABEL_BYTES);
        write(buffer, Frames.LABEL_BYTES + stored);
        lastChunkOffset = chunk.offset();
        return chunk.offset();
    }

    /** Puts the chunks so far in place of the old file's content, if that is still there. */
    public void publish() throws LogException {
        if (failure != null) {
            throw failure;
        }
        if (withheld != null) {
            byte[] start = withheld.toByteArray();
            withheld = null;
            makeRoom(start.length);
            position = 0;
            write(start, start.length);
        }
    }

    /** Appends the trailer, which points at the last chunk, and waits until the file is on the disk. */
    public void finish() throws LogException {
        publish();
        write(Frames.trailer(lastChunkOffset), Frames.TRAILER_BYTES);
        if (Files.isRegularFile(path)) {
            try {
                channel.force(true);
            } catch (IOException e) {
                throw fail(writeFailed(e));
            }
            syncFolder();
        }
    }

    @Override
    public void close() throws IOException {
        zstd.close();
        channel.close();
    }

    private void lock() throws IOException {
        boolean locked;
        try {
            locked = channel.tryLock(LOCKED_BYTE, 1, false) != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            locked = false;
        }
        if (!locked) {
            throw LogFault.LOCKED.ofFile();
        }
    }

    private void write(byte[] bytes, int length) throws LogException {
        if (failure != null) {
            throw failure;
        }
        if (withheld != null) {
            withheld.write(bytes, 0, length);
            position += length;
            return;
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes, 0, length);
        try {
            while (rest.hasRemaining()) {
                position += channel.write(rest);
            }
        } catch (IOException e) {
            throw fail(writeFailed(e));
        }
    }

    /** Empties the file, once it has shown that it can grow to this length. */
    private void makeRoom(int length) throws LogException {
        try {
            long oldLength = channel.size();
            ByteBuffer filler = ByteBuffer.allocate((int) Math.max(length - oldLength, 0));
            try {
                while (filler.hasRemaining()) {
                    channel.write(filler, oldLength + filler.position());
                }
            } catch (IOException full) {
                channel.truncate(oldLength);
                throw full;
            }
            channel.truncate(0);
        } catch (IOException e) {
            throw fail(LogFault.NO_ROOM.ofFile(String.valueOf(e.getMessage())));
        }
    }

    /** A new file survives a power cut only once its folder has been synced too. */
    private void syncFolder() {
        Path folder = path.toAbsolutePath().resolveSibling(".");
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        } catch (IOException expectedOnWindows) {
            // Windows cannot open a folder, and has no need to.
        }
    }

    private LogException writeFailed(IOException cause) {
        LogException failed = LogFault.WRITE_FAILED.at(position, String.valueOf(cause.getMessage()), position);
        failed.initCause(cause);
        return failed;
    }

    private LogException fail(LogException reason) {
        failure = reason;
        return reason;
    }
}
