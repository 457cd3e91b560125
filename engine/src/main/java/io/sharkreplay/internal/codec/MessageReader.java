package io.sharkreplay.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the fields of one protobuf message, each under a limit that its caller knows. A generated parser would first
 * build whatever the bytes ask for, which for a forged file is more than the heap. It would also pass over any unknown field.
 */
final class MessageReader {
    private static final int MAX_FIELD = 15;

    /** A reader need not know the fields from this number on. */
    private static final int FIRST_OPTIONAL_FIELD = 100;

    private final byte[] bytes;
    private final long[] numbers = new long[MAX_FIELD + 1];
    private final int[] starts = new int[MAX_FIELD + 1];
    private final int[] lengths = new int[MAX_FIELD + 1];

    private final List<int[]> repeated = new ArrayList<>();
    private int present;

    /** Reads a whole payload, whose fields are numbered up to {@code lastField}. */
    MessageReader(byte[] bytes, int lastField) throws IOException {
        this(bytes, 0, bytes.length, lastField, false);
    }

    private MessageReader(byte[] bytes, int start, int length, int lastField, boolean lastRepeats) throws IOException {
        this.bytes = bytes;
        CodedInputStream in = CodedInputStream.newInstance(bytes, start, length);
        int previous = 0;
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            int field = WireFormat.getTagFieldNumber(tag);
            if (field >= FIRST_OPTIONAL_FIELD) {
                require(in.skipField(tag), "wrong wire type");
                continue;
            }
            if (field > lastField) {
                throw RecordFault.UNKNOWN_FIELD.ofFile(field);
            }
            boolean repeats = lastRepeats && field == lastField;
            require(field > previous || repeats, "fields out of order");
            previous = field;
            present |= 1 << field;
            switch (WireFormat.getTagWireType(tag)) {
                case WireFormat.WIRETYPE_VARINT -> numbers[field] = in.readInt64();
                case WireFormat.WIRETYPE_FIXED32 -> numbers[field] = in.readFixed32();
                case WireFormat.WIRETYPE_LENGTH_DELIMITED -> {
                    lengths[field] = in.readRawVarint32();
                    starts[field] = start + in.getTotalBytesRead();
                    in.skipRawBytes(lengths[field]);
                    if (repeats) {
                        repeated.add(new int[] {starts[field], lengths[field]});
                    }
                }
                default -> require(false, "wrong wire type");
            }
        }
    }

    /** Refuses a record that breaks a rule of the format. The detail is for whoever debugs its writer. */
    static void require(boolean holds, String detail) throws InvalidProtocolBufferException {
        if (!holds) {
            throw new InvalidProtocolBufferException(detail);
        }
    }

    int number(int field, int min, int max) throws IOException {
        require(numbers[field] >= min && numbers[field] <= max, "field " + field + " is " + numbers[field]);
        return (int) numbers[field];
    }

    int number(int field) throws IOException {
        return number(field, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    long longNumber(int field) {
        return numbers[field];
    }

    byte[] bytes(int field, int maxLength) throws IOException {
        require(lengths[field] <= maxLength, "field " + field + " is too long");
        return Arrays.copyOfRange(bytes, starts[field], starts[field] + lengths[field]);
    }

    MessageReader message(int field, int lastField) throws IOException {
        return new MessageReader(bytes, starts[field], lengths[field], lastField, false);
    }

    /** A message of at most so many bytes, whose last field may come many times; see {@link #repetition}. */
    MessageReader messageWithList(int field, int lastField, int maxLength) throws IOException {
        require(lengths[field] <= maxLength, "field " + field + " is too long");
        return new MessageReader(bytes, starts[field], lengths[field], lastField, true);
    }

    int repetitions() {
        return repeated.size();
    }

    MessageReader repetition(int index, int lastField) throws IOException {
        return new MessageReader(bytes, repeated.get(index)[0], repeated.get(index)[1], lastField, false);
    }

    boolean has(int field) {
        return (present & (1 << field)) != 0;
    }

    String text(int field, int maxLength) throws IOException {
        return new String(bytes(field, maxLength), UTF_8);
    }

    /** At most so many packed numbers that are not in zigzag form. */
    List<Long> packed(int field, int maxCount) throws IOException {
        List<Long> values = new ArrayList<>();
        for (CodedInputStream in = CodedInputStream.newInstance(bytes, starts[field], lengths[field]);
                !in.isAtEnd(); ) {
            require(values.size() < maxCount, "field " + field + " is too long");
            values.add(in.readInt64());
        }
        return values;
    }

    /** A column of at most this many rows, which takes no more memory than its bytes justify. */
    Column column(int field, int maxRows) throws IOException {
        return new Column(ints(field, Math.min(maxRows, lengths[field])));
    }

    /** A column as an array of exactly this many rows. */
    int[] ints(int field, int rows) throws IOException {
        return Column.unpack(bytes, starts[field], starts[field] + lengths[field], rows);
    }
}
