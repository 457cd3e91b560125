package io.sharkreplay.replay;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.replay.Differ.Parting;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds every step in which a recorded run departs from a solver, where {@link Differ} finds only the first. Each step is judged
 * from the run's own state before it, so one mistake does not make all later steps wrong. Not thread-safe.
 *
 * <p>The solver plays on for as long as it agrees, and is started again only after a wrong step. In a game with declared layers
 * that costs as much as the step did. In a shark game it costs a copy of the world.
 */
public final class StepVerifier {
    private final Replay replay;
    private final Game game;
    private final Solver solver;
    private final Examiner examiner;
    private final int fromTurn;
    private final boolean isLayered;
    private final boolean stepsAreMeals;
    private final Cursor run;

    /** Follows behind {@link #run} in a shark game, to give the world before a wrong step. */
    private final Cursor history;

    /** The solver's world, once it has been started from the middle of the run. */
    private @Nullable World solverWorld;

    private Simulation fresh;
    private final Differ differ;
    private @Nullable Parting parting;
    private @Nullable Difference difference;
    private boolean isOver;

    /**
     * A verifier of the steps from this turn on.
     *
     * @throws IllegalArgumentException if the solver cannot {@linkplain Solver#canResume() resume}, or if the run does not show
     *     its whole state
     */
    public StepVerifier(Replay replay, Game game, Solver solver, int fromTurn) throws IOException {
        RunHeader header = replay.header();
        Simulation.checkResumable(game, solver, header);
        game.check(header.scenario());
        this.replay = replay;
        this.game = game;
        this.solver = solver;
        examiner = Examiners.of(game);
        this.fromTurn = fromTurn;
        isLayered = !header.scenario().board().schema().isEmpty();
        stepsAreMeals = game.facts().step() == GameFacts.Step.MEAL;
        // The start of the meal that holds a turn is known only by playing up to it.
        int first = stepsAreMeals ? 0 : Math.min(fromTurn, replay.lastTurn());
        run = replay.cursorAt(first);
        history = isLayered ? run : replay.cursorAt(first);
        fresh = run.world().turn() < 0
                ? new Simulation(game, solver, header.scenario(), header.turnLimit())
                : resume(run.world().copy());
        differ = new Differ(run, fresh, game.decisiveEvents(), false);
    }

    /**
     * The next wrong step; empty once the run has no more. The end of a run that was cut short is not wrong.
     *
     * @throws SolverException if the solver fails
     */
    public Optional<WrongStep> next() throws IOException {
        while (!isOver) {
            if (parting != null) {
                restart();
            }
            difference = null;
            parting = differ.search().filter(found -> !isOnlyCutShort(found)).orElse(null);
            if (parting == null) {
                isOver = true;
                break;
            }
            WrongStep step = new WrongStep(parting.turn(), judge(parting));
            if (step.turn() >= fromTurn) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }

    /**
     * The step that {@link #next} gave last, with the run as A and the solver as B. It copies both worlds.
     *
     * @throws IllegalStateException if {@link #next} gave none
     */
    public Difference difference() {
        if (parting == null) {
            throw new IllegalStateException("there is no wrong step");
        }
        if (difference == null) {
            difference = differ.describe(parting);
        }
        return difference;
    }

    /** One of a step's {@link WrongStep#rules()} as a sentence, if the game has one. */
    public Optional<String> sentenceOf(String rule) {
        return isLayered ? replay.header().layers().text("rule." + rule) : examiner.sentenceOf(rule);
    }

    /** Roughly how far the work has got, as a turn. Any thread may ask. */
    public int turn() {
        return run.world().turn();
    }

    private boolean isOnlyCutShort(Parting found) {
        return (found.kind() == Kind.A_STOPS_EARLIER || found.kind() == Kind.OUTCOME)
                && run.isAtEnd()
                && run.outcome().ending().isCutShort();
    }

    /** Names the rules of a wrong step, and plays the run to that step's end. */
    private List<String> judge(Parting found) throws IOException {
        isOver = run.isAtEnd();
        if (stepsAreMeals && !isOver && !differ.eventsOfA().hasAny(game.decisiveEvents())) {
            difference = differ.describe(found);
            if (!playToMeal()) {
                isOver = true;
                return run.outcome().ending().isCutShort() ? List.of() : List.of(BrokenRule.END);
            }
        }
        return switch (found.kind()) {
            case OUTCOME -> List.of(BrokenRule.ANSWER);
            case A_STOPS_EARLIER -> List.of(BrokenRule.END);
            // A meal that the rules do not allow says more than that the run should have ended.
            case B_STOPS_EARLIER -> stepsAreMeals && !isOver ? askExaminer(found) : List.of(BrokenRule.END);
            case EVENTS, STATE -> isLayered ? differ.phases(found) : askExaminer(found);
        };
    }

    private boolean playToMeal() throws IOException {
        TurnEvents events = new TurnEvents(run.world().size());
        for (; run.advance(events); events.reset(0)) {
            if (events.hasAny(game.decisiveEvents())) {
                return true;
            }
        }
        return false;
    }

    private List<String> askExaminer(Parting found) throws IOException {
        history.skipTo(stepsAreMeals ? differ.lastSharedTurn().orElse(0) : found.turn() - 1);
        return examiner.rulesBrokenInStep(history.world(), run.world(), fresh.world());
    }

    private void restart() {
        if (isLayered && solverWorld != null) {
            WorldRepair.copyChanges(run.world(), solverWorld, differ.eventsOfA(), differ.eventsOfB());
            fresh = resume(solverWorld);
        } else {
            fresh = resume(run.world().copy());
        }
        differ.replaceB(fresh);
    }

    private Simulation resume(World world) {
        solverWorld = world;
        return Simulation.resume(game, solver, replay.header(), world);
    }
}
