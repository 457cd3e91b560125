package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A number for each shark, in a list or a map.
 *
 * @param names the column of the same list that has the sharks' names; if empty, the index is the name
 * @param name what kind of name that is
 */
record SharkColumn(VariablePath path, Optional<VariablePath> names, SharkName name) {
    /** Every column, with each way of telling whose its rows are. */
    static List<SharkColumn> allAt(Viewpoint viewpoint, List<SharkName> kinds) {
        List<VariablePath> paths = viewpoint.pathsWith(1);
        List<SharkColumn> columns = new ArrayList<>();
        for (SharkName name : kinds) {
            // A size may lie far beyond the part of a list that is logged.
            paths.stream()
                    .filter(path -> name != SharkName.SIZE
                            || viewpoint.mostlyAtFirstStep((scope, board, right) -> path.isKeyedIn(scope)))
                    .forEach(path -> columns.add(new SharkColumn(path, Optional.empty(), name)));
            for (VariablePath names : paths) {
                SharkColumn own = new SharkColumn(names, Optional.of(names), name);
                if (own.startsAs(viewpoint, (shark, board, right) -> name.of(shark, board))) {
                    paths.stream()
                            .filter(names::sharesListWith)
                            .forEach(path -> columns.add(new SharkColumn(path, Optional.of(names), name)));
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
        IntUnaryOperator sharks = name.sharks(board);
        for (int index : path.indexes(scope)) {
            int shark = sharks.applyAsInt(
                    names.map(column -> column.read(scope, index)).orElse(index));
            if (shark >= 0) {
                values[shark] = path.read(scope, index);
            }
        }
        return values;
    }

    boolean isNamedLike(SharkColumn other) {
        return names.equals(other.names) && name == other.name;
    }

    Stream<VariablePath> variables() {
        return Stream.concat(Stream.of(path), names.stream());
    }
}
