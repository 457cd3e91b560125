package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.LayerEvents.ORDER_FIELD_NUMBER;
import static io.sharkreplay.proto.file.LayerEvents.STREAMS_FIELD_NUMBER;

import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A block of a game with declared layers.
 *
 * @param order for each event the number of its stream, and {@link #END_OF_TURN} after each turn
 * @param streams by number - 1
 * @param turns how many turns it holds
 */
record LayerBlock(Column order, List<LayerStream> streams, int turns) implements Block {
    /** Its field in the {@code Block} record. */
    static final int FIELD = io.sharkreplay.proto.file.Block.LAYERS_FIELD_NUMBER;

    static final int END_OF_TURN = 0;

    /** More than one for each type, attribute, layer and phase. */
    private static final int MAX_STREAMS = 8000;

    /** The limit is what lets any turn fit in memory. */
    static int maxEventsPerTurn(Board board) {
        return Math.min(32 * board.cellCount() + 1_000_000, 10_000_000);
    }

    @Override
    public byte[] encode() {
        MessageWriter events = new MessageWriter().column(ORDER_FIELD_NUMBER, order);
        for (LayerStream stream : streams) {
            events.element(STREAMS_FIELD_NUMBER, stream.encode());
        }
        return new MessageWriter()
                .element(ReplayFile.BLOCKS_FIELD_NUMBER, new MessageWriter().message(FIELD, events))
                .toByteArray();
    }

    @Override
    public void addCountsTo(EventCounts tally) {
        for (LayerStream stream : streams) {
            tally.add(stream.type, stream.size);
        }
    }

    @Override
    public BlockDecoder decoder(World world) {
        return new LayerDecoder(this, world);
    }

    static LayerBlock decode(MessageReader block, int turns, Board board) throws IOException {
        MessageReader events = block.message(FIELD, STREAMS_FIELD_NUMBER, STREAMS_FIELD_NUMBER);
        Column order = events.column(ORDER_FIELD_NUMBER, 2 * FULL + maxEventsPerTurn(board));
        int[] sizes = new int[events.count(STREAMS_FIELD_NUMBER, MAX_STREAMS) + 1];
        countByStream(order, sizes, maxEventsPerTurn(board));
        // The end of the last turn is a trailing zero, and so is not stored.
        MessageReader.require(sizes[END_OF_TURN] < turns, "its turns are not those of its label");
        List<LayerStream> streams = new ArrayList<>();
        for (int number = 1; number < sizes.length; number++) {
            MessageReader stream = events.element(STREAMS_FIELD_NUMBER, number - 1, LayerStream.LAST_FIELD);
            streams.add(LayerStream.decode(stream, number, sizes[number], board.schema()));
        }
        return new LayerBlock(order, streams, turns);
    }

    private static void countByStream(Column order, int[] sizes, int maxEventsPerTurn) throws IOException {
        int inTurn = 0;
        // Runs are counted in a local variable: adding to one array element again and again stalls the processor.
        for (int row = 0; row < order.length(); ) {
            int number = order.get(row);
            int start = row;
            do {
                row++;
            } while (row < order.length() && order.get(row) == number);
            MessageReader.require(number >= 0 && number < sizes.length, "an event without a stream");
            sizes[number] += row - start;
            inTurn = number == END_OF_TURN ? 0 : inTurn + row - start;
            MessageReader.require(inTurn <= maxEventsPerTurn, "too many events");
        }
    }
}
