package io.sharkreplay.internal.log;

import java.io.IOException;
import java.util.List;

/** A file that cannot be read or written from some byte on. */
public final class LogException extends IOException {
    private final Fault fault;
    private final long offset;
    private final List<Object> details;

    LogException(Fault fault, long offset, List<Object> details) {
        super(fault.name() + " at byte " + offset + " " + details);
        this.fault = fault;
        this.offset = offset;
        this.details = details;
    }

    public Fault fault() {
        return fault;
    }

    public long offset() {
        return offset;
    }

    /** The numbers and names that go with the fault. */
    public List<Object> details() {
        return details;
    }
}
