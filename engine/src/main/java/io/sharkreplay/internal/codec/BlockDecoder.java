package io.sharkreplay.internal.codec;

/** Plays the turns of one block on a world. */
public sealed interface BlockDecoder permits SharkDecoder, LayerDecoder {
    boolean hasTurn();

    /**
     * Emits the events of the next turn into the world, whose turn the caller has begun.
     *
     * @throws IllegalArgumentException if the world rejects one
     */
    void playTurn();
}
