package io.sharkreplay.cli.events;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Function;

/** Collects short records as bytes. Room is made once for each record, so that adding to one checks and locks nothing. */
final class RecordBuffer implements Flushable {
    private static final int CAPACITY = 1 << 16;
    private static final int LONGEST_RECORD = 1024;

    private final OutputStream target;
    private final byte[] bytes = new byte[CAPACITY + LONGEST_RECORD];
    private int length;

    RecordBuffer(OutputStream target) {
        this.target = target;
    }

    static <T> byte[][] pieces(T[] values, Function<T, String> text) {
        return Arrays.stream(values).map(text).map(RecordBuffer::ascii).toArray(byte[][]::new);
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    void add(int value) {
        bytes[length++] = (byte) value;
    }

    void add(byte[] more) {
        System.arraycopy(more, 0, bytes, length, more.length);
        length += more.length;
    }

    /** Adds a text that is all ASCII. */
    void add(String text) {
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
    }

    void addDecimal(int value) {
        length = NumberOutput.outputInt(value, bytes, length);
    }

    /** As protobuf writes an {@code int32}. */
    void addVarint(int value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            add((int) rest | 0x80);
        }
        add((int) rest);
    }

    /** Keeps one byte for the length of what follows, which must stay below 128, and gives its place. */
    int openLength() {
        return length++;
    }

    void closeLength(int place) {
        bytes[place] = (byte) (length - place - 1);
    }

    void endRecord() throws IOException {
        if (length >= CAPACITY) {
            drain();
        }
    }

    @Override
    public void flush() throws IOException {
        drain();
        target.flush();
    }

    private void drain() throws IOException {
        int full = length;
        length = 0;
        target.write(bytes, 0, full);
    }
}
