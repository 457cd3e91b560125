package io.sharkreplay.replay;

import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.ChunkTag;
import io.sharkreplay.internal.log.LogReader;
import io.sharkreplay.internal.log.LogWriter;
import io.sharkreplay.proto.file.ReplayFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Takes a file apart, and writes it again with changes and valid checksums. */
final class Forgery {
    final List<Part> parts = new ArrayList<>();

    final int version;

    static final class Part {
        int kind;
        int firstTurn;
        int lastTurn;
        byte[] payload;
        final Chunk original;

        Part(Chunk chunk, byte[] payload) {
            kind = chunk.tag().kind();
            firstTurn = chunk.tag().first();
            lastTurn = chunk.tag().last();
            this.payload = payload;
            original = chunk;
        }

        void edit(Consumer<ReplayFile.Builder> change) throws IOException {
            ReplayFile.Builder record = ReplayFile.parseFrom(payload).toBuilder();
            change.accept(record);
            payload = record.build().toByteArray();
        }
    }

    Forgery(Path file) throws IOException {
        version = Files.readAllBytes(file)[16];
        try (LogReader log = LogReader.open(file)) {
            for (Chunk chunk = log.chunkAt(LogReader.FIRST_CHUNK); chunk != null; chunk = log.chunkAt(chunk.end())) {
                parts.add(new Part(chunk, log.read(chunk)));
            }
        }
    }

    Part part(int kind, int nth) {
        return parts.stream().filter(part -> part.kind == kind).toList().get(nth);
    }

    Path writeTo(Path file) throws IOException {
        try (LogWriter log = LogWriter.create(file, version, true)) {
            for (Part part : parts) {
                log.append(new ChunkTag(part.kind, part.firstTurn, part.lastTurn), part.payload);
            }
            log.finish();
        }
        return file;
    }
}
