package io.sharkreplay.internal.codec;

import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.World;
import java.util.List;

/** Plays a {@link LayerBlock}. The mirror of {@link LayerEncoder}. */
final class LayerDecoder implements BlockDecoder {
    private final World world;
    private final List<Layer> layers;
    private final Column order;
    private final LayerStream[] streams;

    /** By stream: how many of its events have been played. */
    private final int[] played;

    private int position;
    private int turnsLeft;

    LayerDecoder(LayerBlock block, World world) {
        this.world = world;
        layers = world.board().schema().layers();
        order = block.order();
        streams = block.streams().toArray(new LayerStream[0]);
        played = new int[streams.length];
        turnsLeft = block.turns();
    }

    @Override
    public boolean hasTurn() {
        return turnsLeft > 0;
    }

    @Override
    public void playTurn() {
        turnsLeft--;
        for (int number = order.get(position); number != LayerBlock.END_OF_TURN; number = order.get(position)) {
            int start = position;
            do {
                position++;
            } while (order.get(position) == number);
            int first = played[number - 1];
            played[number - 1] += position - start;
            play(streams[number - 1], first, played[number - 1]);
        }
        position++;
    }

    /** Plays the rows of a stream from {@code from} up to {@code to}. */
    private void play(LayerStream stream, int from, int to) {
        if (stream.type == EventType.CELL_SET) {
            setCells(stream, from, to);
            return;
        }
        for (int row = from; row < to; row++) {
            if (stream.type == EventType.PHASE_BEGAN) {
                world.phaseBegan(stream.subject);
            } else if (stream.type == EventType.NUMBER_SET) {
                int before = (int) world.get((Counter) layers.get(stream.subject));
                world.numberSet(stream.subject, before, stream.value(row, before));
            } else if (stream.type == EventType.PIECE_PUT) {
                putPiece(stream, row);
            } else {
                changePiece(stream, row);
            }
        }
    }

    private void setCells(LayerStream stream, int from, int to) {
        Grid grid = (Grid) layers.get(stream.subject);
        for (int row = from; row < to; row++) {
            int cell = stream.cell(row);
            int before = world.get(grid, cell);
            world.cellSet(stream.subject, cell, before, stream.value(row, before));
        }
    }

    private void putPiece(LayerStream stream, int row) {
        int[] attributes = stream.lastAttributes;
        for (int i = 0; i < attributes.length; i++) {
            attributes[i] = stream.value(row * attributes.length + i, attributes[i]);
        }
        world.piecePut(stream.subject, stream.piece(row), stream.cell(row), attributes);
    }

    /** Moves, changes or takes a piece that is on the board. */
    private void changePiece(LayerStream stream, int row) {
        Pieces layer = (Pieces) layers.get(stream.subject);
        int piece = stream.piece(row);
        int at = world.pieceCell(layer, piece);
        if (stream.type == EventType.PIECE_MOVED) {
            world.pieceMoved(stream.subject, piece, at, stream.value(row, at), Heading.ofCode(stream.facings.get(row)));
        } else if (stream.type == EventType.PIECE_CHANGED) {
            int before = world.pieceValue(layer, piece, layer.attributes().get(stream.attribute));
            world.pieceChanged(stream.subject, piece, at, stream.attribute, before, stream.value(row, before));
        } else {
            world.pieceTaken(stream.subject, piece, at);
        }
    }
}
