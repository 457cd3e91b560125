package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the columns of the attributes, for a reading that has the pieces on their cells. */
final class AttributeSearch {
    /** In how many samples a column must have been right. */
    private static final int FEWEST_RIGHT = 4;

    /** The shark starts at size 2, so any constant 2 matches until it grows. A column must have followed so many changes. */
    private static final int FEWEST_RIGHT_CHANGES = 3;

    /** Every way round the eight headings, and every order of the straight four. */
    private static final List<List<Heading>> FACING_CODES = facingCodes();

    private final ReadingSearch search;
    private final PieceReading reading;
    private final Pieces layer;
    private final List<List<Table>> runs;

    private record Table(Sample sample, List<PieceReading.Found> pieces) {}

    /** A table with the wanted values of one attribute, and whether some piece's value has just changed. */
    private record Target(Table table, LayerState expected, Set<Integer> values, boolean isChange) {}

    AttributeSearch(ReadingSearch search, PieceReading reading, Pieces layer, List<List<Sample>> samples) {
        this.search = search;
        this.reading = reading;
        this.layer = layer;
        runs = samples.stream()
                .map(run -> run.stream()
                        .map(sample -> new Table(
                                sample,
                                reading.find(sample.scope(), sample.board()).orElse(List.of())))
                        .filter(table -> !table.pieces().isEmpty()
                                && table.pieces().size()
                                        == table.sample().expected().size())
                        .toList())
                .filter(run -> !run.isEmpty())
                .toList();
    }

    PieceReading reading() {
        Map<Attribute, PieceReading.Field> fields = new LinkedHashMap<>();
        for (Attribute attribute : layer.attributes()) {
            best(attribute).ifPresent(field -> fields.put(attribute, field));
        }
        return new PieceReading(
                layer.narrowedTo(List.copyOf(fields.keySet())),
                reading.selection(),
                reading.placement(),
                reading.name(),
                reading.naming(),
                List.copyOf(fields.values()));
    }

    private Optional<PieceReading.Field> best(Attribute attribute) {
        Pieces view = layer.narrowedTo(List.of(attribute));
        List<List<Target>> targets =
                runs.stream().map(run -> targets(run, view)).toList();
        List<Target> all = targets.stream().flatMap(List::stream).toList();
        List<Target> firsts = targets.stream().map(run -> run.get(0)).toList();
        long changes = Math.min(
                FEWEST_RIGHT_CHANGES, all.stream().filter(Target::isChange).count());
        boolean varies = all.stream()
                        .flatMap(target -> target.values().stream())
                        .distinct()
                        .count()
                > 1;
        Optional<PieceReading.Field> best = Optional.empty();
        int mostRight = FEWEST_RIGHT - 1;
        for (PieceColumn column : varies ? columns(changes == 0 && !attribute.isFacing()) : List.<PieceColumn>of()) {
            IdentityHashMap<Target, int[]> codes = new IdentityHashMap<>();
            for (List<Heading> ways : attribute.isFacing() ? FACING_CODES : List.of(List.<Heading>of())) {
                PieceReading.Field field = new PieceReading.Field(column, ways);
                Predicate<Target> isRight = target ->
                        holds(field, codes.computeIfAbsent(target, first -> codes(column, target.table())), target);
                if (ReadingSearch.oftenHolds(firsts, isRight)) {
                    // A lone small number is often right by chance, but not from the start of a run on.
                    List<Target> right = targets.stream()
                            .flatMap(run -> layer.isNumbered()
                                    ? run.stream().takeWhile(isRight)
                                    : run.stream().filter(isRight))
                            .toList();
                    if (right.size() > mostRight
                            && right.stream().filter(Target::isChange).count() >= changes) {
                        mostRight = right.size();
                        best = Optional.of(field);
                    }
                }
            }
        }
        return best;
    }

    private List<Target> targets(List<Table> run, Pieces view) {
        List<Target> targets = new ArrayList<>();
        for (Table table : run) {
            LayerState expected = table.sample().expected().narrowedTo(view);
            targets.add(new Target(
                    table,
                    expected,
                    expected.rows().stream()
                            .map(row -> row[LayerState.ATTRIBUTES])
                            .collect(Collectors.toSet()),
                    !targets.isEmpty()
                            && hasChanged(targets.get(targets.size() - 1).expected(), expected)));
        }
        return targets;
    }

    private boolean hasChanged(LayerState before, LayerState after) {
        Map<Integer, Integer> old = new HashMap<>();
        before.rows().forEach(row -> old.put(row[LayerState.ID], row[LayerState.ATTRIBUTES]));
        return layer.isNumbered()
                && after.rows().stream()
                        .anyMatch(row -> old.getOrDefault(row[LayerState.ID], row[LayerState.ATTRIBUTES])
                                != row[LayerState.ATTRIBUTES]);
    }

    private static int[] codes(PieceColumn column, Table table) {
        return table.pieces().stream()
                .mapToInt(piece -> column.get(
                        table.sample().scope(),
                        piece.key(),
                        piece.row(),
                        table.sample().board()))
                .toArray();
    }

    private static boolean holds(PieceReading.Field field, int[] codes, Target target) {
        for (int code : codes) {
            // Nearly every column fails at its first value.
            if (!target.values().contains(field.decode(code))) {
                return false;
            }
        }
        List<int[]> rows = new ArrayList<>();
        for (int i = 0; i < codes.length; i++) {
            int[] row = target.table().pieces().get(i).row();
            rows.add(new int[] {row[LayerState.ID], row[LayerState.CELL], field.decode(codes[i])});
        }
        return LayerState.ofPieces((Pieces) target.expected().layer(), rows).equals(target.expected());
    }

    /** The reading's own variable first. */
    private List<PieceColumn> columns(boolean mayBeConstant) {
        IntFunction<Stream<VariablePath>> paths = opens -> Stream.concat(
                search.pathsWith(opens).stream(), search.constantsWith(opens).filter(any -> mayBeConstant));
        int keyLength = reading.selection().keyLength();
        String own = reading.variables().get(0).variable();
        List<PieceColumn> columns = paths.apply(keyLength)
                .sorted(Comparator.comparing(
                        path -> keyLength > 0 && !path.variable().equals(own)))
                .map(PieceColumn::of)
                .collect(Collectors.toCollection(ArrayList::new));
        if (layer.isNumbered() && keyLength > 0) {
            for (Naming naming : search.namings()) {
                paths.apply(1)
                        .forEach(path -> columns.add(new PieceColumn(path, PieceColumn.Lookup.BY_NAME, 0, naming)));
            }
            search.pathsWith(2)
                    .forEach(path -> columns.add(
                            new PieceColumn(path, PieceColumn.Lookup.BY_CELL, reading.base(), Naming.FROM_ONE)));
        }
        return columns;
    }

    private static List<List<Heading>> facingCodes() {
        List<List<Heading>> codes = new ArrayList<>();
        List<Heading> round = new ArrayList<>(Heading.CLOCKWISE);
        for (int turned = 0; turned < 2 * round.size(); turned++) {
            codes.add(List.copyOf(round));
            Collections.rotate(round, 1);
            if (turned == round.size() - 1) {
                Collections.reverse(round);
            }
        }
        addOrders(List.of(), codes);
        return codes;
    }

    private static void addOrders(List<Heading> begun, List<List<Heading>> codes) {
        if (begun.size() == Heading.STRAIGHT.size()) {
            codes.add(begun);
        }
        Heading.STRAIGHT.stream()
                .filter(way -> !begun.contains(way))
                .forEach(way ->
                        addOrders(Stream.concat(begun.stream(), Stream.of(way)).toList(), codes));
    }
}
