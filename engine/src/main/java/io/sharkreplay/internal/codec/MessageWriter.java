package io.sharkreplay.internal.codec;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Writes one protobuf message straight from columns, byte for byte as its generated class would. */
final class MessageWriter {
    /** Only tags and lengths go through the stream's buffer. */
    private static final int BUFFER_BYTES = 64;

    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private final CodedOutputStream out = CodedOutputStream.newInstance(message, BUFFER_BYTES);

    private interface Write {
        void run() throws IOException;
    }

    MessageWriter number(int field, long value) {
        return value == 0 ? this : write(() -> out.writeInt64(field, value));
    }

    MessageWriter bytes(int field, byte[] value) {
        return value.length == 0 ? this : write(() -> out.writeByteArray(field, value));
    }

    MessageWriter column(int field, Column column) {
        return bytes(field, column.pack());
    }

    MessageWriter column(int field, int[] values) {
        return column(field, new Column(values));
    }

    MessageWriter message(int field, MessageWriter inner) {
        return bytes(field, inner.toByteArray());
    }

    byte[] toByteArray() {
        write(out::flush);
        return message.toByteArray();
    }

    private MessageWriter write(Write write) {
        try {
            write.run();
            return this;
        } catch (IOException e) {
            throw new AssertionError("writing to memory cannot fail", e);
        }
    }
}
