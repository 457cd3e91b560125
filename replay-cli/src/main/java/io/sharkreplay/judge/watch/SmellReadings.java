package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedRun;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Smells as a grid of owners and a grid of turns left. Other ways to count their age are not read: the numbers alone do
 * not tell a program that counts differently from one that is off by a turn.
 */
final class SmellReadings {
    private SmellReadings() {}

    static Stream<Reading> at(Viewpoint viewpoint) {
        List<GridVariable> turnsLeft = grids(viewpoint, 1);
        return grids(viewpoint, 0).stream()
                .flatMap(owners -> turnsLeft.stream().map(left -> of(viewpoint, owners, left)));
    }

    /** Those that start with the first, or the second, number of each smell. */
    private static List<GridVariable> grids(Viewpoint viewpoint, int number) {
        return GridVariable.allAt(viewpoint).stream()
                .filter(grid ->
                        viewpoint.mostlyAtFirstStep((scope, board, right) -> IntStream.range(0, board.cellCount())
                                .allMatch(cell -> right.smells()[2 * cell] == 0
                                        || grid.at(scope, cell, board) == right.smells()[2 * cell + number])))
                .toList();
    }

    private static Reading of(Viewpoint viewpoint, GridVariable owners, GridVariable turnsLeft) {
        return new Reading(
                viewpoint, List.of(owners.path(), turnsLeft.path()), owners.base(), (scope, board, earlier) -> {
                    int[] smells = new int[2 * board.cellCount()];
                    for (int cell = 0; cell < board.cellCount(); cell++) {
                        int owner = owners.at(scope, cell, board);
                        int left = turnsLeft.at(scope, cell, board);
                        if (owner > board.sharkCount() || left > ObservedRun.LATEST_TURN) {
                            return Reading.UNREADABLE;
                        }
                        if (owner > 0 && left > 0) {
                            smells[2 * cell] = owner;
                            smells[2 * cell + 1] = left;
                        }
                    }
                    return smells;
                });
    }
}
