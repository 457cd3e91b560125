package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The forms in which programs keep many sharks: on a grid, in a list, or only as their freshest smells. */
final class SharkReadings {
    private final Viewpoint viewpoint;
    private final List<SharkName> names;
    private final List<GridVariable> grids;
    private final List<SharkColumn> columns;

    /** Tells, by shark, which ones a list still holds although they are gone. */
    private record GoneMark(List<VariablePath> variables, BiFunction<Value, Board, IntPredicate> isGone) {}

    SharkReadings(Viewpoint viewpoint, WatchFacts facts) {
        this.viewpoint = viewpoint;
        names = SharkName.allIn(facts);
        grids = GridVariable.allAt(viewpoint);
        columns = SharkColumn.allAt(viewpoint, names);
    }

    /** The plainest forms first. */
    Stream<Reading> cells() {
        List<Reading> lists = lists();
        List<Reading> keepingAll =
                lists.stream().filter(list -> !losesAnyShark(list)).toList();
        List<GoneMark> marks = keepingAll.isEmpty() ? List.of() : goneMarks();
        Stream<Reading> marked =
                keepingAll.stream().flatMap(list -> marks.stream().map(mark -> without(list, mark)));
        Stream<Reading> onGrids =
                names.stream().flatMap(name -> ownerGrids(name).map(owners -> onGrid(owners, name, Optional.empty())));
        return Stream.of(onGrids, lists.stream(), marked, names.stream().flatMap(this::inSmells))
                .flatMap(guesses -> guesses);
    }

    /** The facings of the sharks that {@code cells} finds, as the input numbers them or counted from 0. */
    Stream<Reading> facings(Reading cells) {
        return Stream.of(0, 1)
                .flatMap(less -> Stream.concat(
                        columns.stream()
                                .map(column -> facings(
                                        cells,
                                        column.variables().toList(),
                                        less,
                                        (scope, board, places) -> column.read(scope, board))),
                        grids.stream()
                                .map(grid -> facings(
                                        cells,
                                        List.of(grid.path()),
                                        less,
                                        (scope, board, places) -> Arrays.stream(places)
                                                .map(cell -> grid.at(scope, cell, board))
                                                .toArray()))));
    }

    private interface BySharks {
        int[] read(Value scope, Board board, int[] cells);
    }

    private Reading facings(Reading cells, List<VariablePath> variables, int less, BySharks codes) {
        return new Reading(viewpoint, variables, cells.base(), (scope, board, earlier) -> {
            int[] places = cells.decoder().decode(scope, board, List.of());
            int[] facings = codes.read(scope, board, places);
            for (int shark = 0; shark < places.length; shark++) {
                boolean isGone = places[shark] == WorldView.NO_CELL;
                facings[shark] = isGone ? 0 : facings[shark] + less;
                if (!isGone && (facings[shark] < Direction.UP.code() || facings[shark] > Direction.RIGHT.code())) {
                    return Reading.UNREADABLE;
                }
            }
            return places.length == 0 ? Reading.UNREADABLE : facings;
        });
    }

    /** Grids that have each shark's name on its cell. */
    private Stream<GridVariable> ownerGrids(SharkName name) {
        return grids.stream()
                .filter(owners -> atEachShark((scope, board, right) ->
                        shark -> owners.at(scope, right.cells()[shark], board) == name.of(shark, board)));
    }

    private Stream<Reading> inSmells(SharkName name) {
        return ownerGrids(name)
                .filter(owners -> !onGrid(owners, name, Optional.empty()).startsRight(ObservedStep::cells))
                .flatMap(owners -> grids.stream()
                        .filter(ages -> ages.base() == owners.base() && !ages.equals(owners))
                        .map(ages -> onGrid(owners, name, Optional.of(ages))));
    }

    private Reading onGrid(GridVariable owners, SharkName name, Optional<GridVariable> freshness) {
        List<VariablePath> variables = Stream.concat(Stream.of(owners), freshness.stream())
                .map(GridVariable::path)
                .toList();
        return new Reading(viewpoint, variables, owners.base(), (scope, board, earlier) -> {
            IntUnaryOperator fresh =
                    cell -> freshness.map(grid -> grid.at(scope, cell, board)).orElse(0);
            int freshest =
                    IntStream.range(0, board.cellCount()).map(fresh).max().orElseThrow();
            IntUnaryOperator sharks = name.sharks(board);
            int[] cells = new int[board.sharkCount()];
            Arrays.fill(cells, WorldView.NO_CELL);
            for (int cell = 0; cell < board.cellCount(); cell++) {
                int shark = sharks.applyAsInt(owners.at(scope, cell, board));
                if (shark != SharkName.NOBODY && fresh.applyAsInt(cell) == freshest) {
                    if (shark == SharkName.STRANGER || cells[shark] != WorldView.NO_CELL) {
                        return Reading.UNREADABLE;
                    }
                    cells[shark] = cell;
                }
            }
            return cells;
        });
    }

