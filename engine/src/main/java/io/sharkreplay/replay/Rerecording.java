package io.sharkreplay.replay;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.codec.Block;
import io.sharkreplay.internal.codec.BlockEncoder;
import io.sharkreplay.internal.codec.ChunkIterator;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.codec.ChunkReader;
import io.sharkreplay.internal.codec.EndRecord;
import io.sharkreplay.internal.codec.EventCounts;
import io.sharkreplay.internal.codec.SnapshotCodec;
import io.sharkreplay.internal.codec.StateDigest;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.TaskQueue;
import io.sharkreplay.world.WorldState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * The quick way to verify: records a fresh run into memory, and holds each record against the file's. If all are the same
 * bytes, every check holds, at the cost of one run. If not, this cannot say what is wrong, or whether anything is.
 */
final class Rerecording {
    private final ChunkReader reader;
    private final Simulation fresh;
    private final BlockEncoder encoder;
    private final EventCounts eventCounts = new EventCounts();
    private volatile boolean differs;

    private Rerecording(ChunkReader reader, Simulation fresh) {
        this.reader = reader;
        this.fresh = fresh;
        encoder = BlockEncoder.of(fresh.world());
    }

    /** Whether this run, which has not begun, gives the very records of a file that has this end. */
    static boolean matches(ChunkReader reader, EndRecord end, Simulation fresh) throws IOException {
        Rerecording again = new Rerecording(reader, fresh);
        return again.matchesChunks() && again.matches(end);
    }

    private boolean matchesChunks() throws IOException {
        try (TaskQueue comparisons = new TaskQueue()) {
            ChunkIterator chunks = new ChunkIterator(reader, reader.firstBlock(), -1);
            for (Chunk chunk = chunks.next(); chunk != null && !differs; chunk = chunks.next()) {
                if (!playTo(chunk.tag().last())) {
                    return false;
                }
                Chunk recorded = chunk;
                Supplier<byte[]> payload = chunk.tag().kind() == ChunkKind.BLOCK ? block() : snapshot();
                comparisons.add(() -> compare(recorded, payload.get()));
            }
        }
        return !differs;
    }

    /** False if the run ends before that turn, or the block would be larger than a recorder makes them. */
    private boolean playTo(int turn) {
        while (fresh.world().turn() < turn) {
            if (encoder.events() >= Block.FULL || !fresh.advance(encoder)) {
                return false;
            }
            encoder.endTurn();
        }
        return true;
    }

    private Supplier<byte[]> block() {
        Block block = encoder.take();
        block.addCountsTo(eventCounts);
        return block::encode;
    }

    private Supplier<byte[]> snapshot() {
        WorldState state = fresh.world().state();
        return () -> SnapshotCodec.encode(reader.header().scenario().board(), state);
    }

    private void compare(Chunk recorded, byte[] payload) {
        try {
            if (!Arrays.equals(reader.log().read(recorded), payload)) {
                differs = true;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean matches(EndRecord end) {
        return end.digest() == StateDigest.of(fresh.world())
                && end.eventCounts().equals(eventCounts.toMap())
                && (end.outcome().ending().isCutShort()
                        || (!fresh.advance() && fresh.outcome().equals(end.outcome())));
    }
}
