package io.sharkreplay.internal.codec;

import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.World;
import java.io.IOException;

/** The {@code Block} record in memory: the events of some whole turns. The board decides which of two layouts it has. */
public sealed interface Block permits SharkBlock, LayerBlock {
    /** A block is closed after the turn in which it reaches this many events, or this many turns. */
    int FULL = 64_000;

    /** The most events in one turn on this board. */
    static int maxEventsPerTurn(Board board) {
        return board.schema().isEmpty() ? SharkBlock.maxEventsPerTurn(board) : LayerBlock.maxEventsPerTurn(board);
    }

    /** Reads a block of so many turns, and checks all that can be checked without a world. */
    static Block decode(byte[] payload, int turns, Board board) throws IOException {
        MessageReader record = new MessageReader(payload, ReplayFile.END_FIELD_NUMBER)
                .message(ReplayFile.BLOCKS_FIELD_NUMBER, LayerBlock.FIELD);
        boolean isLayered = !board.schema().isEmpty();
        MessageReader.require(
                isLayered ? record.hasNoneBelow(LayerBlock.FIELD) : !record.has(LayerBlock.FIELD),
                "events of another kind of game");
        return isLayered ? LayerBlock.decode(record, turns, board) : SharkBlock.decode(record, turns, board);
    }

    /** The payload of its chunk. */
    byte[] encode();

    /** Adds its events of each type to a tally. */
    void addCountsTo(EventCounts tally);

    /** A decoder that plays this block, once, on a world that is at the turn before the block's first. */
    BlockDecoder decoder(World world);
}
