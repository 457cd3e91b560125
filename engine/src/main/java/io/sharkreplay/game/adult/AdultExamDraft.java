package io.sharkreplay.game.adult;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An Adult Shark input in a form that is easy to edit, and need not be valid. A shark's number is its place plus 1. */
record AdultExamDraft(int size, int smellTurns, List<Shark> sharks) {
    /** A shark, with one of the {@link Orders} for each of the four facings. */
    record Shark(int cell, Direction facing, List<Integer> orders) {
        static Shark random(int cell, RandomGenerator random) {
            return new Shark(
                    cell,
                    Direction.ofCode(random.nextInt(1, 5)),
                    Stream.generate(() -> random.nextInt(Orders.COUNT)).limit(4).toList());
        }

        Shark at(int newCell) {
            return new Shark(newCell, facing, orders);
        }

        Shark withOrder(Direction whenFacing, int order) {
            List<Integer> changed = new ArrayList<>(orders);
            changed.set(whenFacing.code() - 1, order);
            return new Shark(cell, facing, changed);
        }
    }

    static AdultExamDraft of(Scenario scenario) {
        Board board = scenario.board();
        AdultRules rules = AdultRules.of(scenario);
        List<Shark> sharks = IntStream.rangeClosed(1, board.sharkCount())
                .mapToObj(shark -> new Shark(
                        board.sharkCell(shark),
                        board.sharkFacing(shark),
                        AdultShark.DIRECTIONS.stream()
                                .map(facing -> rules.order(shark, facing))
                                .toList()))
                .toList();
        return new AdultExamDraft(board.size(), rules.smellTurns(), sharks);
    }

    AdultExamDraft withSmellTurns(int turns) {
        return new AdultExamDraft(size, turns, sharks);
    }

    AdultExamDraft withSharks(List<Shark> others) {
        return new AdultExamDraft(size, smellTurns, others);
    }

    AdultExamDraft withShark(int index, Shark shark) {
        List<Shark> changed = new ArrayList<>(sharks);
        changed.set(index, shark);
        return withSharks(changed);
    }

    /** Whether the problem allows it: two sharks or more, on cells of their own, each with an empty neighbour. */
    boolean isValid() {
        BitSet taken = new BitSet();
        sharks.forEach(shark -> taken.set(shark.cell()));
        return smellTurns >= 1
                && sharks.size() >= 2
                && taken.cardinality() == sharks.size()
                && taken.stream().allMatch(cell -> AdultShark.hasEmptyNeighbour(cell, size, taken));
    }

    Scenario toScenario() {
        int[] rules = new int[AdultRules.count(sharks.size())];
        rules[0] = smellTurns;
        Board.Builder board = Board.builder(size, sharks.size());
        for (int number = 1; number <= sharks.size(); number++) {
            Shark shark = sharks.get(number - 1);
            board.shark(number, shark.cell(), shark.facing(), 0);
            for (Direction facing : AdultShark.DIRECTIONS) {
                rules[AdultRules.index(number, facing)] = shark.orders().get(facing.code() - 1);
            }
        }
        return new Scenario(AdultShark.ID, board.build(), rules);
    }
}
