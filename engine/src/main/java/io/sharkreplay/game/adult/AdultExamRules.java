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

    static List<BrokenRule> firstBroken(Scenario scenario, List<ObservedStep> turns, int turnLimit) {
        Simulation right = AdultExamSurvey.correctRun(scenario, turnLimit);
        WorldView world = right.world();
        for (ObservedStep turn : turns) {
            ObservedStep before = ObservedStep.of(world);
            while (world.turn() < turn.turn()) {
                if (!right.advance()) {
                    return List.of(rule(BrokenRule.END));
                }
            }
            ObservedStep after = ObservedStep.of(world);
            if (turn.differsIn(Aspect.SHARKS, after)) {
                return brokenByCells(before, turn, world);
            } else if (turn.differsIn(Aspect.FACINGS, after)) {
                return List.of(rule("facing"));
            } else if (turn.differsIn(Aspect.SMELLS, after)) {
                return List.of(rule("smell"));
            }
        }
        int lastSeen = Math.max(world.turn(), 0);
        right.finish();
        return List.of(rule(lastSeen < world.turn() ? BrokenRule.END : BrokenRule.ANSWER));
    }

    private static List<BrokenRule> brokenByCells(ObservedStep before, ObservedStep own, WorldView right) {
        BrokenRule move = rule("move", Aspect.FACINGS, Aspect.SMELLS);
        int[] movers = IntStream.rangeClosed(1, own.cells().length)
                .filter(shark -> before.cells()[shark - 1] != WorldView.NO_CELL)
                .toArray();
        if (Arrays.stream(movers)
                .anyMatch(shark -> own.cells()[shark - 1] != WorldView.NO_CELL
                        && own.cells()[shark - 1] != right.sharkCell(shark))) {
            return List.of(move);
        }
        return Arrays.stream(movers)
                        .anyMatch(shark -> own.cells()[shark - 1] == WorldView.NO_CELL
                                && mayHaveMovedWrongly(shark, before, own, right))
                ? List.of(move, rule("eviction"))
                : List.of(rule("eviction"));
    }

    /** Where a shark that is gone went was not seen. It may have met a lower one that now stands next to its old cell. */
    private static boolean mayHaveMovedWrongly(int shark, ObservedStep before, ObservedStep own, WorldView right) {
        int from = before.cells()[shark - 1];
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
