package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the tables that hold some pieces: first the entries that are as many, and then the columns of their cells and names. */
final class PieceSearch {
    /** Of the selections that give the same keys in the first samples, so many are kept. */
    private static final int MOST_ALIKE = 3;

    /** A variable with more different values than this is no flag. */
    private static final int MOST_FLAG_VALUES = 4;

    private final ReadingSearch search;
    private final Pieces layer;
    private final List<Sample> first;
    private final List<Sample> later;
    private final List<Quantity> rows = new ArrayList<>();
    private final List<Quantity> cols = new ArrayList<>();
    private final Quantity cells;
    private final Map<Naming, Quantity> names = new EnumMap<>(Naming.class);

    /** A sample with the keys that a selection gives for it, which are as many as its pieces. */
    private record Table(Sample sample, List<int[]> keys) {}

    PieceSearch(ReadingSearch search, Pieces layer, List<Sample> first, List<Sample> later) {
        this.search = search;
        this.layer = layer.narrowedTo(List.of());
        this.first = first;
        this.later = later;
        boolean mayWrap = !layer.isNumbered();
        for (int base = 0; base <= ReadingSearch.WIDEST_WALL; base++) {
            int shift = base;
            rows.add(new Quantity(
                    search,
                    first,
                    (row, board) -> row[LayerState.CELL] / board.columns() + shift,
                    board -> mayWrap ? board.rows() : 0));
            cols.add(new Quantity(
                    search,
                    first,
                    (row, board) -> row[LayerState.CELL] % board.columns() + shift,
                    board -> mayWrap ? board.columns() : 0));
        }
        cells = new Quantity(search, first, (row, board) -> row[LayerState.CELL], board -> 0);
        search.namings()
                .forEach(naming -> names.put(
                        naming,
                        new Quantity(
                                search, first, (row, board) -> naming.nameOf(row[LayerState.ID], board), board -> 0)));
    }

    List<Reading> readings() {
        Map<String, List<Selection>> byKeys = selections()
                .filter(selection -> ReadingSearch.oftenHolds(
                        first, sample -> keys(selection, sample).isPresent()))
                .collect(Collectors.groupingBy(this::signature, LinkedHashMap::new, Collectors.toList()));
        List<PieceReading> readings = new ArrayList<>();
        for (List<Selection> alike : byKeys.values()) {
            for (PieceReading reading : readingsOf(alike.get(0))) {
                for (Selection selection : bestFor(reading, alike)) {
                    readings.add(new PieceReading(
                            layer, selection, reading.placement(), reading.name(), reading.naming(), List.of()));
                }
            }
        }
        // A reading of the first item of each list would miss a second one.
        return readings.stream()
                .filter(reading ->
                        readings.stream().noneMatch(other -> isPartOf(reading.selection(), other.selection())))
                .map(Reading.class::cast)
                .toList();
    }

    private static boolean isPartOf(Selection one, Selection other) {
        return one.path() != null
                && other.path() != null
                && one.path().opens() > 0
                && one.path().isPartOf(other.path());
    }

    private Stream<Selection> selections() {
        if (Stream.concat(first.stream(), later.stream())
                .allMatch(sample -> sample.expected().size() == 1)) {
            return Stream.concat(
                    Stream.of(Selection.LONE), search.pathsWith(2).stream().flatMap(this::selections));
        }
        return IntStream.rangeClosed(0, VariablePath.MOST_OPENS)
                .mapToObj(search::pathsWith)
                .flatMap(List::stream)
                .flatMap(this::selections);
    }

    private Stream<Selection> selections(VariablePath path) {
        List<Selection> all = new ArrayList<>();
        List<Selection.Window> windows = new ArrayList<>(List.of(Selection.Window.ALL));
        if (path.opens() > 1) {
            windows.addAll(List.of(Selection.Window.BOARD_FROM_0, Selection.Window.BOARD_FROM_1));
        } else if (path.opens() == 1 && layer.isNumbered()) {
            windows.addAll(List.of(Selection.Window.IDS_FROM_0, Selection.Window.IDS_FROM_1));
        }
        if (path.opens() == 1
                && first.stream()
                        .allMatch(sample -> search.entries(path, sample.scope()).size()
                                > sample.board().cellCount())) {
            windows.add(Selection.Window.CELLS);
        }
        List<Integer> flags = path.opens() == 0 ? List.of() : flagValues(path);
        for (Selection.Window window : windows) {
            ObjIntConsumer<Selection.Test> add = (test, operand) -> all.add(new Selection(path, window, test, operand));
            for (int operand = 0; operand <= 1; operand++) {
                if (path.opens() % 2 == 0) {
                    add.accept(Selection.Test.COUNT, operand);
                }
                if (path.opens() > 0) {
                    add.accept(Selection.Test.AT_LEAST, operand);
                }
                if (layer.isNumbered() && path.opens() == 2) {
                    add.accept(Selection.Test.AN_ID, operand);
                }
                if (layer.isNumbered() && path.opens() == 1 && window == Selection.Window.ALL) {
                    add.accept(Selection.Test.LISTED, operand);
                    add.accept(Selection.Test.UNLISTED, operand);
                }
            }
            if (path.opens() > 0) {
                add.accept(Selection.Test.PRESENT, 0);
                add.accept(Selection.Test.HIGHEST, 0);
                flags.forEach(value -> add.accept(Selection.Test.EQUALS, value));
            }
        }
        return all.stream();
    }

