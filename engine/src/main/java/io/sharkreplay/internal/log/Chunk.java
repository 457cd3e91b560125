package io.sharkreplay.internal.log;

/**
 * A chunk's label, and where it stands.
 *
 * @param offset the position of the label in the file
 * @param tag what its writer says the payload is
 * @param storedLength the bytes of the zstd frame behind the label
 * @param rawLength the bytes that the frame inflates to
 * @param checksum the frame's CRC32C
 */
public record Chunk(long offset, ChunkTag tag, int storedLength, int rawLength, int checksum) {
    /** The largest payload. */
    public static final int MAX_RAW_LENGTH = 64 << 20;

    /** The position of whatever follows this chunk. */
    public long end() {
        return offset + Frames.LABEL_BYTES + storedLength;
    }

    /** zstd adds less than this to a payload that it cannot shrink. */
    static int maxStoredLength(int rawLength) {
        return rawLength + rawLength / 128 + 512;
    }
}
