package io.sharkreplay.judge.reading;

import io.sharkreplay.world.Board;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** What a program calls a numbered piece by. */
enum Naming {
    FROM_ONE,
    FROM_ZERO,

    /** In a game where each shark keeps a size that no other has. */
    BY_SIZE;

    /** How many pieces of a numbered layer the board starts with. */
    static int count(Pieces layer, Board board) {
        if (board.schema().isEmpty()) {
            return layer.name().equals(SharkLayers.SHARKS.name()) ? board.sharkCount() : board.fishCount();
        }
        return new World(board).pieces(layer).size();
    }

    /** From a name to the id of its piece, or to 0 if the board has no such piece. Declared layers may gain pieces. */
    IntUnaryOperator ids(Pieces layer, Board board) {
        if (this == BY_SIZE) {
            Map<Integer, Integer> bySize = new HashMap<>();
            for (int shark = 1; shark <= board.sharkCount(); shark++) {
                bySize.put(board.sharkSize(shark), shark);
            }
            return name -> bySize.getOrDefault(name, 0);
        }
        int highest =
                board.schema().isEmpty() ? count(layer, board) : board.schema().maxPieces();
        int shift = this == FROM_ZERO ? 1 : 0;
        return name -> name >= 1 - shift && name <= highest - shift ? name + shift : 0;
    }

    int nameOf(int id, Board board) {
        return switch (this) {
            case FROM_ONE -> id;
            case FROM_ZERO -> id - 1;
            case BY_SIZE -> board.sharkSize(id);
        };
    }
}
