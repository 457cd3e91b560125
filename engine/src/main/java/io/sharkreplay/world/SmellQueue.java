package io.sharkreplay.world;

import java.util.Arrays;

/**
 * The smells of a world, found by cell and kept in the order in which they were laid.
 *
 * <p>A smell holds the turn at which it is due, so ageing touches nothing and the next to decay is at the head. A smell
 * that is replaced or removed leaves a gap, and the gaps are closed when the arrays fill up.
 */
final class SmellQueue {
    private static final int GAP = -1;

    /** Entry 0 is never used: it stands for no smell, and has owner 0. */
    private static final int FIRST = 1;

    private final int cellCount;

    /** A bit per cell. It stays in the processor's cache, so that the far larger {@link #entryOfCell} is seldom read. */
    private final long[] smelly;

    /** Valid where the cell is smelly, and only for the entries before {@link #indexed}. */
    private int[] entryOfCell = {};

    private int[] cells;
    private int[] owners;
    private int[] dueTurns;
    private int head = FIRST;
    private int indexed = FIRST;
    private int tail = FIRST;

    SmellQueue(int cellCount, int expected) {
        this.cellCount = cellCount;
        smelly = new long[cellCount / Long.SIZE + 1];
        int capacity = FIRST + expected + expected / 2;
        cells = new int[capacity];
        owners = new int[capacity];
        dueTurns = new int[capacity];
    }

    void lay(int cell, int owner, int dueTurn) {
        if (tail == cells.length) {
            makeRoom();
        }
        if (isSmelly(cell)) {
            cells[find(cell)] = GAP;
        }
        smelly[cell >>> 6] |= 1L << cell;
        int entry = tail++;
        cells[entry] = cell;
        owners[entry] = owner;
        dueTurns[entry] = dueTurn;
    }

    void remove(int cell) {
        if (isOldest(cell)) {
            head++;
        } else if (isSmelly(cell)) {
            cells[find(cell)] = GAP;
        }
        smelly[cell >>> 6] &= ~(1L << cell);
    }

    int owner(int cell) {
        return owners[entryOf(cell)];
    }

    int turnsLeft(int cell, int turn) {
        int entry = entryOf(cell);
        return entry == 0 ? 0 : dueTurns[entry] - turn;
    }

    int oldest() {
        for (; head < tail; head++) {
            if (cells[head] != GAP) {
                return cells[head];
            }
        }
        return WorldView.NO_CELL;
    }

    WorldState.Smells inOrder(int turn) {
        int count = count();
        var all = new WorldState.Smells(new int[count], new int[count], new int[count]);
        for (int entry = head, i = 0; entry < tail; entry++) {
            if (cells[entry] != GAP) {
                all.cells()[i] = cells[entry];
                all.owners()[i] = owners[entry];
                all.turnsLeft()[i++] = dueTurns[entry] - turn;
            }
        }
        return all;
    }

    boolean holdsTheSameAs(SmellQueue other) {
        for (int entry = head; entry < tail; entry++) {
            if (cells[entry] != GAP) {
                int theirs = other.entryOf(cells[entry]);
                if (owners[entry] != other.owners[theirs] || dueTurns[entry] != other.dueTurns[theirs]) {
                    return false;
                }
            }
        }
        return count() == other.count();
    }

    private int entryOf(int cell) {
        // Most questions are about the oldest smell, and the head answers those without a cache miss.
        if (isOldest(cell)) {
            return head;
        }
        return isSmelly(cell) ? find(cell) : 0;
    }

    /** New entries are indexed only now, in one tight loop, in which the processor overlaps their cache misses. */
    private int find(int smellyCell) {
        if (entryOfCell.length == 0) {
            entryOfCell = new int[cellCount];
        }
        for (int entry = Math.max(indexed, head); entry < tail; entry++) {
            if (cells[entry] != GAP) {
                entryOfCell[cells[entry]] = entry;
            }
        }
        indexed = tail;
        return entryOfCell[smellyCell];
    }

    private boolean isOldest(int cell) {
        return head < tail && cells[head] == cell;
    }

    boolean isSmelly(int cell) {
        return (smelly[cell >>> 6] & (1L << cell)) != 0;
    }

    private int count() {
        int count = 0;
        for (long word : smelly) {
            count += Long.bitCount(word);
        }
        return count;
    }

    private void makeRoom() {
        int end = FIRST;
        for (int entry = head; entry < tail; entry++) {
            if (cells[entry] != GAP) {
                cells[end] = cells[entry];
                owners[end] = owners[entry];
                dueTurns[end++] = dueTurns[entry];
            }
        }
        head = FIRST;
        indexed = FIRST;
        tail = end;
        // Spare room makes closing the gaps rare; the cap keeps a full board's queue within a small heap.
        int capacity = end + Math.min(3 * end + 250, Math.max(1 << 20, end / 4));
        if (capacity > cells.length + cells.length / 8) {
            cells = Arrays.copyOf(cells, capacity);
            owners = Arrays.copyOf(owners, capacity);
            dueTurns = Arrays.copyOf(dueTurns, capacity);
        }
    }
}
