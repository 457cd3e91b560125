package io.sharkreplay.rules;

import io.sharkreplay.game.Answer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A mistake that learners make: the game's rules with one part replaced. It becomes a solver, and the judge aims boards at it
 * and names it when a program behaves alike. The text {@code mistake.NAME} describes it, and {@code advice.NAME} says what to do
 * instead. Immutable.
 */
public final class Mistake {
    final String name;
    final UnaryOperator<Rules> change;

    private Mistake(String name, UnaryOperator<Rules> change) {
        this.name = name;
        this.change = change;
    }

    /** A mistake that plays a phase otherwise. */
    public static Mistake inPhase(String name, String phase, Consumer<Turn> action) {
        return new Mistake(name, rules -> rules.withPhase(phase, action));
    }

    /** A mistake that ends the run at another time. */
    public static Mistake inEnd(String name, Predicate<Position> isOver) {
        return new Mistake(name, rules -> new Rules(rules.phases(), isOver, rules.answer()));
    }

    /** A mistake that plays every turn right, and makes another answer from the last. */
    public static Mistake inAnswer(String name, Function<Position, Answer> answer) {
        return new Mistake(name, rules -> new Rules(rules.phases(), rules.end(), answer));
    }
}
