package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pieces as the rows of a table. That covers a list of records, parallel arrays, a map, a set of cells, a grid of flags or
 * names, and a grid of lists. A piece that is off the board is gone.
 *
 * @param name the column of a numbered piece's name; null for anonymous pieces and for a lone one
 * @param fields one for each of the layer's attributes
 */
record PieceReading(
        Pieces layer,
        Selection selection,
        Placement placement,
        @Nullable PieceColumn name,
        Naming naming,
        List<Field> fields)
        implements Reading {
    /**
     * Where a piece is.
     *
     * @param col null if {@code row} holds the number of the cell
     * @param wraps whether rows and columns are taken modulo the board's size
     */
    record Placement(PieceColumn row, @Nullable PieceColumn col, int base, boolean wraps) {
        /** {@link WorldView#NO_CELL} off the board, and {@link Value#NO_NUMBER} if the variables do not tell. */
        int cell(Value scope, int[] key, Board board) {
            int first = row.get(scope, key);
            int second = col == null ? 0 : col.get(scope, key);
            if (first == Value.NO_NUMBER || second == Value.NO_NUMBER) {
                return Value.NO_NUMBER;
            }
            if (col == null) {
                return Overrun.of(first, 0, board.cellCount()).isEmpty() ? first : WorldView.NO_CELL;
            }
            int down = wraps ? Math.floorMod(first - base, board.rows()) : first - base;
            int across = wraps ? Math.floorMod(second - base, board.columns()) : second - base;
            boolean isOnBoard = Overrun.of(down, 0, board.rows()).isEmpty()
                    && Overrun.of(across, 0, board.columns()).isEmpty();
            return isOnBoard ? down * board.columns() + across : WorldView.NO_CELL;
        }

        Stream<Overrun> overruns(Value scope, int[] key, Board board) {
            int first = row.get(scope, key);
            return col == null
                    ? Overrun.of(first, 0, board.cellCount()).stream()
                    : Stream.concat(
                            Overrun.of(first, base, board.rows()).stream(),
                            Overrun.of(col.get(scope, key), base, board.columns()).stream());
        }
    }

    /**
     * An attribute.
     *
     * @param ways for a facing: what each code means, taken modulo their number; otherwise empty
     */
    record Field(PieceColumn column, List<Heading> ways) {
        int decode(int code) {
            return ways.isEmpty() || code == Value.NO_NUMBER
                    ? code
                    : ways.get(Math.floorMod(code, ways.size())).code();
        }
    }

    /** A piece as a row of a {@link LayerState}, with its key. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Found(int[] key, int[] row) {}

    @Override
    public Optional<LayerState> read(Value scope, Board board) {
        return find(scope, board)
                .map(found -> LayerState.ofPieces(
                        layer, found.stream().map(Found::row).toList()));
    }

    @Override
    public Stream<Overrun> overruns(Value scope, Board board) {
        return selection.keys(scope, layer, board).orElse(List.of()).stream()
                .flatMap(key -> placement.overruns(scope, key, board));
    }

    Optional<List<Found>> find(Value scope, Board board) {
        return selection.keys(scope, layer, board).flatMap(keys -> find(keys, scope, board));
    }

    Optional<List<Found>> find(List<int[]> keys, Value scope, Board board) {
        IntUnaryOperator ids = name == null ? any -> 1 : naming.ids(layer, board);
        BitSet taken = new BitSet();
        List<Found> found = new ArrayList<>();
        for (int[] key : keys) {
            int[] row = new int[LayerState.ATTRIBUTES + fields.size()];
            row[LayerState.CELL] = placement.cell(scope, key, board);
            if (row[LayerState.CELL] == WorldView.NO_CELL) {
                continue;
            }
            if (layer.isNumbered()) {
                row[LayerState.ID] = ids.applyAsInt(name == null ? 1 : name.get(scope, key));
                if (row[LayerState.ID] == 0 && selection.test() == Selection.Test.HIGHEST) {
                    // At the start, the empty cells have the same stamp as the others.
                    continue;
                }
                if (row[LayerState.ID] == 0 || taken.get(row[LayerState.ID])) {
                    return Optional.empty();
                }
                taken.set(row[LayerState.ID]);
            }
            for (int i = 0; i < fields.size() && row[LayerState.CELL] >= 0; i++) {
                row[LayerState.ATTRIBUTES + i] =
                        fields.get(i).decode(fields.get(i).column().get(scope, key, row, board));
            }
            for (int value : row) {
                if (value == Value.NO_NUMBER) {
                    return Optional.empty();
                }
            }
            found.add(new Found(key, row));
        }
        return Optional.of(found);
    }

    @Override
    public List<VariablePath> variables() {
        return Stream.of(
                        Stream.of(placement.row(), placement.col(), name)
                                .map(column -> column == null ? null : column.path()),
                        Stream.of(selection.path()),
                        fields.stream().map(field -> field.column().path()))
                .flatMap(paths -> paths)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    @Override
    public int base() {
        return placement.base();
    }

    @Override
    public List<Object> partsAt(int cell, Value scope, Board board) {
        VariablePath path = variables().get(0);
        if (isGrid()) {
            return placement.col() == null
                    ? path.partsFor(cell)
                    : path.partsFor(cell / board.columns() + base(), cell % board.columns() + base());
        }
        return find(scope, board).orElse(List.of()).stream()
                .filter(piece -> piece.row()[LayerState.CELL] == cell)
                .findFirst()
                .map(piece -> path.partsFor(piece.key()))
                .orElse(path.container());
    }

    @Override
    public List<Object> wrongPartsAt(int cell, LayerState expected, Value scope, Board board) {
        List<int[]> due = expected.rows().stream()
                .filter(row -> row[LayerState.CELL] == cell)
                .toList();
        List<Found> own = find(scope, board).orElse(List.of()).stream()
                .filter(piece -> piece.row()[LayerState.CELL] == cell)
                .toList();
        for (Found piece : own.size() == due.size() ? own : List.<Found>of()) {
            List<int[]> alike = due.stream()
                    .filter(row -> row[LayerState.ID] == piece.row()[LayerState.ID])
                    .toList();
            for (int i = 0; i < fields.size() && !alike.isEmpty(); i++) {
                int position = LayerState.ATTRIBUTES + i;
                PieceColumn column = fields.get(i).column();
                if (column.path() != null && alike.stream().noneMatch(row -> row[position] == piece.row()[position])) {
                    return column.path().filled(column.keyOf(piece.key(), piece.row(), board));
                }
            }
        }
        return partsAt(cell, scope, board);
    }

    @Override
    public boolean isGrid() {
        return placement.row().equals(PieceColumn.ofKey(0))
                && (placement.col() == null || placement.col().equals(PieceColumn.ofKey(1)));
    }

    @Override
    public int complexity() {
        return selection.complexity()
                + (placement.wraps() ? 2 : 0)
                + (isGrid() ? 0 : 1)
                + (selection.keyLength() == 0
                        ? Reading.super.complexity()
                        : (int) variables().stream()
                                .map(VariablePath::variable)
                                .distinct()
                                .count());
    }
}
