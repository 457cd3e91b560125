package io.sharkreplay.cli.viewer;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts of the whole board after each turn, which a page of a window could not work out. figures.js unpacks them. */
final class PackedFigures {
    private static final int COLUMNS = 5;

    private final List<IntStream.Builder> changes =
            Stream.generate(IntStream::builder).limit(COLUMNS).toList();
    private int[] last = new int[COLUMNS];

    /**
     * Adds a row, stored as its change from the one before.
     *
     * @param size of the first shark, or 0 if it has none or the run does not show it
     * @param outside how many events of the turn lie outside the window
     */
    void add(int sharks, int fish, int size, int eaten, int outside) {
        int[] row = {sharks, fish, size, eaten, outside};
        for (int i = 0; i < COLUMNS; i++) {
            changes.get(i).add(row[i] - last[i]);
        }
        last = row;
    }

    /** Gives the packed text, once. */
    String pack() throws IOException {
        return Packing.ofNumbers(changes);
    }
}
