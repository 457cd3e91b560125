package io.sharkreplay.replay;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes one protobuf message straight from columns, byte for byte as its generated class would. */
final class MessageWriter {
    private static final int MAX_VARINT_BYTES = 5;
    private static final int MAX_PREFIX_BYTES = 2 * MAX_VARINT_BYTES;

    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    private interface Encoding {
        void writeTo(CodedOutputStream out) throws IOException;
    }

    MessageWriter number(int field, int value) {
        return value == 0 ? this : append(2 * MAX_PREFIX_BYTES, out -> out.writeInt32(field, value));
    }

    MessageWriter bytes(int field, byte[] value) {
        return value.length == 0
                ? this
                : append(MAX_PREFIX_BYTES + value.length, out -> out.writeByteArray(field, value));
    }

    MessageWriter column(int field, Column column) {
        byte[] packed = new byte[packedSize(column)];
        encode(packed, out -> pack(column, out));
        return bytes(field, packed);
    }

    MessageWriter column(int field, int[] values) {
        return column(field, new Column(values));
    }

    MessageWriter message(int field, MessageWriter inner) {
        return bytes(field, inner.toByteArray());
    }

    byte[] toByteArray() {
        return message.toByteArray();
    }

    private static int packedSize(Column column) {
        int size = 0;
        for (int row = 0; row < column.length(); row++) {
            size += CodedOutputStream.computeSInt32SizeNoTag(column.get(row));
        }
        return size;
    }

    private static void pack(Column column, CodedOutputStream out) throws IOException {
        for (int row = 0; row < column.length(); row++) {
            out.writeSInt32NoTag(column.get(row));
        }
    }

    private MessageWriter append(int maxBytes, Encoding encoding) {
        byte[] bytes = new byte[maxBytes];
        message.write(bytes, 0, encode(bytes, encoding));
        return this;
    }

    private static int encode(byte[] bytes, Encoding encoding) {
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        try {
            encoding.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException("the array was sized for this", e);
        }
        return out.getTotalBytesWritten();
    }
}
