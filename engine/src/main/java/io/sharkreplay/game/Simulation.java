package io.sharkreplay.game;

import io.sharkreplay.internal.events.RefusedEventException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A live run: one solver on one scenario. A method that plays throws {@link SolverException} if the solver fails. An exception
 * from a listener comes out unchanged. The run cannot go on after either.
 */
public final class Simulation implements Timeline {
    /** The highest turn limit. */
    public static final int MAX_TURNS = 1_000_000_000;

    /** As format 1 lists it. {@link Aspect#EVENTS} implies the rest. */
    private static final Set<Aspect> EVERYTHING = Set.of(Aspect.EVENTS, Aspect.MEALS, Aspect.SHARKS, Aspect.SMELLS);

    private final RunHeader header;
    private final World world;
    private final Solver.Play play;
    private final int lastTurn;
    private final Outcome outcomeAtLimit;
    private @Nullable Outcome outcome;
    private @Nullable SolverException failure;

    /** A run up to the game's own turn limit. */
    public Simulation(Game game, Solver solver, Scenario scenario) {
        this(game, solver, scenario, game.turnLimit());
    }

    /**
     * A run that ends after turn {@code turnLimit} at the latest.
     *
     * @throws IllegalArgumentException if the solver or the scenario is of another game
     */
    public Simulation(Game game, Solver solver, Scenario scenario, int turnLimit) {
        this(
                game,
                solver,
                RunHeader.of(game, scenario, solver.name(), solver.version(), turnLimit, EVERYTHING),
                new World(scenario.board()));
    }

    private Simulation(Game game, Solver solver, RunHeader header, World world) {
        Scenario scenario = header.scenario();
        if (!solver.game().equals(game.id()) || !scenario.game().equals(game.id())) {
            throw new IllegalArgumentException("the solver " + solver.name() + " of " + solver.game() + " and "
                    + scenario + " are not both of " + game.id());
        }
        this.header = header;
        this.world = world;
        outcomeAtLimit = game.facts().outcomeAtTurnLimit();
        try {
            play = solver.start(scenario, world);
            lastTurn = Math.min(play.lastTurn(header.turnLimit()), MAX_TURNS);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            if (e instanceof IllegalArgumentException unplayable && world.turn() >= 0) {
                throw unplayable;
            }
            throw new SolverException(solver.name(), world.turn() + 1, e);
        }
    }

    /**
     * A run in which a solver plays on from a world of another run. Its header is that run's, with this solver and {@link
     * RunHeader#forkedAt()}.
     *
     * @param source the other run's header
     * @param world its world after some turn, which the new run takes over
     * @throws IllegalArgumentException as {@link #checkResumable} does, or if the rules cannot play on from this world
     */
    public static Simulation resume(Game game, Solver solver, RunHeader source, World world) {
        checkResumable(game, solver, source);
        if (world.turn() < 0 || !world.board().equals(source.scenario().board())) {
            throw new IllegalArgumentException(world + " is not after a turn of " + source.scenario());
        }
        RunHeader header = new RunHeader(
                source.scenario(),
                solver.name(),
                solver.version(),
                source.turnLimit(),
                source.observed(),
                source.decisive(),
                source.hidden(),
                OptionalInt.of(world.turn()));
        return new Simulation(game, solver, header, world);
    }

    /**
     * Checks that a solver can play on from the worlds of a run.
     *
     * @throws IllegalArgumentException if the solver {@linkplain Solver#canResume() cannot resume}, or the run does not show all
     *     of the state that the rules read. The message names the solver, or the missing parts
     */
    public static void checkResumable(Game game, Solver solver, RunHeader source) {
        if (!solver.canResume()) {
            throw new IllegalArgumentException(Messages.get("game.cannotResume", solver.name()));
        }
        List<String> unseen = UnseenState.of(source, game.facts());
        if (!unseen.isEmpty()) {
            throw new IllegalArgumentException(Messages.get("game.unseenState", String.join(", ", unseen)));
        }
    }

    @Override
    public RunHeader header() {
        return header;
    }

    @Override
    public WorldView world() {
        return world;
    }

    /** Plays the next turn and gives its events; empty once the run has ended. */
    public Optional<List<Event>> nextTurn() {
        TurnEvents events = new TurnEvents(world.size());
        events.reset(world.turn() + 1);
        return advance(events) ? Optional.of(events.toList()) : Optional.empty();
    }

    /** Plays the next turn with no listener, and tells whether there was one. */
    public boolean advance() {
        return playTurn(null);
    }

    @Override
    public boolean advance(EventSink listener) {
        return playTurn(listener);
    }

    @Override
    public Outcome outcome() {
        if (outcome == null) {
            throw new IllegalStateException("the run has not ended");
        }
        return outcome;
    }

    @Override
    public Outcome finish() {
        while (outcome == null) {
            playTurn(null);
        }
        return outcome;
    }

    private boolean playTurn(@Nullable EventSink listener) {
        if (failure != null) {
            throw failure;
        }
        if (world.hasListenerFailed()) {
            throw new IllegalStateException("a listener failed within a turn, so the run cannot go on");
        }
        int turn = world.turn() + 1;
        boolean played;
        world.listen(listener);
        try {
            played = askSolver(turn);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            // A stack overflow inside a listener is most likely the end of the solver's own recursion.
            if (world.hasListenerFailed() && !(e instanceof RefusedEventException || e instanceof StackOverflowError)) {
                throw e;
            }
            throw fail(turn, e);
        } finally {
            world.listen(null);
        }
        if (world.hasListenerFailed()) {
            throw fail(turn, new IllegalStateException(Messages.get("game.swallowedFailure")));
        }
        return played;
    }

    private boolean askSolver(int turn) {
        if (turn == 0) {
            world.beginTurn();
            play.open(world);
            return true;
        }
        if (outcome == null) {
            outcome = play.outcome().orElse(turn > lastTurn ? outcomeAtLimit : null);
        }
        if (outcome != null) {
            return false;
        }
        world.beginTurn();
        play.playTurn(world);
        return true;
    }

    private SolverException fail(int turn, Throwable cause) {
        failure = new SolverException(header.solver(), turn, cause);
        return failure;
    }
}
