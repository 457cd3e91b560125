package io.sharkreplay.cli.viewer;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Events packed for the page, where packed-events.js unpacks them: six columns of numbers.
 *
 * <p>The first column counts the entries of each turn, and the others hold an entry's kind, shark, cell, value and
 * extra. A shark is stored as its distance from the one before, and a cell as its distance from where that shark last
 * moved to, so that most columns repeat a few small numbers.
 */
final class PackedEvents {
    static final int MOVED = 0;
    static final int ATE = 1;
    static final int GREW = 2;
    static final int EVICTED = 3;
    static final int SMELL_DECAYED = 4;
    static final int SMELL_LAID = 5;

    /** No event: it tells the page the size and the meals of a shark that is about to swim into the window. */
    static final int ENTERED = 6;

    /** Added to the kind of an event that the other run lacks. */
    static final int DIFFERS = 8;

    private final IntStream.Builder counts = IntStream.builder();
    private final IntStream.Builder kinds = IntStream.builder();
    private final IntStream.Builder sharks = IntStream.builder();
    private final IntStream.Builder cells = IntStream.builder();
    private final IntStream.Builder values = IntStream.builder();
    private final IntStream.Builder extras = IntStream.builder();
    private final int[] lastCells;
    private int lastShark;
    private int entries;
    private int entriesBeforeTurn;
    private int turns;

    PackedEvents(int sharkCount) {
        lastCells = new int[sharkCount + 1];
    }

    void add(int kind, boolean differs, int shark, int cell, int value, int extra) {
        kinds.add(differs ? kind + DIFFERS : kind);
        sharks.add(shark - lastShark);
        cells.add(cell - lastCells[shark]);
        values.add(kind == MOVED ? value - lastCells[shark] : value);
        extras.add(extra);
        lastShark = shark;
        if (kind == MOVED) {
            lastCells[shark] = cell;
        }
        entries++;
    }

    void endTurn() {
        counts.add(entries - entriesBeforeTurn);
        entriesBeforeTurn = entries;
        turns++;
    }

    int entries() {
        return entries;
    }

    int turns() {
        return turns;
    }

    /** Gives the packed text, once. */
    String pack() throws IOException {
        return Packing.ofNumbers(List.of(counts, kinds, sharks, cells, values, extras));
    }
}
