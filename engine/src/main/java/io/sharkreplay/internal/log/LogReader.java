package io.sharkreplay.internal.log;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads chunks by position, from a file that may still be growing. Bytes that are missing are a torn tail, and give null
 * or false; bytes that are wrong are damage, and give a {@link LogException}. No length is believed before its checksum.
 */
public final class LogReader implements Closeable {
    /** The position of the first chunk. */
    public static final long FIRST_CHUNK = Frames.PREAMBLE_BYTES;

    private static final int ZERO_SCAN_BYTES = 1 << 16;

    private final Path path;
    private final @Nullable Object fileKey;
    private final FileChannel channel;

    private LogReader(Path path, @Nullable Object fileKey, FileChannel channel) {
        this.path = path;
        this.fileKey = fileKey;
        this.channel = channel;
    }

    /** Opens a file and checks as much of its preamble as is there. */
    public static LogReader open(Path path) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw LogFault.NOT_A_FILE.ofFile();
        }
        ZstdLibrary.loadFromCache();
        LogReader reader = new LogReader(path, fileKey(path), FileChannel.open(path));
        try {
            reader.checkPreamble();
            return reader;
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    private void checkPreamble() throws IOException {
        byte[] found = readUpTo(0, Frames.PREAMBLE_BYTES);
        boolean halfIsRight = false;
        int split = Frames.VERSION_AT;
        for (int known = 1; known <= Frames.NEWEST_VERSION; known++) {
            byte[] expected = Frames.preamble(known);
            if (isPrefix(found, expected)) {
                return;
            }
            halfIsRight |= found.length == expected.length
                    && (Arrays.equals(found, 0, split, expected, 0, split)
                            || Arrays.equals(found, split, found.length, expected, split, expected.length));
        }
        if (found.length < Frames.PREAMBLE_BYTES) {
            throw LogFault.NOT_A_LOG.ofFile();
        }
        int version = Frames.wrap(found).getInt(split);
        if (Arrays.equals(found, Frames.preamble(version))) {
            throw LogFault.NEWER_VERSION.ofFile(Integer.toUnsignedString(version), Frames.NEWEST_VERSION);
        }

        throw halfIsRight ? LogFault.BAD_CHECKSUM.at(0) : LogFault.NOT_A_LOG.ofFile();
    }

    /** The chunk that starts here, or null if the file ends before that chunk does. Its payload is not yet checked. */
    public @Nullable Chunk chunkAt(long offset) throws IOException {
        byte[] label = readUpTo(offset, Frames.LABEL_BYTES);
        if (label.length < Frames.LABEL_BYTES) {
            return null;
        }
        Chunk chunk = Frames.parseLabel(offset, label);
        if (!Arrays.equals(label, Frames.label(chunk))) {
            if (onlyZerosFrom(offset)) {
                return null;
            }
            throw LogFault.BAD_CHECKSUM.at(offset);
        }
        boolean plausible = chunk.rawLength() >= 0
                && chunk.rawLength() <= Chunk.MAX_RAW_LENGTH
                && chunk.storedLength() > 0
                && chunk.storedLength() <= Chunk.maxStoredLength(chunk.rawLength());
        if (!plausible) {
            throw LogFault.BAD_LENGTH.at(offset);
        }
        return chunk.end() <= size() ? chunk : null;
    }

    /** Checks a chunk's payload against its checksum, without inflating it. */
    public void check(Chunk chunk) throws IOException {
        readStored(chunk);
    }

    /** A chunk's zstd frame, checked and not inflated. */
    public byte[] readStored(Chunk chunk) throws IOException {
        byte[] stored = readUpTo(chunk.offset() + Frames.LABEL_BYTES, chunk.storedLength());
        if (stored.length != chunk.storedLength() || Frames.checksum(stored, 0, stored.length) != chunk.checksum()) {
            throw LogFault.BAD_CHECKSUM.at(chunk.offset());
        }
        return stored;
    }

    /** A chunk's payload, checked and inflated to exactly the length in its label. */
    public byte[] read(Chunk chunk) throws IOException {
        byte[] stored = readStored(chunk);
        byte[] raw = new byte[chunk.rawLength()];
        try {
            if (Zstd.decompressByteArray(raw, 0, raw.length, stored, 0, stored.length) == raw.length) {
                return raw;
            }
        } catch (ZstdException e) {
            throw LogFault.BAD_FRAME.at(chunk.offset());
        }
        throw LogFault.BAD_FRAME.at(chunk.offset());
    }

    /** Whether the whole trailer follows this chunk. Anything else there, or anything behind it, is damage. */
    public boolean hasTrailerAfter(Chunk last) throws IOException {
        byte[] expected = Frames.trailer(last.offset());
        byte[] found = readUpTo(last.end(), expected.length);
        if (!isPrefix(found, expected)) {
            if (onlyZerosFrom(last.end())) {
                return false;
            }
            throw LogFault.BAD_CHECKSUM.at(last.end());
        }
        if (size() > last.end() + expected.length) {
            throw LogFault.BYTES_AFTER_END.at(last.end() + expected.length);
        }
        return found.length == expected.length;
    }

    /** The chunk that the trailer points at, or null if the file does not end in a trailer. */
    public @Nullable Chunk lastChunk() throws IOException {
        long at = size() - Frames.TRAILER_BYTES;
        byte[] found = readUpTo(Math.max(at, 0), Frames.TRAILER_BYTES);
        if (found.length < Frames.TRAILER_BYTES) {
            return null;
        }
        long offset = Frames.wrap(found).getLong(Frames.FIELDS_AT);
        if (!Arrays.equals(found, Frames.trailer(offset)) || offset < FIRST_CHUNK || offset >= at) {
            return null;
        }
        Chunk last = chunkAt(offset);
        return last != null && last.end() == at ? last : null;
    }

    /** Checks that a chunk which was read earlier is still there. A file that is only appended to keeps them all. */
    public void checkUnchanged(Chunk chunk) throws IOException {
        if (!Arrays.equals(readUpTo(chunk.offset(), Frames.LABEL_BYTES), Frames.label(chunk))) {
            throw LogFault.REPLACED.ofFile();
        }
    }

    /** Checks that no other file has taken this one's name. One that was only moved away may still grow. */
    public void checkNotReplaced() throws IOException {
        try {
            if (!(fileKey != null ? fileKey.equals(fileKey(path)) : hasLengthOfNamedFile())) {
                throw LogFault.REPLACED.ofFile();
            }
        } catch (NoSuchFileException | AccessDeniedException movedAway) {
            // Windows denies access to a deleted file for as long as it is open.
        }
    }

    /** The file's length now. */
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private static @Nullable Object fileKey(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    /** On Windows, Java has no key that tells two files apart. */
    private boolean hasLengthOfNamedFile() throws IOException {
        try (FileChannel named = FileChannel.open(path)) {
            long before = size();
            long length = named.size();
            return before <= length && length <= size();
        }
    }

    /** After a power cut, some file systems keep a file's new length but not its new bytes. */
    private boolean onlyZerosFrom(long offset) throws IOException {
        for (long at = offset; at < size(); at += ZERO_SCAN_BYTES) {
            byte[] bytes = readUpTo(at, ZERO_SCAN_BYTES);
            if (!Arrays.equals(bytes, new byte[bytes.length])) {
                return false;
            }
        }
        return true;
    }

    private byte[] readUpTo(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, offset + buffer.position()) < 0) {
                return Arrays.copyOf(bytes, buffer.position());
            }
        }
        return bytes;
    }

    private static boolean isPrefix(byte[] part, byte[] whole) {
        return Arrays.equals(part, 0, part.length, whole, 0, part.length);
    }
}
