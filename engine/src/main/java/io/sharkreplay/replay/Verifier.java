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
import io.sharkreplay.internal.codec.StateDigest;
import io.sharkreplay.internal.events.RefusedEventException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.replay.Verification.Check;
import io.sharkreplay.replay.Verification.Failure;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Checks a replay against itself and against a fresh run. It decodes every event and applies it to a world, and compares that
 * world with the fresh run's at every snapshot and at the end. In a fork, the fresh run starts from the fork's turn.
 *
 * <p>The two play at once, on two threads. In a heap that cannot hold two worlds, they play one after the other.
 *
 * <p>It runs only solvers of the catalog that it is given, never anything that a file names. Damage is a result here, not an
 * exception.
 */
public final class Verifier {
    private final Replay replay;
    private final List<Check> passed = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private volatile DoubleSupplier progress = () -> 0;

    /** The solver of the fresh run, and whether it is the one that made the file. */
    private record Rerun(Game game, Solver solver, boolean isOwnSolver) {}

    /** Compares a cursor at the start turn with the fresh run, by playing it with this tally. */
    private interface FreshCheck {
        boolean agrees(Cursor cursor, EventTally tally) throws IOException;
    }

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
        FileLayout scan = replay.scan();
        try {
            if (rerun == null) {
                replayFile(scan, new Checkpoints(scan, 0), (cursor, tally) -> false);
            } else if (isTheSame(rerun, scan)) {
                passed.add(Check.FRESH_RUN);
            } else if (failures.stream().noneMatch(failure -> failure.check() == Check.FRESH_RUN)) {
                locateDifference(rerun, scan);
            }
        } catch (DamagedReplayException damage) {
            fail(Check.CHECKSUMS, damage.lastGoodTurn() + 1, String.valueOf(damage.getMessage()));
        }
        return new Verification(passed, failures);
    }

    /** Checks the file against itself, and tells whether the fresh run is the same, event for event. */
    private boolean isTheSame(Rerun rerun, FileLayout scan) throws IOException {
        Checkpoints checkpoints = new Checkpoints(scan, startTurn(scan));
        try {
            return replayFile(scan, checkpoints, (cursor, tally) -> {
                try {
                    Simulation fresh = start(rerun, cursor.world());
                    return fresh != null && checkpoints.agreeInStep(cursor, tally, fresh) && endsAlike(fresh, scan);
                } catch (SolverException e) {
                    noteIfEndless(e);
                    return false;
                }
            });
        } catch (OutOfMemoryError twoWorldsDoNotFit) {
            // The gauge holds the cursor, and so its world.
            progress = () -> 0;
            passed.clear();
            failures.clear();
            Optional<List<Long>> fresh = summarizeFreshRun(rerun, scan, checkpoints);
            return replayFile(
                    scan,
                    checkpoints,
                    (cursor, tally) -> fresh.isPresent() && fresh.get().equals(checkpoints.summarize(cursor, tally)));
        }
    }

    /** Empty if the fresh run fails, or does not end as the file does. */
    private Optional<List<Long>> summarizeFreshRun(Rerun rerun, FileLayout scan, Checkpoints checkpoints)
            throws IOException {
        try {
            Simulation fresh = start(rerun, cursorAtStart(scan).world());
            if (fresh == null) {
                return Optional.empty();
            }
            List<Long> summary = checkpoints.summarize(
                    fresh, checkpoints.newTally(fresh.world().board()));
            return endsAlike(fresh, scan) ? Optional.of(summary) : Optional.empty();
        } catch (SolverException e) {
            noteIfEndless(e);
            return Optional.empty();
        }
    }

    /** Replays the whole file, makes the checks that need no solver, and gives the result of the one that does. */
    private boolean replayFile(FileLayout scan, Checkpoints checkpoints, FreshCheck fresh) throws IOException {
        SnapshotCheck snapshots = new SnapshotCheck(replay.reader().log());
        Cursor cursor = watched(replay.cursor(snapshots), scan);
        EventTally tally = checkpoints.newTally(cursor.world().board());
        tally.playTo(startTurn(scan), cursor);
        tally.restartFingerprint();
        boolean agrees = fresh.agrees(cursor, tally);
        tally.playTo(Integer.MAX_VALUE, cursor);
        passed.add(Check.CHECKSUMS);
        note(Check.SNAPSHOTS, snapshots.firstWrongTurn() < 0, snapshots.firstWrongTurn());
        EndRecord end = scan.end();
        note(Check.COMPLETE, end != null, scan.lastTurn());
        if (end != null) {
            note(Check.INDEX, end.index().equals(scan.snapshots()), end.lastTurn());
            note(
                    Check.FINAL_STATE,
                    end.digest() == StateDigest.of(cursor.world())
                            && end.eventCounts().equals(tally.counts()),
                    end.lastTurn());
        }
        return agrees;
    }

    /** For a fresh run that is at the file's last turn. */
    private static boolean endsAlike(Simulation fresh, FileLayout scan) {
        EndRecord end = scan.end();
        return end == null
                || end.outcome().ending().isCutShort()
                || (!fresh.advance(new EventTally(fresh.world().board(), 0))
                        && Differ.agree(fresh.outcome(), end.outcome()));
    }

    /** The differ reports any other failure, unless the runs part before it. A turn without end would fill its memory. */
    private void noteIfEndless(SolverException failure) {
        if (failure.getCause() instanceof RefusedEventException) {
            fail(Check.FRESH_RUN, failure.turn(), String.valueOf(failure.getMessage()));
        }
    }

    /** The turn after which the fresh run starts. A recovered copy of a fork may end before the fork's turn. */
    private int startTurn(FileLayout scan) {
        return Math.min(replay.header().forkedAt().orElse(-1), scan.lastTurn());
    }

    /** From turn 0 and not from a snapshot, which may be the very thing that is wrong. */
    private Cursor cursorAtStart(FileLayout scan) throws IOException {
        Cursor cursor = replay.cursor();
        cursor.skipTo(startTurn(scan));
        return cursor;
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

    /** Runs that are not the same event for event may still agree: in another order, or by another solver's route. */
    private void locateDifference(Rerun rerun, FileLayout scan) throws IOException {
        try {
            Cursor recorded = watched(cursorAtStart(scan), scan);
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
