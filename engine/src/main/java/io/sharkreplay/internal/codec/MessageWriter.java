package io.sharkreplay.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;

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

    /** Written even if it is 0. */
    MessageWriter optionalSigned(int field, OptionalLong value) {
        return value.isEmpty() ? this : write(() -> out.writeSInt64(field, value.getAsLong()));
    }

    MessageWriter fixed(int field, int value) {
        return value == 0 ? this : write(() -> out.writeFixed32(field, value));
    }

    MessageWriter text(int field, String value) {
        return bytes(field, value.getBytes(UTF_8));
    }

    /** Numbers that are not in zigzag form. */
    MessageWriter packed(int field, List<Long> values) {
        MessageWriter inner = new MessageWriter();
        for (long value : values) {
            inner.write(() -> inner.out.writeInt64NoTag(value));
        }
        return message(field, inner);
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
