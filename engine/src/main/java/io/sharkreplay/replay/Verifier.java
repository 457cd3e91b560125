package io.sharkreplay.replay;

import io.sharkreplay.game.Answer;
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
import io.sharkreplay.internal.events.RefusedEventException;
import io.sharkreplay.internal.log.Chunk;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.replay.Verification.Check;
import io.sharkreplay.replay.Verification.Failure;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Checks a replay against itself and against a fresh run. It decodes every event and applies it to a world, and compares that
 * world with the fresh run's at every snapshot and at the end. In a fork, the fresh run starts from the fork's turn.
 *
 * <p>It runs only solvers of the catalog that it is given, never anything that a file names. Damage is a result here, not an
 * exception.
 */
public final class Verifier {
    private final Replay replay;
    private final List<Check> passed = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private int firstWrongSnapshot;
    private volatile DoubleSupplier progress = () -> 0;

    /** The solver of the fresh run, and whether it is the one that made the file. */
    private record Rerun(Game game, Solver solver, boolean isOwnSolver) {}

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
        boolean isSolversRun =
                header.observed().contains(Aspect.EVENTS) || header.forkedAt().isPresent();
        return solver.isPresent() && isSolversRun ? verify(game.get(), solver.get(), true) : verifyFile();
    }

    /**
     * Verifies against any solver of the file's game, and compares as {@link Differ} does.
     *
     * @throws IllegalArgumentException if the file is a fork, and the solver cannot {@linkplain Solver#canResume() resume}
     */
    public Verification verify(Game game, Solver solver) throws IOException {
        if (replay.header().forkedAt().isPresent()) {
            Simulation.checkResumable(game, solver, replay.header());
        }
        return verify(game, solver, false);
    }

    /** Makes only the checks that need no solver. */
    public Verification verifyFile() throws IOException {
        return check(null);
    }

    Verification verify(Game game, Solver solver, boolean isOwnSolver) throws IOException {
        return check(new Rerun(game, solver, isOwnSolver));
    }

    /** Roughly how far the work has got, from 0 to 1. Any thread may ask. */
    public double progress() {
        return progress.getAsDouble();
    }

    private Verification check(@Nullable Rerun rerun) throws IOException {
        passed.clear();
        failures.clear();
        firstWrongSnapshot = -1;
        FileLayout scan = replay.scan();
        // A recovered copy of a fork may end before the fork's turn.
        int startTurn = Math.min(replay.header().forkedAt().orElse(-1), scan.lastTurn());
        try {
            boolean agrees = replayBeside(rerun, scan, startTurn);
            if (agrees) {
                passed.add(Check.FRESH_RUN);
            } else if (rerun != null && failures.stream().noneMatch(failure -> failure.check() == Check.FRESH_RUN)) {
                locateDifference(rerun, scan, startTurn);
            }
        } catch (DamagedReplayException damage) {
            fail(Check.CHECKSUMS, damage.lastGoodTurn() + 1, String.valueOf(damage.getMessage()));
        }
        return new Verification(passed, failures);
    }

    /** Replays the whole file and checks it against itself. Tells whether the fresh run is the same, event for event. */
    private boolean replayBeside(@Nullable Rerun rerun, FileLayout scan, int startTurn) throws IOException {
        Cursor cursor = watched(replay.cursor(this::compareSnapshot), scan);
        Lockstep lockstep = new Lockstep(cursor);
        lockstep.replayTo(startTurn);
        boolean agrees = rerun != null && agrees(rerun, lockstep, cursor, scan);
        lockstep.replayTo(Integer.MAX_VALUE);
        passed.add(Check.CHECKSUMS);
        note(Check.SNAPSHOTS, firstWrongSnapshot < 0, firstWrongSnapshot);
        EndRecord end = scan.end();
        note(Check.COMPLETE, end != null, scan.lastTurn());
        if (end != null) {
            note(Check.INDEX, end.index().equals(scan.snapshots()), end.lastTurn());
            note(
                    Check.FINAL_STATE,
                    end.digest() == StateDigest.of(cursor.world())
                            && end.eventCounts().equals(lockstep.eventCounts()),
                    end.lastTurn());
        }
        return agrees;
    }

    private boolean agrees(Rerun rerun, Lockstep lockstep, Cursor cursor, FileLayout scan) throws IOException {
        try {
            Simulation fresh = start(rerun, cursor.world());
            EndRecord end = scan.end();
            return fresh != null
                    && lockstep.agreesWith(fresh, scan)
                    && (end == null
                            || end.outcome().ending().isCutShort()
                            || (!fresh.advance(new EventTally(fresh.world().board(), 0))
                                    && Differ.agree(fresh.outcome(), end.outcome())));
        } catch (SolverException e) {
            // The differ meets any other failure again, unless the runs part before it. An endless turn would fill its
            // memory.
            if (e.getCause() instanceof RefusedEventException) {
                fail(Check.FRESH_RUN, e.turn(), String.valueOf(e.getMessage()));
            }
            return false;
        }
    }

    /** A fresh run from a copy of this world; null, with a failure noted, if the game or the solver refuses it. */
    private @Nullable Simulation start(Rerun rerun, WorldView world) {
        RunHeader header = replay.header();
        try {
            rerun.game().check(header.scenario());
            if (world.turn() >= 0) {
                return Simulation.resume(rerun.game(), rerun.solver(), header, world.copy());
            }
        } catch (IllegalArgumentException invalid) {
            fail(Check.FRESH_RUN, world.turn() + 1, String.valueOf(invalid.getMessage()));
            return null;
        }
        return new Simulation(rerun.game(), rerun.solver(), header.scenario(), header.turnLimit());
    }

    private Cursor watched(Cursor cursor, FileLayout scan) {
        progress = () -> (cursor.world().turn() + 1) / (scan.lastTurn() + 2.0);
        return cursor;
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

    /** Runs that are not the same event for event may still agree: in another order, or by another solver's route. */
    private void locateDifference(Rerun rerun, FileLayout scan, int startTurn) throws IOException {
        try {
            // From turn 0 and not from a snapshot, which may be the very thing that is wrong.
            Cursor recorded = watched(replay.cursor(), scan);
            recorded.skipTo(startTurn);
            Simulation fresh = start(rerun, recorded.world());
            if (fresh == null) {
                return;
            }
            Differ differ = new Differ(recorded, fresh, rerun.game().decisiveEvents(), rerun.isOwnSolver());
            Optional<Difference> difference = differ.search().map(differ::describe);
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
        return outcome.wholeAnswer()
                .map(Answer::toString)
                .orElse(outcome.ending().name());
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
