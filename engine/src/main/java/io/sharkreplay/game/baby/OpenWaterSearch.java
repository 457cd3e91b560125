package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;

/**
 * The search for a shark that is larger than every fish. Nothing is in its way, so a distance is rows plus columns, and a
 * row's nearest fish is found among its bits. A meal then costs its distance, and not the square of it.
 */
final class OpenWaterSearch implements PreySearch {
    /** A fish is ranked by one number: its distance, then its row, then its column, each in so many bits. */
    private static final int RANK_BITS = 16;

    private static final int RANK_MASK = (1 << RANK_BITS) - 1;

    private final int size;
    private final int wordsPerRow;
    private final long[] fish;
    private int fishLeft;
    private int sharkRow;
    private int sharkCol;

    OpenWaterSearch(WorldView world) {
        size = world.size();
        wordsPerRow = (size + Long.SIZE - 1) / Long.SIZE;
        fish = new long[size * wordsPerRow];
        byte[] sizes = PreySearch.fishLeft(world);
        for (int word = 0; word < fish.length; word++) {
            int col = word % wordsPerRow * Long.SIZE;
            fish[word] = bitsOf(sizes, word / wordsPerRow * size + col, Math.min(size - col, Long.SIZE));
            fishLeft += Long.bitCount(fish[word]);
        }
        sharkRow = world.sharkCell(SHARK) / size;
        sharkCol = world.sharkCell(SHARK) % size;
    }

    private static long bitsOf(byte[] sizes, int from, int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= (long) Integer.signum(sizes[from + i]) << i;
        }
        return bits;
    }

    @Override
    public boolean takeNearest(int sharkSize, Route route) {
        if (fishLeft == 0) {
            return false;
        }
        // On a crowded board most meals are next door.
        if (sharkRow > 0 && hasFish(sharkRow - 1, sharkCol)) {
            step(Direction.UP, sharkRow - 1, sharkCol, route);
        } else if (sharkCol > 0 && hasFish(sharkRow, sharkCol - 1)) {
            step(Direction.LEFT, sharkRow, sharkCol - 1, route);
        } else if (sharkCol + 1 < size && hasFish(sharkRow, sharkCol + 1)) {
            step(Direction.RIGHT, sharkRow, sharkCol + 1, route);
        } else if (sharkRow + 1 < size && hasFish(sharkRow + 1, sharkCol)) {
            step(Direction.DOWN, sharkRow + 1, sharkCol, route);
        } else {
            long best = nearest();
            take((int) (best >> RANK_BITS) & RANK_MASK, (int) best & RANK_MASK, route);
        }
        return true;
    }

    private boolean hasFish(int row, int col) {
        return (fish[row * wordsPerRow + (col >> 6)] & (1L << col)) != 0;
    }

    private long nearest() {
        long best = nearerIn(sharkRow, rank(2 * size, 0, 0));
        for (int away = 1; away <= distanceOf(best) && away < size; away++) {
            best = nearerIn(sharkRow + away, nearerIn(sharkRow - away, best));
        }
        return best;
    }

    /** The rank of the best fish so far, with this row looked at as far to each side as could matter. */
    private long nearerIn(int row, long best) {
        if (row < 0 || row >= size) {
            return best;
        }
        int away = Math.abs(row - sharkRow);
        int reach = distanceOf(best) - away;
        int start = row * wordsPerRow;
        int leftWord = sharkCol >> 6;
        int rightWord = leftWord;
        long left = fish[start + leftWord] & ~(-1L << sharkCol);
        long right = fish[start + rightWord] & (-1L << sharkCol);
        while (left == 0 && leftWord > Math.max(sharkCol - reach, 0) >> 6) {
            left = fish[start + --leftWord];
        }
        while (right == 0 && rightWord < Math.min(sharkCol + reach, size - 1) >> 6) {
            right = fish[start + ++rightWord];
        }
        int leftCol = leftWord * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(left);
        int rightCol = rightWord * Long.SIZE + Long.numberOfTrailingZeros(right);
        long ofLeft = left == 0 ? best : rank(away + sharkCol - leftCol, row, leftCol);
        long ofRight = right == 0 ? best : rank(away + rightCol - sharkCol, row, rightCol);
        return Math.min(best, Math.min(ofLeft, ofRight));
    }

    private static long rank(int distance, int row, int col) {
        return (long) distance << (2 * RANK_BITS) | (long) row << RANK_BITS | col;
    }

    private static int distanceOf(long rank) {
        return (int) (rank >> (2 * RANK_BITS));
    }

    /** The way back from the fish goes up for as long as that leads nearer, then left, right and down. */
    private void take(int row, int col, Route route) {
        route.push(Direction.DOWN, row - sharkRow);
        route.push(Direction.RIGHT, col - sharkCol);
        route.push(Direction.LEFT, sharkCol - col);
        route.push(Direction.UP, sharkRow - row);
        eat(row, col);
    }

    private void step(Direction way, int row, int col, Route route) {
        route.push(way);
        eat(row, col);
    }

    private void eat(int row, int col) {
        fish[row * wordsPerRow + (col >> 6)] &= ~(1L << col);
        fishLeft--;
        sharkRow = row;
        sharkCol = col;
    }
}
