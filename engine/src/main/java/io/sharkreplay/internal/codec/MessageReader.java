package io.sharkreplay.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/**
 * Reads the fields of one protobuf message, each under a limit that its caller knows. A generated parser would first
 * build whatever the bytes ask for, which for a forged file is more than the heap. It would also pass over any unknown field.
 */
final class MessageReader {
    /** The limit for a name, and for each element of a repeated string. */
    static final int MAX_NAME_BYTES = 100;

    private static final int MAX_FIELD = 16;

    /** The most elements in all repeated fields of a message. The longest list is the index. */
    private static final int MAX_ELEMENTS = EndRecord.MAX_SNAPSHOTS;

    /** A reader need not know the fields from this number on. */
    private static final int FIRST_OPTIONAL_FIELD = 100;

    private final byte[] bytes;
    private final long[] numbers = new long[MAX_FIELD + 1];
    private final int[] starts = new int[MAX_FIELD + 1];
    private final int[] lengths = new int[MAX_FIELD + 1];

    /** The start and the length of each element of a repeated field. Those of one field follow each other. */
    private final List<int[]> elements = new ArrayList<>();

    private final int[] firstElements = new int[MAX_FIELD + 1];
    private final int[] elementCounts = new int[MAX_FIELD + 1];
    private int present;

    /** Reads a whole payload, whose fields are numbered up to {@code lastField}. */
    MessageReader(byte[] bytes, int lastField) throws IOException {
        this(bytes, 0, bytes.length, lastField);
    }

    private MessageReader(byte[] bytes, int start, int length, int lastField, int... repeatedFields)
            throws IOException {
        int repeated = 0;
        for (int field : repeatedFields) {
            repeated |= 1 << field;
        }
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
            boolean repeats = (repeated & (1 << field)) != 0;
            require(field > previous || (repeats && field == previous), "fields out of order");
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
                        addElement(field);
                    }
                }
                default -> require(false, "wrong wire type");
            }
        }
    }

    private void addElement(int field) throws IOException {
        require(elements.size() < MAX_ELEMENTS, "field " + field + " is too long");
        firstElements[field] = elements.size() - elementCounts[field]++;
        elements.add(new int[] {starts[field], lengths[field]});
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

    /** A message whose fields are numbered up to {@code lastField}, and of which only the listed ones may come many times. */
    MessageReader message(int field, int lastField, int... repeatedFields) throws IOException {
        return new MessageReader(bytes, starts[field], lengths[field], lastField, repeatedFields);
    }

    /** How many elements a repeated field has. */
    int count(int field, int maxCount) throws IOException {
        require(elementCounts[field] <= maxCount, "field " + field + " is too long");
        return elementCounts[field];
    }

    /** An element of a repeated message; see {@link #message}. */
    MessageReader element(int field, int index, int lastField, int... repeatedFields) throws IOException {
        int[] element = elements.get(firstElements[field] + index);
        return new MessageReader(bytes, element[0], element[1], lastField, repeatedFields);
    }

    /** The elements of a repeated string. */
    List<String> texts(int field, int maxCount) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int[] element : elements.subList(firstElements[field], firstElements[field] + count(field, maxCount))) {
            require(element[1] <= MAX_NAME_BYTES, "field " + field + " is too long");
            texts.add(new String(bytes, element[0], element[1], UTF_8));
        }
        return texts;
    }

    /** An optional number in zigzag form. */
    OptionalLong optionalSigned(int field) {
        return has(field) ? OptionalLong.of(CodedInputStream.decodeZigZag64(numbers[field])) : OptionalLong.empty();
    }

    boolean hasNoneBelow(int field) {
        return Integer.numberOfTrailingZeros(present) >= field;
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
