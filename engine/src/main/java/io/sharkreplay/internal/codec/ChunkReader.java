package io.sharkreplay.internal.codec;

import com.google.protobuf.InvalidProtocolBufferException;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.log.LogReader;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An open file whose header has been read.
 *
 * @param headerChunk where the header was read from
 */
public record ChunkReader(Path path, LogReader log, RunHeader header, Chunk headerChunk) {
    public interface PayloadDecoder<T> {
        T decode(byte[] payload) throws IOException;
    }

    /** Opens a file, or gives null if it ends before turn 0 does, so that every open replay has a turn. */
    public static @Nullable ChunkReader open(Path path) throws IOException {
        LogReader log = null;
        ChunkReader reader = null;
        try {
            log = LogReader.open(path);
            Chunk first = log.chunkAt(LogReader.FIRST_CHUNK);
            if (first != null && first.tag().kind() != ChunkKind.HEADER) {
                throw RecordFault.OUT_OF_PLACE.at(first.offset());
            }
            if (first != null && log.chunkAt(first.end()) != null) {
                reader = new ChunkReader(path, log, decode(log, first, HeaderCodec::decode), first);
            }
            return reader;
        } finally {
            if (reader == null && log != null) {
                log.close();
            }
        }
    }

    /** The position behind the header. */
    public long firstBlock() {
        return headerChunk.end();
    }

    /** Reads a chunk of the kind {@link ChunkKind#BLOCK}. */
    public Block block(Chunk chunk) throws IOException {
        int turns = chunk.tag().last() - chunk.tag().first() + 1;
        return decode(
                chunk, bytes -> Block.decode(bytes, turns, header.scenario().board()));
    }

    public <T> T decode(Chunk chunk, PayloadDecoder<T> decoder) throws IOException {
        return decode(log, chunk, decoder);
    }

    private static <T> T decode(LogReader log, Chunk chunk, PayloadDecoder<T> decoder) throws IOException {
        try {
            return decoder.decode(log.read(chunk));
        } catch (InvalidProtocolBufferException | IllegalArgumentException e) {
            throw malformed(chunk.offset(), e);
        }
    }

    public static LogException malformed(long offset, Exception cause) {
        return RecordFault.MALFORMED.at(offset, String.valueOf(cause.getMessage()));
    }
}
