package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.internal.codec.EndRecord;
import io.sharkreplay.internal.codec.FileLayout;
import io.sharkreplay.internal.codec.SnapshotCodec;
import io.sharkreplay.internal.codec.StateDigest;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.replay.Verification.Check;
import io.sharkreplay.replay.Verification.Failure;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;

/**
 * Checks a replay against itself and against a fresh run. It runs only solvers of the catalog that it is given, never
 * anything that a file names. Damage is a result here, not an exception.
 */
public final class Verifier {
    private final Replay replay;
    private final List<Check> passed = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private int firstWrongSnapshot = -1;
    private volatile DoubleSupplier progress = () -> 0;

    /** A verifier of this replay, for one thread at a time. */
    public Verifier(Replay replay) {
        this.replay = replay;
    }

    /** Verifies against the solver and version that made the file: every event must be the same. */
    public Verification verify(Catalog catalog) throws IOException {
        RunHeader header = replay.header();
        Optional<Game> game = catalog.findGame(header.scenario().game());
        Optional<Solver> solver =
                game.flatMap(found -> catalog.findSolver(found, header.solver(), header.solverVersion()));
        if (solver.isPresent() && header.observed().contains(Aspect.EVENTS)) {
            return verify(game.get(), solver.get(), EnumSet.allOf(EventType.class));
        }
        checkFile();
        return new Verification(passed, failures);
    }

    /** Verifies against any solver of the file's game, and compares as {@link Differ} does. */
    public Verification verify(Game game, Solver solver) throws IOException {
        return verify(game, solver, game.decisiveEvents());
    }

    private Verification verify(Game game, Solver solver, Set<EventType> decisive) throws IOException {
        if (recordsTheSame(game, solver)) {
            return new Verification(List.of(Check.values()), List.of());
        }
        if (checkFile()) {
            checkFreshRun(game, solver, decisive);
        }
        return new Verification(passed, failures);
    }

    /** Whatever goes wrong here, the full checks meet again and put into words. */
    private boolean recordsTheSame(Game game, Solver solver) throws IOException {
        RunHeader header = replay.header();
        FileLayout scan = replay.scan();
        EndRecord end = scan.end();
        if (end == null || !end.index().equals(scan.snapshots())) {
            return false;
        }
        try {
            game.check(header.scenario());
            Simulation fresh = new Simulation(game, solver, header.scenario(), header.turnLimit());
            progress = () -> (fresh.world().turn() + 1) / (end.lastTurn() + 2.0);
            return Rerecording.matches(replay.reader(), end, fresh);
        } catch (IllegalArgumentException | SolverException | LogException e) {
            return false;
        }
    }

    /** Roughly how far the work has got, from 0 to 1. Any thread may ask. */
    public double progress() {
        return progress.getAsDouble();
    }

    /** The file is read twice, and each pass is half of the work. */
    private Cursor watched(Cursor cursor, int pass) throws IOException {
        double turns = replay.lastTurn() + 2;
        progress = () -> (pass + (cursor.world().turn() + 1) / turns) / 2;
        return cursor;
    }

    /** Makes the checks that need no solver, and tells whether the file can be read through. */
    private boolean checkFile() throws IOException {
        passed.clear();
        failures.clear();
        FileLayout scan = replay.scan();
        Cursor cursor = watched(replay.cursor(this::compareSnapshot), 0);
        Map<EventType, Long> counts;
        try {
            counts = EventCounter.countToTheEnd(cursor);
        } catch (DamagedReplayException damage) {
            fail(Check.CHECKSUMS, damage.lastGoodTurn() + 1, String.valueOf(damage.getMessage()));
            return false;
        }
        passed.add(Check.CHECKSUMS);
        note(Check.SNAPSHOTS, firstWrongSnapshot < 0, firstWrongSnapshot);
        EndRecord end = scan.end();
        note(Check.COMPLETE, end != null, scan.lastTurn());
        if (end != null) {
            note(Check.INDEX, end.index().equals(scan.snapshots()), end.lastTurn());
            note(
                    Check.FINAL_STATE,
                    end.digest() == StateDigest.of(cursor.world())
                            && end.eventCounts().equals(counts),
                    end.lastTurn());
        }
        return true;
    }

    /** By bytes, for the order of a snapshot's smells matters to the blocks behind it. */
    private void compareSnapshot(Chunk snapshot, WorldView folded) throws IOException {
        byte[] recorded = replay.reader().log().read(snapshot);
        byte[] expected = SnapshotCodec.encode(folded.board(), folded.state());
        if (firstWrongSnapshot < 0
                && !Arrays.equals(recorded, expected)
                && !Arrays.equals(knownFields(recorded, folded), expected)) {
            firstWrongSnapshot = folded.turn();
        }
    }

    /** A snapshot without the fields that a later version wrote, and that this one may skip. */
    private static byte[] knownFields(byte[] snapshot, WorldView folded) {
        try {
            return SnapshotCodec.encode(
                    folded.board(),
                    SnapshotCodec.decode(folded.board(), folded.turn(), snapshot)
                            .state());
        } catch (IOException | IllegalArgumentException malformed) {
            return snapshot;
        }
    }

    private void checkFreshRun(Game game, Solver solver, Set<EventType> decisive) throws IOException {
        RunHeader header = replay.header();
        try {
            game.check(header.scenario());
        } catch (IllegalArgumentException invalid) {
            fail(Check.FRESH_RUN, 0, String.valueOf(invalid.getMessage()));
            return;
        }
        try {
            Cursor recorded = watched(replay.cursor(), 1);
            Simulation fresh = new Simulation(game, solver, header.scenario(), header.turnLimit());
            Optional<Difference> difference = Differ.firstDifference(recorded, fresh, decisive);
            if (difference.isEmpty() || isOnlyCutShort(difference.get())) {
                passed.add(Check.FRESH_RUN);
            } else {
                failures.add(new Failure(
                        Check.FRESH_RUN, difference.get().turn(), describe(difference.get(), fresh), difference));
            }
        } catch (SolverException e) {
            fail(Check.FRESH_RUN, e.turn(), String.valueOf(e.getMessage()));
        }
    }

    private boolean isOnlyCutShort(Difference difference) throws IOException {
        return replay.outcome().ending().isCutShort()
                && (difference.kind() == Kind.A_STOPS_EARLIER || difference.kind() == Kind.OUTCOME);
    }

    private String describe(Difference difference, Simulation fresh) throws IOException {
        if (difference.kind() == Kind.OUTCOME) {
            return Messages.get("replay.fresh.OUTCOME", answer(replay.outcome()), answer(fresh.outcome()));
        }
        return Messages.get(
                "replay.fresh." + difference.kind(),
                difference.turn(),
                difference.worldA().turn(),
                difference.worldB().turn());
    }

    private static String answer(Outcome outcome) {
        return outcome.answer().isPresent()
                ? Long.toString(outcome.answer().getAsLong())
                : outcome.ending().name();
    }

    private void note(Check check, boolean holds, int turn) {
        if (holds) {
            passed.add(check);
        } else {
            fail(check, turn, Messages.get("replay.failed." + check, turn));
        }
    }

    private void fail(Check check, int turn, String reason) {
        failures.add(new Failure(check, turn, reason, Optional.empty()));
    }
}
