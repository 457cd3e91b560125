package io.sharkreplay.internal.log;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/**
 * The three zstd skippable frames of the container, as docs/format.md lays them out. Each is a magic number, a length,
 * its fields, and the CRC32C of all that.
 */
final class Frames {
    static final int NEWEST_VERSION = 3;
    static final int PREAMBLE_BYTES = 24;
    static final int VERSION_AT = 16;
    static final int LABEL_BYTES = 36;
    static final int TRAILER_BYTES = 20;
    static final int FIELDS_AT = 8;

    private static final int PREAMBLE_MAGIC = 0x184D2A5A;
    private static final int LABEL_MAGIC = 0x184D2A5B;
    private static final int TRAILER_MAGIC = 0x184D2A5C;
    private static final byte[] SIGNATURE = "SHARKRPL".getBytes(StandardCharsets.US_ASCII);

    private Frames() {}

    static byte[] preamble(int version) {
        return seal(begin(PREAMBLE_MAGIC, PREAMBLE_BYTES).put(SIGNATURE).putInt(version));
    }

    static byte[] label(Chunk chunk) {
        return seal(begin(LABEL_MAGIC, LABEL_BYTES)
                .putInt(chunk.tag().kind())
                .putInt(chunk.tag().first())
                .putInt(chunk.tag().last())
                .putInt(chunk.storedLength())
                .putInt(chunk.rawLength())
                .putInt(chunk.checksum()));
    }

    /** The fields of a label, not yet to be believed. */
    static Chunk parseLabel(long offset, byte[] label) {
        ByteBuffer in = wrap(label).position(FIELDS_AT);
        return new Chunk(
                offset, new ChunkTag(in.getInt(), in.getInt(), in.getInt()), in.getInt(), in.getInt(), in.getInt());
    }

    static byte[] trailer(long lastChunkOffset) {
        return seal(begin(TRAILER_MAGIC, TRAILER_BYTES).putLong(lastChunkOffset));
    }

    static int checksum(byte[] bytes, int from, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, length);
        return (int) crc.getValue();
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer begin(int magic, int length) {
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(magic)
                .putInt(length - FIELDS_AT);
    }

    private static byte[] seal(ByteBuffer frame) {
        byte[] bytes = new byte[frame.capacity()];
        frame.get(0, bytes);
        wrap(bytes).putInt(frame.position(), checksum(bytes, 0, frame.position()));
        return bytes;
    }
}
