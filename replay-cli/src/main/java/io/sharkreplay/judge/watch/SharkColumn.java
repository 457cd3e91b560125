package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A number for each shark, in a list or a map.
 *
 * @param numbers the column of the same list that has the sharks' numbers; if empty, the index is the number
 * @param first the number that the program gives to shark 1
 */
record SharkColumn(VariablePath path, Optional<VariablePath> numbers, int first) {
    /** Every column, with each way of telling whose its rows are. */
    static List<SharkColumn> allAt(Viewpoint viewpoint) {
        List<VariablePath> paths = viewpoint.pathsWith(1);
        List<SharkColumn> columns = new ArrayList<>();
        for (int first : new int[] {1, 0}) {
            paths.forEach(path -> columns.add(new SharkColumn(path, Optional.empty(), first)));
            for (VariablePath numbers : paths) {
                SharkColumn own = new SharkColumn(numbers, Optional.of(numbers), first);
                if (own.startsAs(viewpoint, (shark, board, right) -> shark + first)) {
                    paths.stream()
                            .filter(numbers::sharesListWith)
                            .forEach(path -> columns.add(new SharkColumn(path, Optional.of(numbers), first)));
                }
            }
        }
        return columns;
    }

    /** What a column should hold for the shark at this index of a step. */
    interface Expectation {
        int of(int shark, Board board, ObservedStep right);
    }

    /** Whether it mostly has this for each shark that is left after the first step. */
    boolean startsAs(Viewpoint viewpoint, Expectation expected) {
        return viewpoint.mostlyAtFirstStep((scope, board, right) -> {
            int[] values = read(scope, board);
            return IntStream.range(0, values.length)
                    .allMatch(shark -> right.cells()[shark] == WorldView.NO_CELL
                            || values[shark] == expected.of(shark, board, right));
        });
    }

    /** By shark, from index 0; {@link Value#NO_NUMBER} for one that has no row. */
    int[] read(Value scope, Board board) {
        int[] values = new int[board.sharkCount()];
        Arrays.fill(values, Value.NO_NUMBER);
        for (int index : path.indexes(scope)) {
            long shark = (long) numbers.map(column -> column.read(scope, index)).orElse(index) - first;
            if (shark >= 0 && shark < values.length) {
                values[(int) shark] = path.read(scope, index);
            }
        }
        return values;
    }

    boolean isNumberedLike(SharkColumn other) {
        return numbers.equals(other.numbers) && first == other.first;
    }

    Stream<VariablePath> variables() {
        return Stream.concat(Stream.of(path), numbers.stream());
    }
}
