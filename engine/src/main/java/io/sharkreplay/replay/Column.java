package io.sharkreplay.replay;

import java.util.Arrays;

/** A column of ints that is zero from its length on. A column whose predictions all hold stays empty, and costs nothing. */
final class Column {
    private static final int[] EMPTY = {};

    private int[] values;
    private int length;

    Column() {
        this(EMPTY);
    }

    /** Takes over the array. */
    Column(int[] values) {
        this.values = values;
        length = values.length;
        while (length > 0 && values[length - 1] == 0) {
            length--;
        }
    }

    int get(int row) {
        return row < values.length ? values[row] : 0;
    }

    /** Rows must be set in rising order. */
    void set(int row, int value) {
        if (value != 0) {
            if (row >= values.length) {
                values = Arrays.copyOf(values, row + row / 2 + 64);
            }
            values[row] = value;
            length = row + 1;
        }
    }

    /** Drops the rows from this one on. */
    void truncate(int rows) {
        while (length > 0 && (length > rows || values[length - 1] == 0)) {
            values[--length] = 0;
        }
    }

    /** The number of rows up to the last that is not zero. */
    int length() {
        return length;
    }
}
