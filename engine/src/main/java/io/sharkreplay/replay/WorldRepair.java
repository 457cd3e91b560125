package io.sharkreplay.replay;

import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.LayerWriter;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.List;

/** Makes a world with declared layers equal to another again, after one turn in which they parted, without a whole copy. */
final class WorldRepair {
    private WorldRepair() {}

    /** Gives {@code target} the source's turn, and its values wherever one of the two worlds' events of that turn wrote. */
    static void copyChanges(WorldView source, World target, TurnEvents... turns) {
        if (target.turn() < source.turn()) {
            target.beginTurn();
        }
        List<Layer> layers = source.board().schema().layers();
        LayerWriter writer = new LayerWriter(target, target);
        BitSet pieceLayers = new BitSet();
        for (TurnEvents events : turns) {
            for (int index = 0; index < events.size(); index++) {
                if (events.type(index) == EventType.PHASE_BEGAN
                        || !events.type(index).isLayered()) {
                    continue;
                }
                int position = StateEvents.field(events, index, EventField.LAYER);
                if (layers.get(position) instanceof Grid grid) {
                    int cell = events.cell(index);
                    writer.set(grid, cell, source.get(grid, cell));
                } else if (layers.get(position) instanceof Counter counter) {
                    writer.set(counter, source.get(counter));
                } else {
                    pieceLayers.set(position);
                }
            }
        }
        for (int position = pieceLayers.nextSetBit(0); position >= 0; position = pieceLayers.nextSetBit(position + 1)) {
            copyPieces(source, writer, (Pieces) layers.get(position));
        }
    }

    /** All of the layer, because equal anonymous pieces may have other ids in the two worlds. */
    private static void copyPieces(WorldView source, LayerWriter writer, Pieces layer) {
        for (Piece piece : writer.world().pieces(layer)) {
            writer.take(piece);
        }
        long[] values = new long[layer.attributes().size()];
        for (Piece piece : source.pieces(layer)) {
            for (int i = 0; i < values.length; i++) {
                values[i] = piece.get(layer.attributes().get(i));
            }
            writer.putNumbered(layer, piece.id(), piece.cell(), values);
        }
    }
}
