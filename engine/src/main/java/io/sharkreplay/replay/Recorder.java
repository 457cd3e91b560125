package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.codec.Block;
import io.sharkreplay.internal.codec.BlockEncoder;
import io.sharkreplay.internal.codec.ChunkKind;
import io.sharkreplay.internal.codec.ChunkReader;
import io.sharkreplay.internal.codec.ChunkWriter;
import io.sharkreplay.internal.codec.EndRecord;
import io.sharkreplay.internal.codec.EventCounts;
import io.sharkreplay.internal.codec.FileLayout;
import io.sharkreplay.internal.codec.HeaderCodec;
import io.sharkreplay.internal.codec.KeptChunks;
import io.sharkreplay.internal.codec.SnapshotCodec;
import io.sharkreplay.internal.codec.StateDigest;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.ChunkTag;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldState;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Plays a run and appends it to a replay file, using memory in proportion to the board, whatever the run's length.
 *
 * <p>If the process dies, the file opens with every flushed turn. If the run or the disk fails, the file keeps the
 * whole turns before that, as a torn file. Only one recorder can have a file open. Not thread-safe.
 */
public final class Recorder implements Closeable {
    private final Timeline run;
    private final Spacing spacing;
    private final ChunkWriter chunks;
    private final BlockEncoder encoder;
    private final EventCounts eventCounts;
    private Outcome outcome = Outcome.STOPPED;
    private int turnsWritten;
    private int snapshotCount;
    private long sinceSnapshot;
    private long snapshotRows;
    private boolean sound = true;
    private boolean closed;

    /** What to do when the file exists. */
    public enum IfExists {
        /** Leave it, and throw {@link java.nio.file.FileAlreadyExistsException}. */
        FAIL,
        /**
         * Overwrite the file, unless another recorder has it open. The old content stays until the first flush, or
         * until a turn after turn 0 is written.
         */
        REPLACE
    }

    /**
     * How a run is cut up. A snapshot follows a block once the events since the last one outnumber both {@code
     * snapshotEvents} and {@code eventsPerRow} times that snapshot's rows, so snapshots take a bounded share of the file.
     */
    record Spacing(int blockEvents, int snapshotEvents, int eventsPerRow) {
        static final Spacing STANDARD = new Spacing(Block.FULL, 4 * Block.FULL, 4);
    }

    private Recorder(Timeline run, Spacing spacing, ChunkWriter chunks, BlockEncoder encoder, EventCounts eventCounts) {
        this.run = run;
        this.spacing = spacing;
        this.chunks = chunks;
        this.encoder = encoder;
        this.eventCounts = eventCounts;
        snapshotRows = rows(run.world().board(), run.world().board().layers());
    }

    /** Records a whole run to a new file. */
    public static Outcome record(Timeline run, Path file) throws IOException {
        try (Recorder recorder = start(run, file, IfExists.FAIL)) {
            return recorder.finish();
        }
    }

    /** Creates the file, and records turn 0 of a run that has not begun. */
    public static Recorder start(Timeline run, Path file, IfExists ifExists) throws IOException {
        return start(run, file, ifExists, Spacing.STANDARD);
    }

    static Recorder start(Timeline run, Path file, IfExists ifExists, Spacing spacing) throws IOException {
        if (run.world().turn() >= 0) {
            throw new IllegalArgumentException("the run has already begun");
        }
        ChunkWriter chunks = create(run.header(), file, ifExists);
        try {
            Recorder recorder = new Recorder(run, spacing, chunks, BlockEncoder.of(run.world()), new EventCounts());
            recorder.advance();
            recorder.writeBlock();
            return recorder;
        } catch (IOException | RuntimeException | Error e) {
            try (chunks) {
                throw e;
            }
        }
    }

    /**
     * Creates a fork: a file with the source's turns up to {@code turn}, after which the solver plays on from the source's world.
     * The source is only read, and may be closed once this returns.
     *
     * @throws IllegalArgumentException if the source has no such turn or does not show its whole state, or if the solver cannot
     *     {@linkplain Solver#canResume() resume}. The file is then untouched
     * @throws DamagedReplayException if the source is damaged before that turn's end
     */
    public static Recorder fork(Replay source, int turn, Game game, Solver solver, Path file, IfExists ifExists)
            throws IOException {
        source.checkIsOtherFile(file);
        Simulation.checkResumable(game, solver, source.header());
        game.check(source.header().scenario());
        FileLayout scan = source.scan();
        source.checkTurn(turn);
        checkIsObserved(source, turn, game);
        try {
            KeptChunks kept = KeptChunks.of(source.reader(), scan, turn);
            // The block that holds the turn and goes on after it cannot be copied, so its first part is encoded again.
            Cursor cursor = source.cursorAt(kept.lastTurn() + 1);
            BlockEncoder encoder = BlockEncoder.of(cursor.world());
            while (cursor.world().turn() < turn && cursor.advance(encoder)) {
                encoder.endTurn();
            }
            Simulation run = Simulation.resume(game, solver, source.header(), cursor.ownWorld());
            ChunkWriter chunks = create(run.header(), file, ifExists);
            return new Recorder(run, Spacing.STANDARD, chunks, encoder, kept.eventCounts())
                    .startWith(kept, source.reader());
        } catch (LogException fault) {
            throw ReplayErrors.of(source.reader().path(), fault, -1);
        }
    }

