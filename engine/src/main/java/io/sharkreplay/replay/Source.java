package io.sharkreplay.replay;

import com.google.protobuf.InvalidProtocolBufferException;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.log.LogReader;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An open file whose header has been read.
 *
 * @param firstBlock the position behind the header
 */
record Source(Path path, LogReader log, RunHeader header, long firstBlock) {
    interface Decoder<T> {
        T decode(byte[] payload) throws IOException;
    }

    /** Opens a file, or gives null if it ends before turn 0 does, so that every open replay has a turn. */
    static @Nullable Source open(Path path) throws IOException {
        LogReader log = null;
        Source source = null;
        try {
            log = LogReader.open(path);
            Chunk first = log.chunkAt(LogReader.FIRST_CHUNK);
            if (first != null && first.kind() != ChunkKind.HEADER) {
                throw LogException.damage(first.offset(), "replay.outOfPlace");
            }
            if (first != null && log.chunkAt(first.end()) != null) {
                source = new Source(path, log, decode(log, first, HeaderCodec::decode), first.end());
            }
            return source;
        } catch (LogException e) {
            throw explain(path, e, -1);
        } finally {
            if (source == null && log != null) {
                log.close();
            }
        }
    }

    <T> T decode(Chunk chunk, Decoder<T> decoder) throws IOException {
        return decode(log, chunk, decoder);
    }

    private static <T> T decode(LogReader log, Chunk chunk, Decoder<T> decoder) throws IOException {
        try {
            return decoder.decode(log.read(chunk));
        } catch (InvalidProtocolBufferException | IllegalArgumentException e) {
            throw malformed(chunk.offset(), e);
        }
    }

    static LogException malformed(long offset, Exception cause) {
        return LogException.damage(offset, "replay.malformed", String.valueOf(cause.getMessage()));
    }

    /** The public form of a fault, with the file's name. */
    IOException explain(LogException fault, int lastGoodTurn) {
        return explain(path, fault, lastGoodTurn);
    }

    static IOException endsBeforeFirstTurn(Path path, long size) {
        return new DamagedReplayException(path, size, -1, Messages.get("replay.endsBeforeFirstTurn"));
    }

    private static IOException explain(Path path, LogException fault, int lastGoodTurn) {
        String reason = String.valueOf(fault.getMessage());
        return fault.isDamage()
                ? new DamagedReplayException(path, fault.offset(), lastGoodTurn, reason)
                : new UnsupportedReplayException(path, reason);
    }
}
