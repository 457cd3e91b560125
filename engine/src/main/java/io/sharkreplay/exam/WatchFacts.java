package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import java.util.List;

/**
 * What there is to see in the variables of a game's programs. The answer of such a game is the turn of its last step.
 *
 * @param main what a step is told by: {@link Aspect#MEALS} or {@link Aspect#SHARKS}
 * @param details what else decides a step, and is read where a program has it in a known form
 * @param sharksAtEnd how many sharks are left when a run ends by itself
 * @param largestTellingSize the size from which on growing changes nothing, so that a program may stop counting there
 */
public record WatchFacts(Aspect main, List<Aspect> details, int sharksAtEnd, int largestTellingSize) {}
