package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.log.Fault;

/** What can be wrong with a chunk whose checksum holds. Those for something unknown come with its number. */
public enum RecordFault implements Fault {
    UNKNOWN_EVENT_TYPE(false),
    UNKNOWN_FIELD(false),
    UNKNOWN_VALUE(false),
    UNKNOWN_CHUNK(false),
    OUT_OF_PLACE(true),
    /** With the rule of the format that it breaks. */
    MALFORMED(true),
    SHRANK(true);

    private final boolean isDamage;

    RecordFault(boolean isDamage) {
        this.isDamage = isDamage;
    }

    @Override
    public boolean isDamage() {
        return isDamage;
    }
}
