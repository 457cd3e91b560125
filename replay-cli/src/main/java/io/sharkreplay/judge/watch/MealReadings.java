package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The forms in which programs keep a lone shark: where it has just eaten, the time, and its size. */
final class MealReadings {
    private MealReadings() {}

    static Stream<Reading> cells(Viewpoint viewpoint) {
        Stream<Reading> numbered = viewpoint.pathsWith(0).stream()
                .map(path -> new Reading(
                        viewpoint,
                        List.of(path),
                        0,
                        (scope, board, earlier) -> one(GridVariable.cell(path.read(scope), board))));
        Stream<Reading> vanishing = GridVariable.allAt(viewpoint).stream().map(grid -> vanishingFish(viewpoint, grid));
        return Stream.of(rowAndColumn(viewpoint, 0), rowAndColumn(viewpoint, 1), numbered, vanishing)
                .flatMap(guesses -> guesses);
    }

    /** The time since the start, or else the distance to each meal. */
    static Stream<Reading> clocks(Viewpoint viewpoint) {
        Stream<Reading> distances = viewpoint.pathsWith(0).stream()
                .map(path -> new Reading(viewpoint, List.of(path), 0, (scope, board, earlier) -> {
                    int before = earlier.isEmpty() ? 0 : earlier.get(earlier.size() - 1)[0];
                    return path.read(scope) == Value.NO_NUMBER
                            ? Reading.UNREADABLE
                            : new int[] {before + path.read(scope)};
                }));
        return Stream.concat(numbers(viewpoint), distances);
    }

    static Stream<Reading> numbers(Viewpoint viewpoint) {
        return viewpoint.pathsWith(0).stream()
                .map(path -> new Reading(
                        viewpoint,
                        List.of(path),
                        0,
                        (scope, board, earlier) -> path.read(scope) == Value.NO_NUMBER
                                ? Reading.UNREADABLE
                                : new int[] {path.read(scope)}));
    }

    private static Stream<Reading> rowAndColumn(Viewpoint viewpoint, int base) {
        List<VariablePath> rows = coordinates(viewpoint, (cell, columns) -> cell / columns + base);
        List<VariablePath> cols = coordinates(viewpoint, (cell, columns) -> cell % columns + base);
        return rows.stream()
                .flatMap(row -> cols.stream()
                        .map(col -> new Reading(
                                viewpoint,
                                List.of(row, col),
                                base,
                                (scope, board, earlier) ->
                                        one(GridVariable.cell(row.read(scope), col.read(scope), base, board)))));
    }

    private static List<VariablePath> coordinates(Viewpoint viewpoint, IntBinaryOperator ofCell) {
        return viewpoint.pathsWith(0).stream()
                .filter(path -> viewpoint.mostlyAtFirstStep((scope, board, right) ->
                        path.read(scope) == ofCell.applyAsInt(right.cells()[0], board.columns())))
                .toList();
    }

    /** The meal is the one fish that has gone from the grid since the last. */
    private static Reading vanishingFish(Viewpoint viewpoint, GridVariable grid) {
        return new Reading(viewpoint, List.of(grid.path()), grid.base(), (scope, board, earlier) -> {
            BitSet eaten = new BitSet();
            earlier.forEach(meal -> eaten.set(meal[0]));
            int[] gone = IntStream.range(0, board.cellCount())
                    .filter(cell -> board.fishAt(cell) != 0
                            && !eaten.get(cell)
                            && grid.at(scope, cell, board) != board.fishAt(cell))
                    .limit(2)
                    .toArray();
            return gone.length == 1 ? gone : Reading.UNREADABLE;
        });
    }

    private static int[] one(int cell) {
        return cell == WorldView.NO_CELL ? Reading.UNREADABLE : new int[] {cell};
    }
}
