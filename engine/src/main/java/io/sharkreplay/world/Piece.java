package io.sharkreplay.world;

import java.util.Arrays;

/** One piece, as it was when it was read from a world. Later events do not change this object. */
public final class Piece {
    private final Pieces layer;
    private final int id;
    private final int cell;
    private final int[] values;

    Piece(Pieces layer, int id, int cell, int[] values) {
        this.layer = layer;
        this.id = id;
        this.cell = cell;
        this.values = values;
    }

    /** The layer that it was read from. */
    public Pieces layer() {
        return layer;
    }

    /** Its number in its layer, from 1. An anonymous piece has one too while it is on the board, and a later piece may reuse it. */
    public int id() {
        return id;
    }

    /** Where it is. */
    public int cell() {
        return cell;
    }

    /** The value of one of its layer's attributes. */
    public int get(Attribute attribute) {
        return values[layer.indexOf(attribute)];
    }

    /** Its {@link Attribute#FACING}. */
    public Heading facing() {
        return Heading.ofCode(get(Attribute.FACING));
    }

    /** Pieces are equal if they agree in layer, cell and attributes, and in their ids unless they are anonymous. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Piece piece
                && piece.cell == cell
                && Arrays.equals(piece.values, values)
                && (piece.id == id || !layer.isNumbered())
                && piece.layer.equals(layer);
    }

    @Override
    public int hashCode() {
        return cell * 31 + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return layer + " " + id + " on cell " + cell + " " + Arrays.toString(values);
    }
}
