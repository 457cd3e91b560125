package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.LARGEST_FISH;
import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;

/**
 * Searches a row at a time, with a bit for each cell. Row r is at index r + 1, between two empty rows.
 *
 * <p>Neighbours differ by one step, so distances modulo 3 are enough to tell the way back, and three bitboards hold them.
 */
final class BitboardSearch implements PreySearch {
    static final int MAX_SIZE = Long.SIZE;

    private static final int FISH_BITS = 3;

    // The four ways in the order that breaks ties: up, left, right, down.
    private static final int[] ROW_STEP = {-1, 0, 0, 1};
    private static final int[] COL_STEP = {0, -1, 1, 0};
    private static final Direction[] FORWARDS = {Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN};
    private static final Direction[] BACKWARDS = {Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.UP};

    private final int size;

    /** For each row, the three binary digits of its fishes' sizes. */
    private final long[] fishBits;

    private final long[] passable;
    private final long[] edible;
    private final long[][] rings;
    private int largestPassable;
    private int edibleCount;
    private int sharkRow;
    private int sharkCol;

    BitboardSearch(WorldView world) {
        size = world.size();
        fishBits = new long[FISH_BITS * (size + 2)];
        passable = new long[size + 2];
        for (int row = 1; row <= size; row++) {
            readRow(world, row);
            passable[row] = cellsWith(0, row) & (-1L >>> (Long.SIZE - size));
        }
        edible = new long[size + 2];
        rings = new long[][] {new long[size + 2], new long[size + 2], new long[size + 2]};
        sharkRow = world.sharkCell(SHARK) / size + 1;
        sharkCol = world.sharkCell(SHARK) % size;
    }

    private void readRow(WorldView world, int row) {
        long ones = 0;
        long twos = 0;
        long fours = 0;
        for (int cell = row * size - 1; cell >= (row - 1) * size; cell--) {
            int fish = world.fishAt(cell);
            ones = ones << 1 | (fish & 1);
            twos = twos << 1 | ((fish >> 1) & 1);
            fours = fours << 1 | (fish >> 2);
        }
        fishBits[FISH_BITS * row] = ones;
        fishBits[FISH_BITS * row + 1] = twos;
        fishBits[FISH_BITS * row + 2] = fours;
    }

    private long cellsWith(int fish, int row) {
        long cells = -1;
        for (int digit = 0; digit < FISH_BITS; digit++) {
            long bits = fishBits[FISH_BITS * row + digit];
            cells &= ((fish >> digit) & 1) == 0 ? ~bits : bits;
        }
        return cells;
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
            long prey = nowEdible == 0 ? 0 : cellsWith(nowEdible, row);
            edible[row] |= prey;
            edibleCount += Long.bitCount(prey);
            passable[row] |= cellsWith(largestPassable, row);
        }
    }

    /** On a crowded board most meals are next door, and need no rings. */
    private boolean takeNeighbour(Route route) {
        int way = firstWayInto(edible, sharkRow, sharkCol);
        if (way >= FORWARDS.length) {
            return false;
        }
        route.push(FORWARDS[way]);
        take(sharkRow + ROW_STEP[way], sharkCol + COL_STEP[way]);
        return true;
    }

    /** Without a branch, since the answer cannot be predicted. Gives more than 3 if no neighbour is in the set. */
    private static int firstWayInto(long[] cells, int row, int col) {
        long up = (cells[row - 1] >>> col) & 1;
        long left = ((cells[row] << 1) >>> col) & 1;
        long right = ((cells[row] >>> 1) >>> col) & 1;
        long down = (cells[row + 1] >>> col) & 1;
        return Long.numberOfTrailingZeros(up | left << 1 | right << 2 | down << 3);
    }

    private boolean search(Route route) {
        long[] previous = rings[2];
        long[] current = rings[0];
        long[] next = rings[1];
        current[sharkRow] = 1L << sharkCol;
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
                    walkBack(row, Long.numberOfTrailingZeros(prey), distance, route);
                    take(row, Long.numberOfTrailingZeros(prey));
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

    private void walkBack(int row, int col, int distance, Route route) {
        for (int nearer = distance - 1; nearer >= 0; nearer--) {
            int way = firstWayInto(rings[nearer % 3], row, col);
            route.push(BACKWARDS[way]);
            row += ROW_STEP[way];
            col += COL_STEP[way];
        }
    }

    private void take(int row, int col) {
        edible[row] &= ~(1L << col);
        edibleCount--;
        sharkRow = row;
        sharkCol = col;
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
