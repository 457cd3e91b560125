package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.LARGEST_FISH;
import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;

/**
 * A breadth-first search for boards of any size, inside a border of walls.
 *
 * <p>Each ring of each search stamps its cells with a number that only ever goes up. A cell is unseen if its stamp is
 * older than the search, so nothing is cleared between meals.
 */
final class StampedSearch implements PreySearch {
    private static final byte WALL = Byte.MAX_VALUE;
    private static final int NO_PREY = Integer.MAX_VALUE;

    private final int width;
    private final byte[] sea;
    private final int[] stamps;

    private int[] ring = new int[64];
    private int[] nextRing = new int[64];
    private int nextCount;
    private int stamp;
    private int shark;
    private int prey;

    StampedSearch(WorldView world) {
        this(world, 0);
    }

    StampedSearch(WorldView world, int firstStamp) {
        int size = world.size();
        width = size + 2;
        sea = new byte[width * width];
        stamps = new int[width * width];
        stamp = firstStamp;
        Arrays.fill(sea, WALL);
        byte[] fish = PreySearch.fishLeft(world);
        for (int row = 0; row < size; row++) {
            System.arraycopy(fish, row * size, sea, (row + 1) * width + 1, size);
        }
        shark = (world.sharkCell(SHARK) / size + 1) * width + world.sharkCell(SHARK) % size + 1;
    }

    @Override
    public boolean takeNearest(int sharkSize, Route route) {
        int size = Math.min(sharkSize, LARGEST_FISH + 1);

        if (stamp > Integer.MAX_VALUE - sea.length) {
            Arrays.fill(stamps, 0);
            stamp = 0;
        }
        int start = ++stamp;
        stamps[shark] = start;
        nextRing[0] = shark;
        nextCount = 1;
        prey = NO_PREY;
        while (prey == NO_PREY && nextCount > 0) {
            spread(start, size);
        }
        if (prey == NO_PREY) {
            return false;
        }
        walkBack(start, route);

        sea[prey] = 0;
        shark = prey;
        return true;
    }

    private void spread(int start, int size) {
        int count = nextCount;
        int[] cells = nextRing;
        nextRing = ring.length >= 4 * count ? ring : new int[8 * count];
        ring = cells;
        nextCount = 0;
        stamp++;
        for (int i = 0; i < count; i++) {
            visit(cells[i] - width, start, size);
            visit(cells[i] - 1, start, size);
            visit(cells[i] + 1, start, size);
            visit(cells[i] + width, start, size);
        }
    }

    private void visit(int cell, int start, int size) {
        if (stamps[cell] < start && sea[cell] <= size) {
            stamps[cell] = stamp;
            nextRing[nextCount++] = cell;
            if (sea[cell] != 0 && sea[cell] < size) {
                prey = Math.min(prey, cell);
            }
        }
    }

    private void walkBack(int start, Route route) {
        int cell = prey;
        for (int nearer = stamp - 1; nearer >= start; nearer--) {
            if (stamps[cell - width] == nearer) {
                cell -= width;
                route.push(Direction.DOWN);
            } else if (stamps[cell - 1] == nearer) {
                cell--;
                route.push(Direction.RIGHT);
            } else if (stamps[cell + 1] == nearer) {
                cell++;
                route.push(Direction.LEFT);
            } else {
                cell += width;
                route.push(Direction.UP);
            }
        }
    }
}
