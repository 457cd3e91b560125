package io.sharkreplay.replay;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.codec.Block;
import io.sharkreplay.internal.codec.BlockDecoder;
import io.sharkreplay.internal.codec.ChunkIterator;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.codec.ChunkReader;
import io.sharkreplay.internal.codec.EndRecord;
import io.sharkreplay.internal.codec.FileLayout;
import io.sharkreplay.internal.codec.ReadAhead;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@link Replay} forward, with at most two blocks in memory. Not thread-safe.
 *
 * <p>A block is checked before any of its events is given out. At a torn end there is simply no next turn; at damage, a
 * method that advances throws {@link DamagedReplayException}. An exception from a listener comes out unchanged, and the
 * cursor cannot go on after it.
 */
public final class Cursor implements Timeline {
    private final ChunkReader reader;
    private final World world;
    private final ChunkIterator chunks;
    private final ReadAhead blocks;
    private final SnapshotVisitor snapshots;
    private @Nullable BlockDecoder decoder;
    private long blockOffset;
    private @Nullable Outcome outcome;
    private @Nullable IOException failure;

    /** Is shown each snapshot that the cursor passes, with the world that the events have led to. */
    interface SnapshotVisitor {
        void visit(Chunk snapshot, WorldView folded) throws IOException;
    }

    Cursor(ChunkReader reader, World world, long offset, SnapshotVisitor snapshots) {
        this.reader = reader;
        this.world = world;
        this.snapshots = snapshots;
        chunks = new ChunkIterator(reader, offset, world.turn());
        blocks = new ReadAhead(reader);
    }

    @Override
    public RunHeader header() {
        return reader.header();
    }

    @Override
    public WorldView world() {
        return world;
    }

    /** Plays the next turn and gives its events; empty at the end. */
    public Optional<List<Event>> nextTurn() throws IOException {
        return awaitTurn(Duration.ZERO);
    }

    /** As {@link #nextTurn()}, but waits as {@link #advance(EventSink, Duration)} does. */
    public Optional<List<Event>> awaitTurn(Duration idle) throws IOException {
        TurnEvents events = new TurnEvents(world.size());
        events.reset(world.turn() + 1);
        return advance(events, idle) ? Optional.of(events.toList()) : Optional.empty();
    }

    /** Plays the next turn with no listener, and tells whether there was one. */
    public boolean advance() throws IOException {
        return playTurn(null);
    }

    @Override
    public boolean advance(EventSink listener) throws IOException {
        return playTurn(listener);
    }

    /**
     * Plays the next turn of a file that is still being written, and waits for it if need be.
     *
     * @return false at the end of the run, or, with the outcome {@link Outcome#TORN}, once the file has not grown for
     *     {@code idle}
     * @throws UnsupportedReplayException if another file has taken this one's place, or has been written over it
     */
    public boolean advance(EventSink listener, Duration idle) throws IOException {
        IdleTimer timer = new IdleTimer(idle);
        while (!advance(listener)) {
            if (chunks.end() != null || !timer.keepWaiting(reader.log().size())) {
                return false;
            }
            try {
                reader.log().checkNotReplaced();
            } catch (LogException replaced) {
                throw fail(replaced, world.turn());
            }
        }
        return true;
    }

    @Override
    public Outcome outcome() {
        if (outcome == null) {
            throw new IllegalStateException("the cursor is not at the end");
        }
        return outcome;
    }

    @Override
    public Outcome finish() throws IOException {
        skipTo(Integer.MAX_VALUE);
        return outcome();
    }

    /** Plays on until the world is at this turn, or there are no more. */
    void skipTo(int turn) throws IOException {
        boolean more = true;
        while (more && world.turn() < turn) {
            more = playTurn(null);
        }
    }

    /** Whether it has found that there is no next turn. */
    boolean isAtEnd() {
        return outcome != null;
    }

    World ownWorld() {
        return world;
    }

    private boolean playTurn(@Nullable EventSink listener) throws IOException {
        if (failure != null) {
            throw failure;
        }
        if (world.hasListenerFailed()) {
            throw new IllegalStateException("a listener failed within a turn, so the cursor cannot go on");
        }
        if (decoder == null || !decoder.hasTurn()) {
            decoder = nextBlock();
            if (decoder == null) {
                return false;
            }
        }
        world.beginTurn();
        world.listen(listener);
        try {
            decoder.playTurn();
        } catch (IllegalArgumentException rejected) {
            if (world.hasListenerFailed()) {
                throw rejected;
            }
            throw fail(ChunkReader.malformed(blockOffset, rejected), world.turn() - 1);
        } finally {
            world.listen(null);
        }
        return true;
    }

    private @Nullable BlockDecoder nextBlock() throws IOException {
        try {
            for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                if (chunk.tag().kind() == ChunkKind.BLOCK) {
                    Block block = blocks.block(chunk);
                    blockOffset = chunk.offset();
                    outcome = null;
                    return block.decoder(world);
                }
                snapshots.visit(chunk, world);
            }
        } catch (LogException fault) {
            throw fail(fault, world.turn());
        }
        EndRecord end = chunks.end();
        outcome = end == null ? Outcome.TORN : end.outcome();
        return null;
    }

    /** Reports the earliest fault in the file: a cursor that began at a snapshot has not seen the chunks before it. */
    private IOException fail(LogException fault, int lastGoodTurn) throws IOException {
        FileLayout scan = FileLayout.scan(reader);
        LogException earlier = scan.fault();
        failure = earlier != null && earlier.offset() < fault.offset()
                ? ReplayErrors.of(reader.path(), earlier, scan.lastTurn())
                : ReplayErrors.of(reader.path(), fault, lastGoodTurn);
        return failure;
    }
}
