package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;
import org.jspecify.annotations.Nullable;

/**
 * A number for each piece.
 *
 * @param path where it is; null if it is a part of the piece's key
 * @param operand the position in the key, or the base of a lookup by cell
 * @param naming for a lookup by name
 */
record PieceColumn(@Nullable VariablePath path, Lookup lookup, int operand, Naming naming) {
    /** How a piece's entry is found in the path. */
    enum Lookup {
        BY_KEY,
        BY_NAME,
        BY_CELL
    }

    static PieceColumn ofKey(int position) {
        return new PieceColumn(null, Lookup.BY_KEY, position, Naming.FROM_ONE);
    }

    static PieceColumn of(VariablePath path) {
        return new PieceColumn(path, Lookup.BY_KEY, 0, Naming.FROM_ONE);
    }

    /** Only for a lookup by key. */
    int get(Value scope, int[] key) {
        return path == null ? key[operand] : path.follow(scope, key).number();
    }

    /** For a piece whose row has its id and cell already. */
    int get(Value scope, int[] key, int[] row, Board board) {
        return get(scope, keyOf(key, row, board));
    }

    /** The indexes of a piece's entry in the path. */
    int[] keyOf(int[] key, int[] row, Board board) {
        int cell = row[LayerState.CELL];
        return switch (lookup) {
            case BY_KEY -> key;
            case BY_NAME -> new int[] {naming.nameOf(row[LayerState.ID], board)};
            case BY_CELL -> new int[] {cell / board.columns() + operand, cell % board.columns() + operand};
        };
    }
}
