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
 * @param fish all numbered fish, eaten ones too
 * @param score the sum of all points
 * @param anglerColumn where the angler stands, or -1
 * @param layers an array for each declared layer. A grid has a value for each cell, and a counter has one. Pieces have a row
 *     for each id from 1 to the highest in use: the cell plus 1 and then the attributes, or zeros if no piece has that id
 */
@SuppressWarnings("ArrayRecordComponent") // These carry millions of numbers, and are never compared or hashed.
public record WorldState(
        int turn,
        BitSet eatenFish,
        Sharks sharks,
        Smells smells,
        Fish fish,
        long score,
        int anglerColumn,
        int[][] layers) {
    /** The state of a world with no declared layers. */
    public WorldState(
            int turn, BitSet eatenFish, Sharks sharks, Smells smells, Fish fish, long score, int anglerColumn) {
        this(turn, eatenFish, sharks, smells, fish, score, anglerColumn, new int[0][]);
    }

    /** The state of a world with no numbered fish, no score and no angler. */
    public WorldState(int turn, BitSet eatenFish, Sharks sharks, Smells smells) {
        this(turn, eatenFish, sharks, smells, new Fish(new int[1], new byte[1]), 0, -1);
    }

    /**
     * Parallel arrays, indexed by fish number; index 0 is unused. An eaten fish's cell is {@link WorldView#NO_CELL}.
     */
    public record Fish(int[] cells, byte[] facings) {}

    /** Parallel arrays, indexed by shark number; index 0 is unused. A facing is a {@link Heading#code()}. */
    public record Sharks(BitSet onBoard, int[] cells, byte[] facings, int[] sizes, int[] eaten) {}

    /** Parallel arrays, with one entry for each smell. */
    public record Smells(int[] cells, int[] owners, int[] turnsLeft) {}

    void checkFits(Board board) {
        int end = board.sharkCount() + 1;
        boolean fits = eatenFish.length() <= board.cellCount()
                && !sharks.onBoard.get(0)
                && sharks.onBoard.length() <= end
                && sharks.cells.length == end
                && sharks.facings.length == end
                && sharks.sizes.length == end
                && sharks.eaten.length == end
                && fish.cells.length == board.fishCount() + 1
                && fish.facings.length == fish.cells.length
                && anglerColumn >= -1
                && anglerColumn < board.columns();
        if (!fits) {
            throw WorldErrors.because("world.foreignState", turn);
        }
        checkPlaces(sharks.cells, sharks.facings, 0, board);
        checkPlaces(fish.cells, fish.facings, WorldView.NO_CELL, board);
    }

    private static void checkPlaces(int[] cells, byte[] facings, int lowestCell, Board board) {
        for (int number = 1; number < cells.length; number++) {
            if (cells[number] < lowestCell || cells[number] >= board.cellCount()) {
                throw WorldErrors.because("world.noCell", cells[number]);
            }
            Heading.ofCode(facings[number]);
        }
    }
}