    private List<Integer> flagValues(VariablePath path) {
        Set<Integer> values = new TreeSet<>();
        for (Sample sample : first) {
            for (VariablePath.Entry entry : search.entries(path, sample.scope())) {
                if (entry.value().number() != Value.NO_NUMBER
                        && values.add(entry.value().number())
                        && values.size() > MOST_FLAG_VALUES) {
                    return List.of();
                }
            }
        }
        return List.copyOf(values);
    }

    /** Empty unless they are as many as the sample's pieces. */
    private Optional<List<int[]>> keys(Selection selection, Sample sample) {
        return (selection.path() == null
                        ? selection.keys(sample.scope(), layer, sample.board())
                        : selection.keys(search.entries(selection.path(), sample.scope()), layer, sample.board()))
                .filter(keys -> keys.size() == sample.expected().size());
    }

    private String signature(Selection selection) {
        return selection.keyLength()
                + first.stream()
                        .map(sample -> Arrays.deepToString(
                                keys(selection, sample).orElse(List.of()).toArray()))
                        .collect(Collectors.joining());
    }

    /** The plainest selection of the reading's own variable, and those that best follow the pieces as they go. */
    private Set<Selection> bestFor(PieceReading reading, List<Selection> alike) {
        Set<String> own = Stream.of(reading.placement().row(), reading.name())
                .filter(column -> column != null && column.path() != null)
                .map(column -> Objects.requireNonNull(column.path()).variable())
                .collect(Collectors.toSet());
        Comparator<Selection> plainest = Comparator.comparing((Selection selection) -> selection.path() != null
                        && !own.contains(selection.path().variable()))
                .thenComparingInt(Selection::complexity);
        Map<Selection, Long> followed = new HashMap<>();
        alike.forEach(selection -> followed.put(
                selection,
                later.stream()
                        .filter(sample -> keys(selection, sample).isPresent())
                        .count()));
        Set<Selection> best = new LinkedHashSet<>(List.of(Collections.min(alike, plainest)));
        Set<List<Object>> variables = new HashSet<>();
        alike.stream()
                .sorted(Comparator.comparing((Selection selection) -> -followed.getOrDefault(selection, 0L))
                        .thenComparing(plainest))
                .filter(selection -> selection.path() == null
                        || variables.add(
                                List.of(selection.path().variable(), selection.window() == Selection.Window.CELLS)))
                .limit(MOST_ALIKE)
                .forEach(best::add);
        return best;
    }

    private List<PieceReading> readingsOf(Selection selection) {
        List<List<int[]>> keys = first.stream()
                .map(sample -> keys(selection, sample).orElse(List.of()))
                .toList();
        int length = selection.keyLength();
        List<PieceReading.Placement> placements = placements(length, keys);
        List<PieceReading> readings = new ArrayList<>();
        if (!layer.isNumbered() || length == 0) {
            placements.forEach(placement ->
                    readings.add(new PieceReading(layer, selection, placement, null, Naming.FROM_ONE, List.of())));
        } else if (!placements.isEmpty()) {
            names.forEach((naming, quantity) -> quantity.columns(length, keys)
                    .forEach(name -> placements.forEach(placement ->
                            readings.add(new PieceReading(layer, selection, placement, name, naming, List.of())))));
        }
        List<Table> tables = IntStream.range(0, keys.size())
                .mapToObj(i -> new Table(first.get(i), keys.get(i)))
                .toList();
        readings.removeIf(reading -> !ReadingSearch.oftenHolds(
                tables,
                table -> reading.find(
                                table.keys(),
                                table.sample().scope(),
                                table.sample().board())
                        .map(found -> LayerState.ofPieces(
                                layer,
                                found.stream().map(PieceReading.Found::row).toList()))
                        .equals(Optional.of(table.sample().expected()))));
        return readings;
    }

    private List<PieceReading.Placement> placements(int keyLength, List<List<int[]>> keys) {
        List<PieceReading.Placement> placements = new ArrayList<>();
        for (int base = 0; base < rows.size(); base++) {
            List<PieceColumn> down = rows.get(base).columns(keyLength, keys);
            for (PieceColumn col : down.isEmpty() ? down : cols.get(base).columns(keyLength, keys)) {
                for (PieceColumn row : down) {
                    placements.add(new PieceReading.Placement(row, col, base, false));
                    if (!layer.isNumbered() && keyLength > 0) {
                        placements.add(new PieceReading.Placement(row, col, base, true));
                    }
                }
            }
        }
        cells.columns(keyLength, keys)
                .forEach(cell -> placements.add(new PieceReading.Placement(cell, null, 0, false)));
        return placements;
    }
}
