package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.LayerValues.LENGTH_FIELD_NUMBER;
import static io.sharkreplay.proto.file.LayerValues.VALUES_FIELD_NUMBER;

import io.sharkreplay.world.Board;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldState;
import java.io.IOException;

/** The {@code LayerValues} records of a scenario or a snapshot, one for each array of {@link WorldState#layers()}. */
final class LayerValuesCodec {
    private LayerValuesCodec() {}

    static void encode(int[][] layers, MessageWriter message, int field) {
        for (int[] values : layers) {
            message.element(
                    field,
                    new MessageWriter()
                            .number(LENGTH_FIELD_NUMBER, values.length)
                            .column(VALUES_FIELD_NUMBER, values));
        }
    }

    static int[][] decode(MessageReader message, int field, Schema schema, int cellCount) throws IOException {
        schema.checkFits(cellCount);
        int[][] layers = new int[schema.layers().size()][];
        MessageReader.require(message.count(field, layers.length) == layers.length, "a layer without values");
        for (int index = 0; index < layers.length; index++) {
            MessageReader values = message.element(field, index, VALUES_FIELD_NUMBER);
            int length = values.number(
                    LENGTH_FIELD_NUMBER, 0, maxLength(schema.layers().get(index), schema, cellCount));
            layers[index] = values.ints(VALUES_FIELD_NUMBER, length);
        }
        return layers;
    }

    /** Adds a board's starting grids to those of a state, {@code times} times: -1 makes them changes, and 1 undoes that. */
    static int[][] addStartingGrids(Board board, int[][] layers, int times) {
        int[][] start = board.layers();
        for (int index = 0; index < start.length; index++) {
            if (board.schema().layers().get(index) instanceof Grid) {
                // A grid of the wrong length is left for the world to reject.
                for (int cell = 0; cell < Math.min(start[index].length, layers[index].length); cell++) {
                    layers[index][cell] += times * start[index][cell];
                }
            }
        }
        return layers;
    }

    private static int maxLength(Layer layer, Schema schema, int cellCount) {
        if (layer instanceof Pieces pieces) {
            return schema.maxPieces() * (1 + pieces.attributes().size());
        }
        return layer instanceof Grid ? cellCount : 1;
    }
}
