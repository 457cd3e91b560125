package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import java.util.OptionalLong;

/**
 * What a game says about itself, so that reports and the judge need not guess it from a board or from events. Start from
 * {@link #STANDARD}, and change what differs. Immutable.
 */
public final class GameFacts {
    /** Several sharks that may lay smells and choose anew in each turn; at the turn limit the answer is -1. */
    public static final GameFacts STANDARD = new GameFacts(Step.TURN, false, true, Outcome.TURN_LIMIT);

    private final Step step;
    private final boolean hasOneShark;
    private final boolean hasSmells;
    private final Outcome outcomeAtTurnLimit;

    /** How far one choice of a solver reaches. Two runs are told apart, and a program is watched, in these steps. */
    public enum Step {
        /** Each turn has its own choice. */
        TURN,
        /** A choice lasts until the next meal, and the route there is free. */
        MEAL
    }

    private GameFacts(Step step, boolean hasOneShark, boolean hasSmells, Outcome outcomeAtTurnLimit) {
        this.step = step;
        this.hasOneShark = hasOneShark;
        this.hasSmells = hasSmells;
        this.outcomeAtTurnLimit = outcomeAtTurnLimit;
    }

    /** How far one choice reaches. */
    public Step step() {
        return step;
    }

    /** Whether every board has exactly one shark, which then needs no number. */
    public boolean hasOneShark() {
        return hasOneShark;
    }

    /** Whether sharks lay smells. */
    public boolean hasSmells() {
        return hasSmells;
    }

    /** How a run ends that reaches its turn limit. */
    public Outcome outcomeAtTurnLimit() {
        return outcomeAtTurnLimit;
    }

    /** These facts, with that step. */
    public GameFacts withStep(Step value) {
        return new GameFacts(value, hasOneShark, hasSmells, outcomeAtTurnLimit);
    }

    /** These facts, of a game with exactly one shark. */
    public GameFacts withOneShark() {
        return new GameFacts(step, true, hasSmells, outcomeAtTurnLimit);
    }

    /** These facts, of a game that has no smells. */
    public GameFacts withoutSmells() {
        return new GameFacts(step, hasOneShark, false, outcomeAtTurnLimit);
    }

    /** These facts, with that answer for a run that reaches its turn limit. */
    public GameFacts withAnswerAtTurnLimit(long answer) {
        return new GameFacts(step, hasOneShark, hasSmells, new Outcome(Ending.TURN_LIMIT, OptionalLong.of(answer)));
    }

    /**
     * Checks that a shape asks only for what the game has.
     *
     * @throws IllegalArgumentException if it asks for smells, or for sharks, that no board of the game can have
     */
    public void check(BoardShape shape) {
        if (hasOneShark && shape.sharks().orElse(1) != 1) {
            throw new IllegalArgumentException(Messages.get("game.oneShark"));
        }
        if (!hasSmells && shape.smellTurns().isPresent()) {
            throw new IllegalArgumentException(Messages.get("game.noSmells"));
        }
    }
}
