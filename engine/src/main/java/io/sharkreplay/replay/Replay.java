package io.sharkreplay.replay;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.codec.ChunkReader;
import io.sharkreplay.internal.codec.EndRecord;
import io.sharkreplay.internal.codec.EndRecord.SnapshotPlace;
import io.sharkreplay.internal.codec.FileLayout;
import io.sharkreplay.internal.codec.SnapshotCodec;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An open replay file. It needs neither the game nor the solver.
 *
 * <p>All data that it returns has passed its checksum. A torn file opens as it is, with the outcome
 * {@link Outcome#TORN}. Any method throws {@link DamagedReplayException} when it needs bytes that are damaged, and
 * {@link #check} looks at all of them. Not thread-safe.
 */
public final class Replay implements Closeable {
    private final ChunkReader reader;
    private @Nullable FileLayout layout;

    private Replay(ChunkReader reader) {
        this.reader = reader;
    }

    /**
     * Opens a file and reads its header.
     *
     * @throws UnsupportedReplayException if the file is not a replay, or has a newer format
     * @throws DamagedReplayException if it does not even hold turn 0
     */
    public static Replay open(Path file) throws IOException {
        return await(file, Duration.ZERO);
    }

    /**
     * Opens a file, and waits for a recorder to create it if necessary. It times out when the file has not changed for
     * {@code idle}.
     */
    public static Replay await(Path file, Duration idle) throws IOException {
        IdleTimer timer = new IdleTimer(idle);
        while (true) {
            boolean exists = Files.exists(file);
            ChunkReader reader = exists ? readHeader(file) : null;
            if (reader != null) {
                return new Replay(reader);
            }
            if (!timer.keepWaiting(exists ? Files.size(file) : -1)) {
                throw ReplayErrors.endsBeforeFirstTurn(file, Files.size(file));
            }
        }
    }

    private static @Nullable ChunkReader readHeader(Path file) throws IOException {
        try {
            return ChunkReader.open(file);
        } catch (LogException e) {
            throw ReplayErrors.of(file, e, -1);
        }
    }

    /** The run's header. */
    public RunHeader header() {
        return reader.header();
    }

    /** The last turn in the file; once damage has been found, the last before it. */
    public int lastTurn() throws IOException {
        return layout().lastTurn();
    }

    /** How the run ended. */
    public Outcome outcome() throws IOException {
        EndRecord end = sound(layout()).end();
        return end == null ? Outcome.TORN : end.outcome();
    }

    /** How many events of each type the file holds. A torn file is read through to count them. */
    public Map<EventType, Long> eventCounts() throws IOException {
        EndRecord end = sound(layout()).end();
        if (end != null) {
            return end.eventCounts();
        }
        EventTally tally = new EventTally(board(), 0);
        tally.playTo(Integer.MAX_VALUE, cursor());
        return tally.counts();
    }

    /** Checks every byte against its checksum. After this call, no data after a damaged part is used. */
    public void check() throws IOException {
        sound(scan());
    }

    /**
     * The world after a turn, rebuilt from the nearest snapshot. It belongs to the caller.
     *
     * @throws IllegalArgumentException if the run has no such turn
     */
    public World worldAt(int turn) throws IOException {
        checkTurn(turn);
        World world = seek(turn).ownWorld();
        if (world.turn() != turn) {
            throw noSuchTurn(turn, world.turn());
        }
        return world;
    }

    /**
     * The events of a turn, in their order.
     *
     * @throws IllegalArgumentException if the run has no such turn
     */
    public List<Event> eventsAt(int turn) throws IOException {
        checkTurn(turn);
        return cursorAt(turn).nextTurn().orElseThrow(() -> noSuchTurn(turn, turn - 1));
    }

    /** A cursor whose next turn is turn 0. */
    public Cursor cursor() {
        return cursor(this::checkInPassing);
    }

    /** A cursor whose next turn is this one; or, if the file does not reach that far, one at its end. */
    public Cursor cursorAt(int turn) throws IOException {
        return turn <= 0 ? cursor() : seek(turn - 1);
    }

    /**
     * Writes the intact turns to another file as a whole replay, marked as stopped unless this one is whole already.
     *
     * @return the last turn that was saved
     */
    public int recoverTo(Path file, Recorder.IfExists ifExists) throws IOException {
        checkIsOtherFile(file);
        int lastGoodTurn = Integer.MAX_VALUE;
        try {
            cursor().finish();
        } catch (DamagedReplayException damage) {
            if (damage.lastGoodTurn() < 0) {
                throw damage;
            }
            lastGoodTurn = damage.lastGoodTurn();
        }
        Cursor intact = cursor();
        try (Recorder recorder = Recorder.start(intact, file, ifExists)) {
            boolean more = true;
            while (more && intact.world().turn() < lastGoodTurn) {
                more = recorder.advance();
            }
        }
        return intact.world().turn();
    }

    @Override
    public void close() throws IOException {
        reader.log().close();
    }

    void checkIsOtherFile(Path output) throws IOException {
        if (Files.exists(output) && Files.isSameFile(output, reader.path())) {
            throw new FileSystemException(output.toString(), null, Messages.get("replay.ownInput"));
        }
    }

    ChunkReader reader() {
        return reader;
    }

    FileLayout scan() throws IOException {
        layout = FileLayout.scan(reader);
        return layout;
    }

    Cursor cursor(Cursor.SnapshotVisitor snapshots) {
        return new Cursor(reader, new World(board()), reader.firstBlock(), snapshots);
    }

    /** A cursor whose world is at this turn, or at the last. */
    private Cursor seek(int turn) throws IOException {
        SnapshotPlace place = layout().snapshotBefore(turn + 1);
        Cursor cursor = place == null ? cursor() : cursorFrom(place);
        cursor.skipTo(turn);
        return cursor;
    }

    /** Index and snapshots only save time: where one cannot be used, the events tell the truth or meet the damage. */
    private Cursor cursorFrom(SnapshotPlace place) throws IOException {
        try {
            boolean inFile = place.turn() >= 0
                    && place.offset() > 0
                    && place.offset() < reader.log().size();
            Chunk chunk = inFile ? reader.log().chunkAt(place.offset()) : null;
            if (chunk == null || chunk.tag().kind() != ChunkKind.SNAPSHOT) {
                return cursor();
            }
            World world = reader.decode(chunk, bytes -> SnapshotCodec.decode(board(), place.turn(), bytes));
            return new Cursor(reader, world, chunk.end(), this::checkInPassing);
        } catch (LogException unusable) {
            return cursor();
        }
    }

    private void checkInPassing(Chunk snapshot, WorldView folded) throws IOException {
        reader.log().check(snapshot);
    }

    void checkTurn(int turn) throws IOException {
        if (turn < 0 || turn > lastTurn()) {
            throw noSuchTurn(turn, sound(layout()).lastTurn());
        }
    }

    private IllegalArgumentException noSuchTurn(int turn, int lastTurn) {
        return new IllegalArgumentException(Messages.get("replay.noSuchTurn", reader.path(), turn, lastTurn));
    }

    private FileLayout sound(FileLayout checked) throws IOException {
        if (checked.fault() != null) {
            throw ReplayErrors.of(reader.path(), checked.fault(), checked.lastTurn());
        }
        return checked;
    }

    private FileLayout layout() throws IOException {
        if (layout == null || layout.fileSize() != reader.log().size()) {
            layout = FileLayout.of(reader);
        }
        return layout;
    }

    private Board board() {
        return reader.header().scenario().board();
    }
}
