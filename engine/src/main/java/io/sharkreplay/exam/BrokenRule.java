package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import java.util.Set;

/**
 * The rule that a run's first wrong step breaks.
 *
 * @param id its name in JSON
 * @param text the rule, for people
 * @param restsOn the aspects that the step depends on. If one was not observed, the real mistake may be in that aspect,
 *     at an earlier turn
 */
public record BrokenRule(String id, String text, Set<Aspect> restsOn) {
    /** The run stops too early, or too late. */
    public static final String END = "end";

    /** Every step is right, and only the answer is not. */
    public static final String ANSWER = "answer";
}
