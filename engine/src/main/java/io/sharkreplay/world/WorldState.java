package io.sharkreplay.world;

import java.util.BitSet;

/**
 * Everything that events can change, in bulk: what a snapshot stores, and what {@link World#restore} takes. The arrays
 * belong to whoever holds this object.
 *
 * @param turn the turn played last
 * @param eatenFish the cells whose fish is gone
 * @param sharks all sharks, evicted ones too
 * @param smells the smells, in the order in which they were laid
 */
@SuppressWarnings("ArrayRecordComponent") // These carry millions of numbers, and are never compared or hashed.
public record WorldState(int turn, BitSet eatenFish, Sharks sharks, Smells smells) {
    /** Columns by shark number, whose entry 0 is unused. A facing is a {@link Direction#code()}. */
    public record Sharks(BitSet onBoard, int[] cells, byte[] facings, int[] sizes, int[] eaten) {}

    /** Columns with an entry per smell. */
    public record Smells(int[] cells, int[] owners, int[] turnsLeft) {}
}
