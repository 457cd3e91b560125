package io.sharkreplay.game.baby;

import io.sharkreplay.world.WorldView;
import java.util.BitSet;

/** The reference solver's private index of the fish, which follows the shark from meal to meal. */
interface PreySearch {
    /**
     * Finds the nearest edible fish, topmost and then leftmost, and takes it out of the index.
     *
     * <p>The route is part of every recorded run, and must never change: walking back from the fish, each step goes to
     * the first of up, left, right, down that is one step nearer to the shark.
     *
     * @return false if no fish is in reach
     */
    boolean takeNearest(int sharkSize, Route route);

    /** The size of the fish that is left on each cell, or 0. */
    static byte[] fishLeft(WorldView world) {
        byte[] sizes = world.board().fish();
        BitSet eaten = world.state().eatenFish();
        for (int cell = eaten.nextSetBit(0); cell >= 0; cell = eaten.nextSetBit(cell + 1)) {
            sizes[cell] = 0;
        }
        return sizes.length == 0 ? new byte[world.board().cellCount()] : sizes;
    }
}
