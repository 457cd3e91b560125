package io.sharkreplay.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of the layers that a board declares. Each array has an entry for each layer, which is null for other kinds. */
final class LayerStore {
    private final List<Layer> layers;
    private final int[] @Nullable [] grids;
    private final int[] @Nullable [] counters;
    private final @Nullable PieceTable[] tables;

    /** Takes over values in the form of {@link WorldState#layers()}, and checks them. */
    LayerStore(Schema schema, int cellCount, int[][] values) {
        layers = schema.layers();
        grids = new int[layers.size()][];
        counters = new int[layers.size()][];
        tables = new PieceTable[layers.size()];
        if (values.length != layers.size()) {
            throw WorldErrors.about("world.layerDoesNotFit", layers);
        }
        for (int index = 0; index < values.length; index++) {
            Layer layer = layers.get(index);
            if (layer instanceof Pieces pieces) {
                tables[index] = new PieceTable(pieces, values[index], cellCount, schema.maxPieces());
            } else if (values[index].length == (layer instanceof Grid ? cellCount : 1)) {
                (layer instanceof Grid ? grids : counters)[index] = values[index];
            } else {
                throw WorldErrors.about("world.layerDoesNotFit", layer);
            }
        }
    }

    int[] grid(int layer) {
        return entry(grids, layer);
    }

    /** An array of one. */
    int[] counter(int layer) {
        return entry(counters, layer);
    }

    PieceTable table(int layer) {
        return entry(tables, layer);
    }

    /** A copy of all values, in the form of {@link WorldState#layers()}. */
    int[][] values() {
        int[][] values = new int[layers.size()][];
        for (int index = 0; index < values.length; index++) {
            Layer layer = layers.get(index);
            values[index] = layer instanceof Pieces
                    ? table(index).rows()
                    : (layer instanceof Grid ? grid(index) : counter(index)).clone();
        }
        return values;
    }

    private static <T> T entry(@Nullable T[] byLayer, int layer) {
        T entry = layer >= 0 && layer < byLayer.length ? byLayer[layer] : null;
        if (entry == null) {
            throw WorldErrors.because("world.noLayer", layer);
        }
        return entry;
    }
}
