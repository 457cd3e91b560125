package io.sharkreplay.game.fishing;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells which rule a program's turns break first, by the order in which a turn's events happen. */
final class FishingExamRules {
    private FishingExamRules() {}

    static List<BrokenRule> firstBroken(Scenario scenario, List<ObservedStep> turns) {
        Simulation right = new Simulation(new FishingKing(), FishingKing.REFERENCE, scenario);
        WorldView world = right.world();
        BitSet caught = new BitSet();
        right.advance();
        for (ObservedStep turn : turns) {
            ObservedStep before = ObservedStep.of(world);
            new FishingPlainPlay(world).prey(world.turn()).ifPresent(shark -> caught.set(shark - 1));
            if (!right.advance()) {
                return List.of(rule(BrokenRule.END));
            }
            ObservedStep after = ObservedStep.of(world);
            if (turn.differsIn(Aspect.SCORE, after) || caught.stream().anyMatch(shark -> isThere(shark, turn))) {
                return List.of(rule("catch"));
            }
            // What happens after the last catch is never the cause of a wrong answer.
            if (turn.differsIn(Aspect.SHARKS, after)
                    && world.turn() < world.board().columns()) {
                return brokenByCells(before, turn, world);
            }
        }
        return List.of(rule(right.advance() ? BrokenRule.END : BrokenRule.ANSWER, Aspect.SCORE));
    }

    /** The sum of the topmost sharks that the angler would find on these cells. */
    static long score(Scenario scenario, List<ObservedStep> turns) {
        Board board = scenario.board();
        long score = 0;
        for (int col = 0; col < Math.min(board.columns(), turns.size() + 1); col++) {
            int[] cells = (col == 0 ? ObservedStep.of(new World(board)) : turns.get(col - 1)).cells();
            score += inColumn(col, cells, board)
                    .boxed()
                    .min(Comparator.comparingInt(shark -> cells[shark]))
                    .map(shark -> board.sharkSize(shark + 1))
                    .orElse(0);
        }
        return score;
    }

    private static List<BrokenRule> brokenByCells(ObservedStep before, ObservedStep own, WorldView right) {
        int[] swimmers = IntStream.range(0, own.cells().length)
                .filter(shark -> isThere(shark, before))
                .toArray();
        if (Arrays.stream(swimmers)
                .anyMatch(shark -> isThere(shark, own) && own.cells()[shark] != right.sharkCell(shark + 1))) {
            return List.of(rule("swim"));
        }
        int[] missing = Arrays.stream(swimmers)
                .filter(shark -> !isThere(shark, own) && right.isOnBoard(shark + 1))
                .toArray();
        boolean mayBeCaught = own.score().isEmpty()
                && inColumn(right.turn() - 1, before.cells(), right.board())
                        .anyMatch(shark -> Arrays.binarySearch(missing, shark) >= 0);
        List<BrokenRule> rules = new ArrayList<>(mayBeCaught ? List.of(rule("catch", Aspect.SCORE)) : List.of());
        if (Arrays.stream(missing)
                .anyMatch(shark -> !crossesAnother(shark, before, right) || hasLargerInLane(shark, own, right))) {
            rules.add(rule("swim"));
        }
        rules.add(rule("fight"));
        return rules;
    }

    /** Whether a shark that is gone may have swum to a wrong cell, and rightly lost a fight there. */
    private static boolean hasLargerInLane(int shark, ObservedStep own, WorldView right) {
        int columns = right.board().columns();
        int cell = right.sharkCell(shark + 1);
        return IntStream.range(0, own.cells().length)
                .filter(other -> isThere(other, own) && right.sharkSize(other + 1) > right.sharkSize(shark + 1))
                .map(other -> own.cells()[other])
                .anyMatch(at -> at / columns == cell / columns || at % columns == cell % columns);
    }

    /**
     * Where a shark that is gone went was not seen. It may have lost a wrong fight if it shares a cell with another, before
     * or after they swim. If it does not, it may also have gone astray.
     */
    private static boolean crossesAnother(int shark, ObservedStep before, WorldView right) {
        int to = right.sharkCell(shark + 1);
        return IntStream.range(0, before.cells().length)
                .filter(other -> other != shark)
                .anyMatch(other -> before.cells()[other] == to
                        || right.sharkCell(other + 1) == to
                        || right.sharkCell(other + 1) == before.cells()[shark]);
    }

    private static IntStream inColumn(int col, int[] cells, Board board) {
        return IntStream.range(0, cells.length)
                .filter(shark -> cells[shark] != WorldView.NO_CELL && cells[shark] % board.columns() == col);
    }

    private static boolean isThere(int shark, ObservedStep step) {
        return step.cells()[shark] != WorldView.NO_CELL;
    }

    private static BrokenRule rule(String id, Aspect... restsOn) {
        return new BrokenRule(id, Messages.get("fishingExam.broken." + id), Set.of(restsOn));
    }
}
