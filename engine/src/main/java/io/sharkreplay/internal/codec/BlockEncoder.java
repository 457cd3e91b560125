package io.sharkreplay.internal.codec;

import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;

/** Fills blocks. It must get each event after the world has checked it and before the world applies it, as a listener does. */
public sealed interface BlockEncoder extends EventSink permits SharkEncoder, LayerEncoder {
    /** The encoder for the events of this world. */
    static BlockEncoder of(WorldView world) {
        return world.board().schema().isEmpty() ? new SharkEncoder(world) : new LayerEncoder(world.board());
    }

    void endTurn();

    /** The events in the whole turns since the last {@link #take}. */
    int events();

    /** The whole turns since the last {@link #take}. */
    int turns();

    /** Gives out the whole turns so far, and starts a new block. The events of an unfinished turn are dropped. */
    Block take();
}
