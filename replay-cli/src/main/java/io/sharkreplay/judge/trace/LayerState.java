package io.sharkreplay.judge.trace;

import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The contents of one layer at one moment, from a world or from a program. Equal contents are equal objects. Immutable. */
public final class LayerState {
    /** In the row of a piece: its number, or 0 if the layer is anonymous. */
    public static final int ID = 0;

    /** In the row of a piece: its cell. */
    public static final int CELL = 1;

    /** In the row of a piece: the first of its attributes. */
    public static final int ATTRIBUTES = 2;

    private final Layer layer;
    private final int[] values;

    /** Takes over the array: a value for each cell, the value of a counter, or the sorted rows of pieces end to end. */
    public LayerState(Layer layer, int... values) {
        this.layer = layer;
        this.values = values;
    }

    /** The state of these rows of pieces, in any order. */
    public static LayerState ofPieces(Pieces layer, List<int[]> rows) {
        int[][] sorted = rows.toArray(int[][]::new);
        Arrays.sort(sorted, Arrays::compare);
        int width = widthOf(layer);
        int[] values = new int[sorted.length * width];
        for (int row = 0; row < sorted.length; row++) {
            System.arraycopy(sorted[row], 0, values, row * width, width);
        }
        return new LayerState(layer, values);
    }

    public static LayerState of(WorldView world, Layer layer) {
        if (layer instanceof Pieces pieces) {
            return ofPieces(
                    pieces,
                    world.pieces(pieces).stream()
                            .map(piece -> rowOf(piece, pieces))
                            .toList());
        }
        if (layer instanceof Grid grid) {
            int[] values = new int[world.board().cellCount()];
            Arrays.setAll(values, cell -> world.get(grid, cell));
            return new LayerState(layer, values);
        }
        return new LayerState(layer, (int) Math.min(world.get((Counter) layer), Integer.MAX_VALUE));
    }

    static int[] rowOf(Piece piece, Pieces layer) {
        int[] row = new int[widthOf(layer)];
        row[ID] = layer.isNumbered() ? piece.id() : 0;
        row[CELL] = piece.cell();
        for (int i = ATTRIBUTES; i < row.length; i++) {
            row[i] = piece.get(layer.attributes().get(i - ATTRIBUTES));
        }
        return row;
    }

    private static int widthOf(Layer layer) {
        return layer instanceof Pieces pieces ? ATTRIBUTES + pieces.attributes().size() : 1;
    }

    /** A layer of pieces has only the attributes that were seen. */
    public Layer layer() {
        return layer;
    }

    /** How many cells or pieces it has; 1 for a counter. */
    public int size() {
        return values.length / widthOf(layer);
    }

    /** The value of a cell, or at index 0 that of a counter. */
    public int get(int index) {
        return values[index];
    }

    /** A copy of the numbers that the constructor takes. */
    public int[] values() {
        return values.clone();
    }

    /** A fresh row for each piece. */
    public List<int[]> rows() {
        int width = widthOf(layer);
        return IntStream.range(0, size())
                .mapToObj(row -> Arrays.copyOfRange(values, row * width, (row + 1) * width))
                .toList();
    }

    /** This state with only the attributes that a narrower view of its layer has. */
    public LayerState narrowedTo(Layer view) {
        if (!(view instanceof Pieces kept) || view.equals(layer)) {
            return this;
        }
        List<int[]> rows = new ArrayList<>();
        for (int[] whole : rows()) {
            int[] row = Arrays.copyOf(whole, widthOf(kept));
            for (int i = ATTRIBUTES; i < row.length; i++) {
                row[i] = whole[
                        ATTRIBUTES + ((Pieces) layer).indexOf(kept.attributes().get(i - ATTRIBUTES))];
            }
            rows.add(row);
        }
        return ofPieces(kept, rows);
    }

    /** The rows of this state's pieces that the other lacks. Each of the other's matches at most once. */
    public List<int[]> rowsNotIn(LayerState other) {
        Map<int[], Integer> counts = new TreeMap<>(Arrays::compare);
        other.rows().forEach(row -> counts.merge(row, 1, Integer::sum));
        return rows().stream()
                .filter(row -> counts.merge(row, -1, Integer::sum) < 0)
                .toList();
    }

    /** The cells on which two states of one layer differ, rising. A counter differs on {@link WorldView#NO_CELL}. */
    public IntStream cellsUnlike(LayerState other) {
        if (layer instanceof Pieces) {
            return Stream.concat(rowsNotIn(other).stream(), other.rowsNotIn(this).stream())
                    .mapToInt(row -> row[CELL])
                    .distinct()
                    .sorted();
        }
        return IntStream.range(0, values.length)
                .filter(index -> values[index] != other.values[index])
                .map(index -> layer instanceof Grid ? index : WorldView.NO_CELL);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LayerState state && Arrays.equals(state.values, values) && state.layer.equals(layer);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return layer + Arrays.toString(values);
    }
}
