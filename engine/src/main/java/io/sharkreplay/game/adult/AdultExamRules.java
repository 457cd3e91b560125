package io.sharkreplay.game.adult;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells which rule a program's turns break first, by the order in which a turn's events happen. */
final class AdultExamRules {
    private AdultExamRules() {}

    static BrokenRule firstBroken(Scenario scenario, List<ObservedStep> turns, int turnLimit) {
        Simulation right = AdultExamSurvey.correctRun(scenario, turnLimit);
        WorldView world = right.world();
        for (ObservedStep turn : turns) {
            ObservedStep before = ObservedStep.of(world);
            while (world.turn() < turn.turn()) {
                if (!right.advance()) {
                    return rule(BrokenRule.END);
                }
            }
            ObservedStep after = ObservedStep.of(world);
            if (turn.differsIn(Aspect.SHARKS, after)) {
                return IntStream.rangeClosed(1, turn.cells().length)
                                .anyMatch(shark -> mayHaveMovedWrongly(shark, before, turn, world))
                        ? rule("move", Aspect.FACINGS, Aspect.SMELLS)
                        : rule("eviction");
            } else if (turn.differsIn(Aspect.FACINGS, after)) {
                return rule("facing");
            } else if (turn.differsIn(Aspect.SMELLS, after)) {
                return rule("smell");
            }
        }
        int lastSeen = Math.max(world.turn(), 0);
        right.finish();
        return rule(lastSeen < world.turn() ? BrokenRule.END : BrokenRule.ANSWER);
    }

    /** Where a shark that is gone went was not seen. It may have met a lower one that now stands next to its old cell. */
    private static boolean mayHaveMovedWrongly(int shark, ObservedStep before, ObservedStep own, WorldView right) {
        int from = before.cells()[shark - 1];
        int cell = own.cells()[shark - 1];
        if (from == WorldView.NO_CELL) {
            return false;
        }
        if (cell != WorldView.NO_CELL) {
            return cell != right.sharkCell(shark);
        }
        boolean lostItsOwnMeeting = Arrays.stream(own.cells()).anyMatch(other -> other == right.sharkCell(shark));
        return !lostItsOwnMeeting
                && Arrays.stream(own.cells(), 0, shark - 1)
                        .anyMatch(other -> other != WorldView.NO_CELL
                                && AdultShark.DIRECTIONS.stream()
                                        .anyMatch(way -> way.neighbour(from, right.size()) == other));
    }

    private static BrokenRule rule(String id, Aspect... restsOn) {
        return new BrokenRule(id, Messages.get("adultExam.broken." + id), Set.of(restsOn));
    }
}
