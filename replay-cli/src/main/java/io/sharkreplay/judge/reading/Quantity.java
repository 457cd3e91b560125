package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.world.Board;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A number that each piece of some samples has, such as its row, and the search for the columns that hold it. */
final class Quantity {
    private final ReadingSearch search;
    private final List<Sample> samples;
    private final List<Integer> indexes;
    private final int[] moduli;
    private final int[][] wanted;

    /** By the length of a key: the columns that have the wanted numbers at all. Few do, and many selections are tried. */
    private final Map<Integer, List<PieceColumn>> candidates = new HashMap<>();

    /**
     * A quantity of the pieces that these samples expect.
     *
     * @param modulus by which numbers are reduced before they are compared, or 0
     */
    Quantity(
            ReadingSearch search,
            List<Sample> samples,
            ToIntBiFunction<int[], Board> ofPiece,
            ToIntFunction<Board> modulus) {
        this.search = search;
        this.samples = samples;
        indexes = IntStream.range(0, samples.size()).boxed().toList();
        moduli = samples.stream().map(Sample::board).mapToInt(modulus).toArray();
        wanted = new int[samples.size()][];
        Arrays.setAll(
                wanted,
                i -> sorted(
                        samples.get(i).expected().rows(),
                        row -> ofPiece.applyAsInt(row, samples.get(i).board()),
                        moduli[i]));
    }

    /** The columns that often hold the quantity in some order, at the keys that a selection gives for each sample. */
    List<PieceColumn> columns(int keyLength, List<List<int[]>> keys) {
        return candidates.computeIfAbsent(keyLength, this::candidates).stream()
                .filter(column -> ReadingSearch.oftenHolds(
                        indexes,
                        i -> Arrays.equals(
                                wanted[i],
                                sorted(
                                        keys.get(i),
                                        key -> column.get(samples.get(i).scope(), key),
                                        moduli[i]))))
                .toList();
    }

    private List<PieceColumn> candidates(int keyLength) {
        return Stream.concat(
                        IntStream.range(0, keyLength).mapToObj(PieceColumn::ofKey),
                        search.pathsWith(keyLength).stream()
                                .filter(path -> ReadingSearch.oftenHolds(indexes, i -> hasWanted(path, i)))
                                .map(PieceColumn::of))
                .toList();
    }

    private boolean hasWanted(VariablePath path, int sample) {
        List<VariablePath.Entry> entries =
                search.entries(path, samples.get(sample).scope());
        if (entries.size() < wanted[sample].length) {
            return false;
        }
        int found = 0;
        for (int value : sorted(entries, entry -> entry.value().number(), moduli[sample])) {
            found += found < wanted[sample].length && value == wanted[sample][found] ? 1 : 0;
        }
        return found == wanted[sample].length;
    }

    private static <T> int[] sorted(List<T> items, ToIntFunction<T> number, int modulus) {
        int[] values = new int[items.size()];
        for (int i = 0; i < values.length; i++) {
            int value = number.applyAsInt(items.get(i));
            values[i] = modulus == 0 || value == Value.NO_NUMBER ? value : Math.floorMod(value, modulus);
        }
        Arrays.sort(values);
        return values;
    }
}
