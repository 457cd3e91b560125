package io.sharkreplay.replay;

import java.util.List;

/**
 * A step in which a run departs from a solver that starts from the run's own state. A step is a turn, or in Baby Shark the way
 * to a meal.
 *
 * @param turn the first turn of the step that differs
 * @param rules the name of the rule that it breaks; several if the run does not show which of them, and none if its game does
 *     not say
 */
public record WrongStep(int turn, List<String> rules) {
    /** Copies the list. */
    public WrongStep {
        rules = List.copyOf(rules);
    }
}