    /** A watched run whose steps are meals shows where the shark is only at a meal. */
    private static void checkIsObserved(Replay source, int turn, Game game) throws IOException {
        RunHeader header = source.header();
        boolean isWatched =
                !header.shows(Aspect.EVENTS) && turn < header.forkedAt().orElse(Integer.MAX_VALUE);
        if (isWatched
                && game.facts().step() == GameFacts.Step.MEAL
                && turn > 0
                && source.eventsAt(turn).stream().noneMatch(Event::hasAte)) {
            throw new IllegalArgumentException(Messages.get("replay.betweenMeals", turn));
        }
    }

    private static ChunkWriter create(RunHeader header, Path file, IfExists ifExists) throws IOException {
        HeaderCodec.check(header);
        ChunkWriter chunks = new ChunkWriter(file, HeaderCodec.formatVersion(header), ifExists == IfExists.REPLACE);
        chunks.append(new ChunkTag(ChunkKind.HEADER, 0, 0), () -> HeaderCodec.encode(header));
        return chunks;
    }

    private Recorder startWith(KeptChunks kept, ChunkReader source) throws IOException {
        try {
            for (Chunk chunk : kept.chunks()) {
                chunks.appendCopy(chunk, source.log().readStored(chunk));
                snapshotCount += chunk.tag().kind() == ChunkKind.SNAPSHOT ? 1 : 0;
            }
            turnsWritten = kept.lastTurn() + 1;
            writeBlock();
            return this;
        } catch (IOException | RuntimeException | Error e) {
            try (chunks) {
                throw e;
            }
        }
    }

    /** The run that is being recorded. Only this recorder may advance it. */
    public Timeline timeline() {
        return run;
    }

    /** Plays and records the next turn, and tells whether there was one. */
    public boolean advance() throws IOException {
        if (closed || !sound) {
            throw new IllegalStateException("the recording is over");
        }
        sound = false;
        boolean played = run.advance(encoder);
        if (!played) {
            outcome = run.outcome().ending() == Ending.TORN ? Outcome.STOPPED : run.outcome();
        } else {
            encoder.endTurn();
            if (Math.max(encoder.events(), encoder.turns()) >= spacing.blockEvents()) {
                writeBlock();
                writeSnapshotIfDue();
            }
        }
        sound = true;
        return played;
    }

    /** Records all remaining turns. The file is whole only after {@link #close}. */
    public Outcome finish() throws IOException {
        boolean more = true;
        while (more) {
            more = advance();
        }
        return outcome;
    }

    /**
     * Writes all turns so far to the operating system. Readers can then see them, and they survive a crash of this
     * process.
     */
    public void flush() throws IOException {
        if (sound && !closed) {
            sound = false;
            writeBlock();
            writeSnapshotIfDue();
            chunks.flush();
            sound = true;
        }
    }

    /** The outcome that the file gets if it is closed now: {@link Outcome#STOPPED} until the run has ended. */
    public Outcome outcome() {
        return outcome;
    }

    /** How many events of each type have gone to the file. */
    public Map<EventType, Long> eventCounts() {
        return eventCounts.toMap();
    }

    /** Ends the file, and returns once it is on the disk. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (chunks) {
            writeBlock();
            if (sound) {
                // First, so that the digest's copy of the world is not in memory beside a queued snapshot.
                chunks.flush();
                int digest = StateDigest.of(run.world());
                chunks.finish(new EndRecord(outcome, turnsWritten - 1, eventCounts.toMap(), digest, chunks.index()));
            }
        }
    }

    private void writeBlock() throws IOException {
        int turns = encoder.turns();
        if (turns == 0) {
            return;
        }
        sinceSnapshot += Math.max(encoder.events(), turns);
        Block block = encoder.take();
        block.addCountsTo(eventCounts);
        chunks.append(new ChunkTag(ChunkKind.BLOCK, turnsWritten, turnsWritten + turns - 1), block::encode);
        turnsWritten += turns;
    }

    private void writeSnapshotIfDue() throws IOException {
        long due = Math.max(spacing.snapshotEvents(), spacing.eventsPerRow() * snapshotRows);
        if (sinceSnapshot >= due && snapshotCount < EndRecord.MAX_SNAPSHOTS) {
            Board board = run.world().board();
            WorldState state = run.world().state();
            chunks.append(
                    new ChunkTag(ChunkKind.SNAPSHOT, state.turn(), state.turn()),
                    () -> SnapshotCodec.encode(board, state));
            snapshotRows = rows(board, state.layers()) + state.smells().cells().length;
            snapshotCount++;
            sinceSnapshot = 0;
        }
    }

    /** The size of a snapshot, apart from its smells. Two values of a layer cost about as much as one shark or smell. */
    private static long rows(Board board, int[][] layers) {
        long rows = (long) board.sharkCount() + board.fishCount() + board.cellCount() / Long.SIZE;
        for (int[] values : layers) {
            rows += values.length / 2;
        }
        return rows;
    }
}
