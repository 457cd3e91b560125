package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes readings of the variables at one site. A proposal need only fit some of the samples, since the program may be
 * wrong; whether it can be believed is decided elsewhere.
 */
public final class ReadingSearch {
    /** The widest wall around a grid that is looked for. */
    public static final int WIDEST_WALL = 2;

    private final Map<Integer, List<VariablePath>> paths;
    private final List<VariablePath> constants;
    private final List<Naming> namings;
    private final IdentityHashMap<Value, Map<VariablePath, List<VariablePath.Entry>>> entries = new IdentityHashMap<>();

    /**
     * A search in the variables that change from hit to hit. It is not thread-safe.
     *
     * @param runs for each run, the scopes at the site's hits
     * @param hasUniqueSizes whether a program may call a shark by its size
     */
    public ReadingSearch(List<List<Value>> runs, boolean hasUniqueSizes) {
        Set<String> changing = new HashSet<>();
        for (List<Value> hits : runs) {
            for (Value scope : hits) {
                scope.fields().forEach((name, value) -> {
                    if (!changing.contains(name) && !value.equals(hits.get(0).field(name))) {
                        changing.add(name);
                    }
                });
            }
        }
        Map<Boolean, List<VariablePath>> isChanging =
                VariablePath.allIn(runs.stream().flatMap(List::stream).toList()).stream()
                        .collect(Collectors.partitioningBy(path -> changing.contains(path.variable())));
        paths = isChanging.getOrDefault(true, List.of()).stream().collect(Collectors.groupingBy(VariablePath::opens));
        constants = isChanging.getOrDefault(false, List.of());
        namings = hasUniqueSizes ? List.of(Naming.values()) : List.of(Naming.FROM_ONE, Naming.FROM_ZERO);
    }

    /**
     * The readings that fit a third of the first samples. Readings of pieces have no attributes yet.
     *
     * @param later samples from late in the runs, which tell the flags of pieces that are gone from other variables
     */
    public List<Reading> propose(Layer layer, List<Sample> first, List<Sample> later) {
        if (layer instanceof Counter counter) {
            return pathsWith(0).stream()
                    .<Reading>flatMap(path -> Stream.of(
                            new CounterReading(counter, path, false), new CounterReading(counter, path, true)))
                    .filter(reading -> oftenHolds(
                            first,
                            sample -> reading.read(sample.scope(), sample.board())
                                    .equals(Optional.of(sample.expected()))))
                    .toList();
        }
        if (layer instanceof Grid grid) {
            return Stream.concat(
                            pathsWith(2).stream()
                                    .flatMap(path -> IntStream.rangeClosed(0, WIDEST_WALL)
                                            .mapToObj(base -> new GridReading(grid, path, base))),
                            pathsWith(1).stream().map(path -> new GridReading(grid, path, 0)))
                    .filter(reading -> oftenHolds(first, reading::resembles))
                    .map(Reading.class::cast)
                    .toList();
        }
        List<Sample> filled =
                first.stream().filter(sample -> sample.expected().size() > 0).toList();
        return filled.isEmpty() ? List.of() : new PieceSearch(this, (Pieces) layer, filled, later).readings();
    }

    /**
     * A reading with those attributes of a layer for which the variables have a column.
     *
     * @param runs for each run, its samples in order while the reading has the pieces on the right cells
     */
    public Reading withAttributes(Reading reading, Layer whole, List<List<Sample>> runs) {
        return reading instanceof PieceReading pieces
                        && whole instanceof Pieces layer
                        && !layer.attributes().isEmpty()
                ? new AttributeSearch(this, pieces, layer, runs).reading()
                : reading;
    }

    /** Whether a test holds for a third of the samples, and for at least two. */
    static <T> boolean oftenHolds(List<T> samples, Predicate<T> test) {
        int needed = Math.max(2, (samples.size() + 2) / 3);
        for (int i = 0; needed > 0 && needed <= samples.size() - i; i++) {
            needed -= test.test(samples.get(i)) ? 1 : 0;
        }
        return needed == 0;
    }

    List<VariablePath> pathsWith(int opens) {
        return paths.getOrDefault(opens, List.of());
    }

    /** The paths into variables that never change. */
    Stream<VariablePath> constantsWith(int opens) {
        return constants.stream().filter(path -> path.opens() == opens);
    }

    List<Naming> namings() {
        return namings;
    }

    /** Cached, since many selections and samples share a scope. */
    List<VariablePath.Entry> entries(VariablePath path, Value scope) {
        return entries.computeIfAbsent(scope.field(path.variable()), variable -> new IdentityHashMap<>())
                .computeIfAbsent(path, first -> path.entries(scope));
    }
}
