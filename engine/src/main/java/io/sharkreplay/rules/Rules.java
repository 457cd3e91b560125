package io.sharkreplay.rules;

import io.sharkreplay.game.Answer;
import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The replaceable parts of a game: the phases of a turn, the test for the end, and the answer. */
record Rules(List<Phase> phases, Predicate<Position> end, Function<Position, Answer> answer) {
    /** These rules, with another action in the phase of this name. */
    Rules withPhase(String name, Consumer<Turn> action) {
        List<Phase> changed = new ArrayList<>(phases);
        for (int index = 0; index < changed.size(); index++) {
            if (changed.get(index).name().equals(name)) {
                changed.set(index, new Phase(name, action));
                return new Rules(changed, end, answer);
            }
        }
        throw new IllegalArgumentException(Messages.get("rules.noPhase", name));
    }

    void playTurn(Turn turn) {
        for (int index = 0; index < phases.size(); index++) {
            turn.play(phases.get(index), index);
        }
    }
}
