package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.RunFault.FaultKind;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * A run of a solver that nobody vouches for. Whatever goes wrong in it becomes a {@link RunFaultException}, and it is
 * stopped after a given turn.
 */
final class GuardedRun implements Timeline {
    /** A turn has a few events for each shark. Without a bound, a loop that emits would fill the heap within seconds. */
    private static final int MOST_EVENTS_PER_CELL = 64;

    private final String side;
    private final int lastTurn;
    private final Watchdog watchdog;
    private final EventQuota quota;
    private final Simulation simulation;
    private int turn;
    private boolean stopped;

    /** To be made and played within the watchdog's call. */
    GuardedRun(String side, Scenario board, Function<Scenario, Simulation> start, int lastTurn, Watchdog watchdog) {
        this.side = side;
        this.lastTurn = lastTurn;
        this.watchdog = watchdog;
        quota = new EventQuota(MOST_EVENTS_PER_CELL * board.board().cellCount());
        watchdog.enter(this);
        try {
            simulation = start.apply(board);
        } catch (SolverException | OutOfMemoryError e) {
            throw crash(e);
        } finally {
            watchdog.leave();
        }
    }

    @Override
    public RunHeader header() {
        return simulation.header();
    }

    @Override
    public WorldView world() {
        return simulation.world();
    }

    @Override
    public boolean advance(EventSink listener) {
        turn = simulation.world().turn() + 1;
        stopped = turn > lastTurn;
        watchdog.enter(this);
        try {
            return !stopped && simulation.advance(quota.renewedFor(listener));
        } catch (SolverException | OutOfMemoryError e) {
            throw crash(e);
        } catch (IllegalStateException e) {
            throw quota.isExceeded() ? crash(e) : e;
        } finally {
            watchdog.leave();
        }
    }

    @Override
    public Outcome outcome() {
        return stopped ? Outcome.STOPPED : simulation.outcome();
    }

    @Override
    public Outcome finish() {
        EventSink nobody = new EventSink() {};
        boolean more = true;
        while (more) {
            more = advance(nobody);
        }
        return outcome();
    }

    /** Plays the rest of the run, and takes it for a fault if that has to be stopped. */
    Outcome finishByItself(int correctTurns) {
        Outcome outcome = finish();
        if (stopped) {
            throw fault(FaultKind.NO_END, Messages.get("compare.fault.endless", lastTurn, correctTurns));
        }
        return outcome;
    }

    /** For the thread that has waited this long for the solver to return. */
    RunFaultException stuck(Duration waited) {
        return fault(FaultKind.TIME_LIMIT, Messages.get("compare.fault.stuck", turn, waited.toMillis()));
    }

    private RunFaultException crash(Throwable failure) {
        if (quota.isExceeded()) {
            return fault(FaultKind.OUTPUT_LIMIT, Messages.get("compare.fault.tooManyEvents", turn, quota.most()));
        }
        return fault(
                FaultKind.CRASH,
                failure instanceof SolverException
                        ? String.valueOf(failure.getMessage())
                        : Messages.get("compare.fault.outOfMemory", turn));
    }

    private RunFaultException fault(FaultKind kind, String text) {
        return new RunFaultException(new RunFault(side, kind, OptionalInt.of(turn), text));
    }
}
