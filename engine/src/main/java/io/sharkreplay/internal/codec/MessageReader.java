package io.sharkreplay.internal.codec;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.Arrays;

/**
 * Reads the fields of one protobuf message, each under a limit that its caller knows. A generated parser would first
 * build whatever the bytes ask for, which for a forged file is more than the heap.
 */
final class MessageReader {
    private static final int MAX_FIELD = 15;

    /** A reader need not know the fields from this number on. */
    private static final int FIRST_OPTIONAL_FIELD = 100;

    private final byte[] bytes;
    private final long[] numbers = new long[MAX_FIELD + 1];
    private final int[] starts = new int[MAX_FIELD + 1];
    private final int[] lengths = new int[MAX_FIELD + 1];

    /** Reads a whole payload, whose fields are numbered up to {@code lastField}. */
    MessageReader(byte[] bytes, int lastField) throws IOException {
        this(bytes, 0, bytes.length, lastField);
    }

    private MessageReader(byte[] bytes, int start, int length, int lastField) throws IOException {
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
            require(field > previous, "fields out of order");
            previous = field;
            if (WireFormat.getTagWireType(tag) == WireFormat.WIRETYPE_VARINT) {
                numbers[field] = in.readInt64();
            } else {
                require(WireFormat.getTagWireType(tag) == WireFormat.WIRETYPE_LENGTH_DELIMITED, "wrong wire type");
                lengths[field] = in.readRawVarint32();
                starts[field] = start + in.getTotalBytesRead();
                in.skipRawBytes(lengths[field]);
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

    long longNumber(int field) {
        return numbers[field];
    }

    byte[] bytes(int field, int maxLength) throws IOException {
        require(lengths[field] <= maxLength, "field " + field + " is too long");
        return Arrays.copyOfRange(bytes, starts[field], starts[field] + lengths[field]);
    }

    MessageReader message(int field, int lastField) throws IOException {
        return new MessageReader(bytes, starts[field], lengths[field], lastField);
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
