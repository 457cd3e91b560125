package io.sharkreplay.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.WireFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;

/**
 * Writes one protobuf message straight from columns, byte for byte as its generated class would. It keeps the parts that it
 * is given, and copies them once, at the end: a snapshot can be many megabytes.
 */
final class MessageWriter {
    private static final int WIRE_TYPE_BITS = 3;
    private static final int MAX_VARINT_BYTES = 10;

    private final List<byte[]> parts = new ArrayList<>();
    private int length;

    MessageWriter number(int field, long value) {
        return value == 0 ? this : tag(field, WireFormat.WIRETYPE_VARINT).varint(value);
    }

    /** Written even if it is 0. */
    MessageWriter optionalSigned(int field, OptionalLong value) {
        return value.isEmpty()
                ? this
                : tag(field, WireFormat.WIRETYPE_VARINT).varint((value.getAsLong() << 1) ^ (value.getAsLong() >> 63));
    }

    MessageWriter fixed(int field, int value) {
        return value == 0
                ? this
                : tag(field, WireFormat.WIRETYPE_FIXED32)
                        .add(ByteBuffer.allocate(Integer.BYTES)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .putInt(value)
                                .array());
    }

    MessageWriter text(int field, String value) {
        return bytes(field, value.getBytes(UTF_8));
    }

    /** Numbers that are not in zigzag form. */
    MessageWriter packed(int field, List<Long> values) {
        MessageWriter inner = new MessageWriter();
        for (long value : values) {
            inner.varint(value);
        }
        return message(field, inner);
    }

    MessageWriter bytes(int field, byte[] value) {
        return message(field, new MessageWriter().add(value));
    }

    MessageWriter column(int field, Column column) {
        return bytes(field, column.pack());
    }

    MessageWriter column(int field, int[] values) {
        return column(field, new Column(values));
    }

    /** A repeated string, with an element for what each value prints as. */
    MessageWriter texts(int field, Collection<?> values) {
        for (Object value : values) {
            element(field, new MessageWriter().add(value.toString().getBytes(UTF_8)));
        }
        return this;
    }

    /** Left out if it is empty. */
    MessageWriter message(int field, MessageWriter inner) {
        return inner.length == 0 ? this : element(field, inner);
    }

    /** An element of a repeated message, which is written even if it is empty. */
    MessageWriter element(int field, MessageWriter inner) {
        tag(field, WireFormat.WIRETYPE_LENGTH_DELIMITED).varint(inner.length);
        parts.addAll(inner.parts);
        length += inner.length;
        return this;
    }

    byte[] toByteArray() {
        ByteBuffer all = ByteBuffer.allocate(length);
        for (byte[] part : parts) {
            all.put(part);
        }
        return all.array();
    }

    private MessageWriter tag(int field, int wireType) {
        return varint(field << WIRE_TYPE_BITS | wireType);
    }

    private MessageWriter varint(long value) {
        byte[] bytes = new byte[MAX_VARINT_BYTES];
        int count = 0;
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[count++] = (byte) (rest | 0x80);
        }
        bytes[count++] = (byte) rest;
        return add(Arrays.copyOf(bytes, count));
    }

    private MessageWriter add(byte[] part) {
        parts.add(part);
        length += part.length;
        return this;
    }
}
