package io.sharkreplay.internal.codec;

import java.io.IOException;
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

    /** Reads packed sint32 values into an array of at most this many rows. */
    static int[] unpack(byte[] bytes, int from, int to, int rows) throws IOException {
        int[] values = new int[rows];
        int row = 0;
        // Most columns have a byte for each row, and this loop is several times faster than the general one.
        for (int end = Math.min(rows, to - from); row < end && bytes[from + row] >= 0; row++) {
            values[row] = unzigzag(bytes[from + row]);
        }
        int at = from + row;
        for (; row < rows && at < to; row++) {
            int next = bytes[at++];
            int zigzag = next & 0x7F;
            for (int shift = 7; next < 0; shift += 7) {
                MessageReader.require(at < to && shift < Integer.SIZE, "a malformed number");
                next = bytes[at++];
                zigzag |= (next & 0x7F) << shift;
            }
            values[row] = unzigzag(zigzag);
        }
        MessageReader.require(at == to, "a column has too many rows");
        return values;
    }

    private static int unzigzag(int zigzag) {
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** Writes packed sint32 values. */
    byte[] pack() {
        // Most columns have a byte for each row.
        byte[] bytes = new byte[length];
        int row = 0;
        for (; row < length && (zigzag(values[row]) & ~0x7F) == 0; row++) {
            bytes[row] = (byte) zigzag(values[row]);
        }
        if (row == length) {
            return bytes;
        }
        bytes = Arrays.copyOf(bytes, row + packedLengthFrom(row));
        for (int at = row; row < length; row++) {
            int zigzag = zigzag(values[row]);
            for (; (zigzag & ~0x7F) != 0; zigzag >>>= 7) {
                bytes[at++] = (byte) (zigzag | 0x80);
            }
            bytes[at++] = (byte) zigzag;
        }
        return bytes;
    }

    private int packedLengthFrom(int first) {
        int bytes = 0;
        for (int row = first; row < length; row++) {
            bytes += (Integer.SIZE + 6 - Integer.numberOfLeadingZeros(zigzag(values[row]) | 1)) / 7;
        }
        return bytes;
    }

    private static int zigzag(int value) {
        return (value << 1) ^ (value >> 31);
    }

    /** Becomes the other column, which must not be used again. */
    void takeOver(Column other) {
        values = other.values;
        length = other.length;
    }

    int get(int row) {
        return row < values.length ? values[row] : 0;
    }

    /** Rows must be set in rising order. */
    void set(int row, int value) {
        if (value != 0) {
            store(row, value);
        }
    }

    private void store(int row, int value) {
        if (row >= values.length) {
            grow(row);
        }
        values[row] = value;
        length = row + 1;
    }

    private void grow(int row) {
        values = Arrays.copyOf(values, 2 * row + 64);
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