    /** Lists of rows and columns, or of cells. A shark that is missing, or off the board, is gone. */
    private List<Reading> lists() {
        List<Reading> lists = new ArrayList<>();
        for (int base : new int[] {0, 1}) {
            List<SharkColumn> cols = coordinates((cell, columns) -> cell % columns + base);
            for (SharkColumn rows : coordinates((cell, columns) -> cell / columns + base)) {
                cols.stream().filter(rows::isNamedLike).forEach(other -> lists.add(rowsAndColumns(rows, other, base)));
            }
        }
        for (SharkColumn cells : coordinates((cell, columns) -> cell)) {
            lists.add(new Reading(
                    viewpoint,
                    cells.variables().toList(),
                    0,
                    (scope, board, earlier) -> Arrays.stream(cells.read(scope, board))
                            .map(cell -> GridVariable.cell(cell, board))
                            .toArray()));
        }
        return lists;
    }

    private List<SharkColumn> coordinates(IntBinaryOperator ofCell) {
        return columns.stream()
                .filter(column -> column.startsAs(
                        viewpoint, (shark, board, right) -> ofCell.applyAsInt(right.cells()[shark], board.columns())))
                .toList();
    }

    private Reading rowsAndColumns(SharkColumn rows, SharkColumn cols, int base) {
        return new Reading(
                viewpoint,
                Stream.concat(rows.variables(), cols.variables()).toList(),
                base,
                (scope, board, earlier) -> {
                    int[] row = rows.read(scope, board);
                    int[] col = cols.read(scope, board);
                    return IntStream.range(0, row.length)
                            .map(shark -> GridVariable.cell(row[shark], col[shark], base, board))
                            .toArray();
                });
    }

    /** A flag or a facing with a value of its own for those that are gone, or a list of those that are gone, or are not. */
    private List<GoneMark> goneMarks() {
        List<GoneMark> marks = new ArrayList<>();
        for (SharkColumn column : columns) {
            for (int gone : new int[] {0, 1, -1, Value.NO_NUMBER}) {
                marks.add(new GoneMark(column.variables().toList(), (scope, board) -> {
                    int[] values = column.read(scope, board);
                    return shark -> values[shark] == gone;
                }));
            }
        }
        for (VariablePath list : viewpoint.pathsWith(1)) {
            for (SharkName name : names) {
                SharkColumn listed = new SharkColumn(list, Optional.of(list), name);
                marks.add(new GoneMark(List.of(list), (scope, board) -> {
                    int[] values = listed.read(scope, board);
                    return shark -> values[shark] != Value.NO_NUMBER;
                }));
            }
        }
        marks.removeIf(mark -> !marksAnyShark(mark)
                || !atEachShark((scope, board, right) ->
                        mark.isGone().apply(scope, board).negate()));
        return marks;
    }

    private boolean losesAnyShark(Reading list) {
        return viewpoint.examples().stream()
                .flatMap(example -> list.values(example).stream())
                .flatMapToInt(Arrays::stream)
                .anyMatch(cell -> cell == WorldView.NO_CELL);
    }

    private boolean marksAnyShark(GoneMark mark) {
        return viewpoint.examples().stream().anyMatch(example -> {
            List<Value> scopes = viewpoint.scopes(example);
            return !scopes.isEmpty()
                    && IntStream.range(0, example.board().sharkCount())
                            .anyMatch(mark.isGone().apply(scopes.get(scopes.size() - 1), example.board()));
        });
    }

    private Reading without(Reading list, GoneMark mark) {
        List<VariablePath> variables = Stream.concat(list.variables().stream(), mark.variables().stream())
                .toList();
        return new Reading(viewpoint, variables, list.base(), (scope, board, earlier) -> {
            int[] cells = list.decoder().decode(scope, board, earlier);
            IntPredicate isGone = mark.isGone().apply(scope, board);
            Arrays.setAll(cells, shark -> isGone.test(shark) ? WorldView.NO_CELL : cells[shark]);
            return cells;
        });
    }

    private interface SharkTest {
        IntPredicate of(Value scope, Board board, ObservedStep right);
    }

    /** Whether the test mostly holds for each shark that is left after the first step. */
    private boolean atEachShark(SharkTest test) {
        return viewpoint.mostlyAtFirstStep((scope, board, right) -> IntStream.range(0, board.sharkCount())
                .filter(shark -> right.cells()[shark] != WorldView.NO_CELL)
                .allMatch(test.of(scope, board, right)));
    }
}
