package io.sharkreplay.world;

/**
 * The smells of a world, found by cell and kept in the order in which they were laid.
 *
 * <p>A smell holds the turn at which it is due, so ageing touches nothing and the next to decay is at the head. A smell that
 * is replaced, or removed out of its order, leaves a gap.
 *
 * <p>Laying a smell, and removing the oldest, only move an end of the queue. On a large board, what is kept by cell catches up when it is next
 * asked, in tight loops, in which the processor can wait for many cache misses at once.
 */
final class SmellQueue {
    private static final int GAP = -1;

    /** Entry 0 is never used: it stands for no smell, and has owner 0. */
    private static final int FIRST = 1;

    /** Up to so many cells, all fits the processor's cache, and there is nothing to gain by waiting. */
    private static final int MOST_KEPT_UP = 1 << 14;

    private final int cellCount;
    private final boolean keepsUp;

    /** A bit per cell. It stays in the processor's cache, so that the far larger {@link #entryOfCell} is seldom read. */
    private final long[] smelly;

    /** Valid where the cell is smelly. It holds the entry plus {@link #shifted}. Empty until the first smell. */
    private int[] entryOfCell;

    private int shifted;

    private int[] cells;
    private int[] owners;
    private int[] dueTurns;
    private int head = FIRST;
    private int tail = FIRST;
    private int gaps;

    // The head and the tail as they were when the cells last caught up.
    private int knownHead = FIRST;
    private int knownTail = FIRST;

    SmellQueue(int cellCount, int expected) {
        this.cellCount = cellCount;
        keepsUp = cellCount <= MOST_KEPT_UP;
        smelly = new long[cellCount / Long.SIZE + 1];
        entryOfCell = new int[expected == 0 ? 0 : cellCount];
        int capacity = FIRST + expected + expected / 2;
        cells = new int[capacity];
        owners = new int[capacity];
        dueTurns = new int[capacity];
    }

    void lay(int cell, int owner, int dueTurn) {
        if (tail == cells.length) {
            makeRoom();
        }
        int entry = tail++;
        cells[entry] = cell;
        owners[entry] = owner;
        dueTurns[entry] = dueTurn;
        if (keepsUp) {
            takeIn(entry);
            knownTail = tail;
        }
    }

    void remove(int cell) {
        if (cell == oldest()) {
            head++;
            if (keepsUp) {
                forget(cell);
                knownHead = head;
            }
        } else if (find(cell) != 0) {
            leaveGap(cell);
            forget(cell);
        }
    }

    int owner(int cell) {
        return owners[entryOf(cell)];
    }

    int turnsLeft(int cell, int turn) {
        int entry = entryOf(cell);
        return entry == 0 ? 0 : dueTurns[entry] - turn;
    }

    /** See {@link WorldView#waysWithoutSmell}. It has no branch, since the processor could predict none. */
    int cleanWays(int cell, int columns) {
        catchUp();
        int col = cell % columns;
        // Each is -1 if there is such a neighbour, and else 0.
        int up = (columns - 1 - cell) >> 31;
        int down = (cell + columns - cellCount) >> 31;
        int left = -col >> 31;
        int right = (col + 1 - columns) >> 31;
        return (cleanBit(cell - (columns & up)) & up)
                | (cleanBit(cell + (columns & down)) & down) << 1
                | (cleanBit(cell + left) & left) << 2
                | (cleanBit(cell - right) & right) << 3;
    }

    /** 1 for a cell without a smell, and else 0. Valid only after {@link #catchUp}. */
    private int cleanBit(int cell) {
        return (int) ~(smelly[cell >>> 6] >>> cell) & 1;
    }

    int oldest() {
        if (knownTail != tail) {
            catchUp();
        }
        for (; head < tail; head++, gaps--) {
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
        if (count() != other.count()) {
            return false;
        }
        int theirs = other.head - 1;
        for (int entry = head; entry < tail; entry++) {
            if (cells[entry] != GAP) {
                // Like runs lay their smells in the same order, and the next entry saves the cache miss of a look-up.
                do {
                    theirs++;
                } while (theirs < other.tail && other.cells[theirs] == GAP);
                if (theirs == other.tail || other.cells[theirs] != cells[entry]) {
                    theirs = other.find(cells[entry]);
                }
                if (owners[entry] != other.owners[theirs] || dueTurns[entry] != other.dueTurns[theirs]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Removals come first: the oldest is removed only once all that was laid before has been taken in. */
    void catchUp() {
        if (knownHead != head) {
            forgetRemoved();
        }
        if (knownTail != tail) {
            takeInLaid();
        }
    }

    private void forgetRemoved() {
        for (int entry = knownHead; entry < head; entry++) {
            int cell = cells[entry];
            if (cell != GAP) {
                forget(cell);
            }
        }
        knownHead = head;
    }

    private void takeInLaid() {
        for (int entry = knownTail; entry < tail; entry++) {
            takeIn(entry);
        }
        knownTail = tail;
    }

    private void takeIn(int entry) {
        int cell = cells[entry];
        if (cleanBit(cell) == 0) {
            leaveGap(cell);
        }
        smelly[cell >>> 6] |= 1L << cell;
        entryOfCell[cell] = entry + shifted;
    }

    private void forget(int cell) {
        smelly[cell >>> 6] &= ~(1L << cell);
    }

    private void leaveGap(int smellyCell) {
        cells[entryOfCell[smellyCell] - shifted] = GAP;
        gaps++;
    }

    /** Most questions are about the oldest smell, and the head answers those. */
    private int entryOf(int cell) {
        return knownTail == tail && head < tail && cells[head] == cell ? head : find(cell);
    }

    private int find(int cell) {
        catchUp();
        return cleanBit(cell) == 0 ? entryOfCell[cell] - shifted : 0;
    }

    private int count() {
        catchUp();
        return tail - head - gaps;
    }

    private void makeRoom() {
        if (entryOfCell.length == 0) {
            entryOfCell = new int[cellCount];
        }
        // Closing the gaps changes the entry of every cell, so it waits until there are many.
        if (count() < 4 * gaps) {
            closeGaps();
        }
        int end = FIRST + tail - head;
        // Spare room makes this rare; the cap keeps a full board's queue within a small heap.
        int capacity = end + Math.min(3 * end + 250, Math.max(1 << 20, end / 4));
        boolean grows = capacity > cells.length + cells.length / 8;
        cells = shift(cells, grows ? new int[capacity] : cells);
        owners = shift(owners, grows ? new int[capacity] : owners);
        dueTurns = shift(dueTurns, grows ? new int[capacity] : dueTurns);
        shifted += head - FIRST;
        head = FIRST;
        knownHead = FIRST;
        tail = end;
        knownTail = end;
    }

    private int[] shift(int[] column, int[] target) {
        System.arraycopy(column, head, target, FIRST, tail - head);
        return target;
    }

    private void closeGaps() {
        int end = head;
        for (int entry = head; entry < tail; entry++) {
            if (cells[entry] != GAP) {
                entryOfCell[cells[entry]] = end + shifted;
                cells[end] = cells[entry];
                owners[end] = owners[entry];
                dueTurns[end++] = dueTurns[entry];
            }
        }
        tail = end;
        gaps = 0;
    }
}
