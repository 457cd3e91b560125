package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.LARGEST_FISH;
import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;

/**
 * Searches a row at a time, with a bit for each cell. Row r is at index r + 1, between two empty rows.
 *
 * <p>Neighbours differ by one step, so distances modulo 3 are enough to tell the way back, and three bitboards hold them.
 */
final class BitboardSearch implements PreySearch {
    static final int MAX_SIZE = Long.SIZE;

    private final int size;
    private final long[][] fishOfSize;
    private final long[] passable;
    private final long[] edible;
    private final long[][] rings;
    private int largestPassable;
    private int edibleCount;
    private int sharkRow;
    private long sharkBit;

    BitboardSearch(Board board) {
        size = board.size();
        fishOfSize = new long[LARGEST_FISH + 1][];
        for (int fish = 0; fish <= LARGEST_FISH; fish++) {
            fishOfSize[fish] = new long[size + 2];
        }
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                fishOfSize[board.fishAt(row * size + col)][row + 1] |= 1L << col;
            }
        }
        passable = fishOfSize[0];
        edible = new long[size + 2];
        rings = new long[][] {new long[size + 2], new long[size + 2], new long[size + 2]};
        sharkRow = board.sharkCell(SHARK) / size + 1;
        sharkBit = 1L << (board.sharkCell(SHARK) % size);
    }

    @Override
    public boolean takeNearest(int sharkSize, Route route) {
        while (largestPassable < Math.min(sharkSize, LARGEST_FISH + 1)) {
            admitNextSize();
        }
        return edibleCount > 0 && (takeNeighbour(route) || search(route));
    }

    private void admitNextSize() {
        int nowEdible = largestPassable++;
        for (int row = 1; row <= size; row++) {
            if (nowEdible > 0) {
                edible[row] |= fishOfSize[nowEdible][row];
                edibleCount += Long.bitCount(fishOfSize[nowEdible][row]);
            }
            if (largestPassable <= LARGEST_FISH) {
                passable[row] |= fishOfSize[largestPassable][row];
            }
        }
    }

    /** On a crowded board most meals are next door, and need no rings. */
    private boolean takeNeighbour(Route route) {
        if ((edible[sharkRow - 1] & sharkBit) != 0) {
            route.push(Direction.UP);
            take(sharkRow - 1, sharkBit);
        } else if ((edible[sharkRow] & sharkBit >>> 1) != 0) {
            route.push(Direction.LEFT);
            take(sharkRow, sharkBit >>> 1);
        } else if ((edible[sharkRow] & sharkBit << 1) != 0) {
            route.push(Direction.RIGHT);
            take(sharkRow, sharkBit << 1);
        } else if ((edible[sharkRow + 1] & sharkBit) != 0) {
            route.push(Direction.DOWN);
            take(sharkRow + 1, sharkBit);
        } else {
            return false;
        }
        return true;
    }

    private boolean search(Route route) {
        long[] previous = rings[2];
        long[] current = rings[0];
        long[] next = rings[1];
        current[sharkRow] = sharkBit;
        int top = sharkRow;
        int bottom = sharkRow;
        for (int distance = 1; ; distance++) {
            top = Math.max(top - 1, 1);
            bottom = Math.min(bottom + 1, size);
            long spread = 0;
            for (int row = top; row <= bottom; row++) {
                long around = current[row - 1] | current[row] << 1 | current[row] >>> 1 | current[row + 1];
                long reached = around & passable[row] & ~(previous[row] | next[row]);
                long prey = reached & edible[row];
                if (prey != 0) {
                    walkBack(row, Long.lowestOneBit(prey), distance, route);
                    take(row, Long.lowestOneBit(prey));
                    clearRings(top, bottom);
                    return true;
                }
                next[row] |= reached;
                spread |= reached;
            }
            if (spread == 0) {
                clearRings(top, bottom);
                return false;
            }
            long[] oldest = previous;
            previous = current;
            current = next;
            next = oldest;
        }
    }

    private void walkBack(int row, long bit, int distance, Route route) {
        for (int nearer = distance - 1; nearer >= 0; nearer--) {
            long[] ring = rings[nearer % 3];
            if ((ring[row - 1] & bit) != 0) {
                row--;
                route.push(Direction.DOWN);
            } else if ((ring[row] & bit >>> 1) != 0) {
                bit >>>= 1;
                route.push(Direction.RIGHT);
            } else if ((ring[row] & bit << 1) != 0) {
                bit <<= 1;
                route.push(Direction.LEFT);
            } else {
                row++;
                route.push(Direction.UP);
            }
        }
    }

    private void take(int row, long bit) {
        edible[row] &= ~bit;
        edibleCount--;
        sharkRow = row;
        sharkBit = bit;
    }

    private void clearRings(int top, int bottom) {
        long[] first = rings[0];
        long[] second = rings[1];
        long[] third = rings[2];
        for (int row = top; row <= bottom; row++) {
            first[row] = 0;
            second[row] = 0;
            third[row] = 0;
        }
    }
}
