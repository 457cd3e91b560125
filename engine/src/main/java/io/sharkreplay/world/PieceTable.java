package io.sharkreplay.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The pieces of one declared layer: a row for each id, with the piece's cell plus 1 and its attributes, or zeros for none. */
final class PieceTable {
    private final Pieces layer;
    private final int width;
    private final int maxId;
    private final int facingIndex;
    private final BitSet ids = new BitSet();
    private int[] rows;

    /** Every lower id is in use. */
    private int lowestMaybeFree = 1;

    /** Takes over rows as {@link #rows()} gives them, and checks them. */
    PieceTable(Pieces layer, int[] rows, int cellCount, int maxId) {
        this.layer = layer;
        this.rows = rows;
        this.maxId = maxId;
        width = 1 + layer.attributes().size();
        facingIndex = layer.attributes().indexOf(Attribute.FACING);
        if (rows.length % width != 0) {
            throw WorldErrors.about("world.layerDoesNotFit", layer);
        }
        checkLimit(rows.length / width);
        for (int start = 0; start < rows.length; start += width) {
            if (rows[start] < 0 || rows[start] > cellCount) {
                throw WorldErrors.because("world.noCell", rows[start] - 1L);
            }
            ids.set(start / width + 1, rows[start] != 0);
            if (rows[start] == 0) {
                Arrays.fill(rows, start, start + width, 0);
            } else if (facingIndex >= 0) {
                Heading.ofCode(rows[start + 1 + facingIndex]);
            }
        }
    }

    Pieces layer() {
        return layer;
    }

    /** A copy of the rows, from id 1 to the highest in use. */
    int[] rows() {
        return Arrays.copyOf(rows, Math.max(ids.length() - 1, 0) * width);
    }

    int next(int id) {
        return Math.max(ids.nextSetBit(id + 1), 0);
    }

    int free() {
        lowestMaybeFree = ids.nextClearBit(lowestMaybeFree);
        return lowestMaybeFree;
    }

    int cell(int id) {
        return id >= 1 && id <= maxId && id * width <= rows.length ? rows[(id - 1) * width] - 1 : WorldView.NO_CELL;
    }

    int value(int id, int attribute) {
        checkPlace(id, cell(id));
        if (attribute < 0 || attribute >= width - 1) {
            throw WorldErrors.about("world.noAttribute", layer, attribute);
        }
        return rows[(id - 1) * width + 1 + attribute];
    }

    Piece piece(int id) {
        int start = (id - 1) * width;
        return new Piece(layer, id, rows[start] - 1, Arrays.copyOfRange(rows, start + 1, start + width));
    }

    List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>(ids.cardinality());
        for (int id = next(0); id != 0; id = next(id)) {
            pieces.add(piece(id));
        }
        return pieces;
    }

    void checkPlace(int id, int cell) {
        if (cell == WorldView.NO_CELL || cell(id) != cell) {
            throw WorldErrors.about("world.noPiece", layer, id);
        }
    }

    void checkValue(int attribute, int value) {
        if (attribute == facingIndex) {
            Heading.ofCode(value);
        }
    }

    void checkNew(int id, int[] attributes) {
        checkLimit(id);
        if (id < 1 || ids.get(id)) {
            throw WorldErrors.about("world.idTaken", layer, id);
        }
        if (attributes.length != width - 1) {
            throw WorldErrors.about("world.attributeCount", layer, attributes.length, width - 1);
        }
        if (facingIndex >= 0) {
            Heading.ofCode(attributes[facingIndex]);
        }
    }

    void put(int id, int cell, int[] attributes) {
        if (id * width > rows.length) {
            rows = Arrays.copyOf(rows, Math.min(id + id / 2 + 16, maxId) * width);
        }
        ids.set(id);
        move(id, cell);
        for (int i = 0; i < attributes.length; i++) {
            change(id, i, attributes[i]);
        }
    }

    void move(int id, int cell) {
        rows[(id - 1) * width] = cell + 1;
    }

    void change(int id, int attribute, int value) {
        rows[(id - 1) * width + 1 + attribute] = value;
    }

    void take(int id) {
        ids.clear(id);
        Arrays.fill(rows, (id - 1) * width, id * width, 0);
        lowestMaybeFree = Math.min(lowestMaybeFree, id);
    }

    private void checkLimit(int id) {
        if (id > maxId) {
            throw WorldErrors.about("world.tooManyPieces", layer, maxId);
        }
    }
}
