package io.sharkreplay.replay;

import com.google.protobuf.WireFormat;
import java.io.ByteArrayOutputStream;

/** Writes one protobuf message straight from columns, byte for byte as its generated class would. */
final class MessageWriter {
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    /** A number that is not negative. */
    MessageWriter number(int field, int value) {
        if (value != 0) {
            varint(field << 3 | WireFormat.WIRETYPE_VARINT);
            varint(value);
        }
        return this;
    }

    MessageWriter bytes(int field, byte[] value) {
        if (value.length != 0) {
            varint(field << 3 | WireFormat.WIRETYPE_LENGTH_DELIMITED);
            varint(value.length);
            message.writeBytes(value);
        }
        return this;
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
        return message.toByteArray();
    }

    private void varint(int value) {
        for (; (value & ~0x7F) != 0; value >>>= 7) {
            message.write(value | 0x80);
        }
        message.write(value);
    }
}
