package io.sharkreplay.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares the states of two worlds of one board, layer by layer. */
public final class LayerDifferences {
    private LayerDifferences() {}

    /** Whether the worlds differ in any of these layers. */
    public static boolean any(WorldView a, WorldView b, List<Layer> layers) {
        for (Layer layer : layers) {
            if (layer instanceof Counter counter
                    ? a.get(counter) != b.get(counter)
                    : !cells(a, b, List.of(layer)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The cells on which the worlds differ in any of these layers. A counter has no cell. */
    public static BitSet cells(WorldView a, WorldView b, List<Layer> layers) {
        BitSet cells = new BitSet();
        for (Layer layer : layers) {
            if (layer instanceof Grid grid) {
                for (int cell = 0; cell < a.board().cellCount(); cell++) {
                    if (a.get(grid, cell) != b.get(grid, cell)) {
                        cells.set(cell);
                    }
                }
            } else if (layer instanceof Pieces pieces) {
                for (Piece piece : unmatched(a, b, pieces)) {
                    cells.set(piece.cell());
                }
            }
        }
        return cells;
    }

    /** The pieces of either world for which the other has no {@linkplain Piece#equals equal} one. Each matches at most once. */
    public static List<Piece> unmatched(WorldView a, WorldView b, Pieces layer) {
        // Pieces that agree under one id need no hashing, and in like runs that is nearly all of them.
        Map<Piece, Integer> surplus = new HashMap<>();
        tally(a, b, layer, 1, surplus);
        tally(b, a, layer, -1, surplus);
        List<Piece> unmatched = new ArrayList<>();
        surplus.forEach((piece, count) -> {
            for (int i = Math.abs(count); i > 0; i--) {
                unmatched.add(piece);
            }
        });
        return unmatched;
    }

    private static void tally(WorldView own, WorldView other, Pieces layer, int sign, Map<Piece, Integer> surplus) {
        for (int id = own.nextPiece(layer, 0); id != 0; id = own.nextPiece(layer, id)) {
            if (!agree(own, other, layer, id)) {
                surplus.merge(own.piece(layer, id), sign, Integer::sum);
            }
        }
    }

    private static boolean agree(WorldView a, WorldView b, Pieces layer, int id) {
        boolean agree = a.pieceCell(layer, id) == b.pieceCell(layer, id);
        for (int i = 0; agree && i < layer.attributes().size(); i++) {
            Attribute attribute = layer.attributes().get(i);
            agree = a.pieceValue(layer, id, attribute) == b.pieceValue(layer, id, attribute);
        }
        return agree;
    }
}
