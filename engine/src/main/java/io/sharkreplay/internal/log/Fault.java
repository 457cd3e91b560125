package io.sharkreplay.internal.log;

import java.util.List;

/** A reason for a {@link LogException}. It is a name, which a higher layer puts into words. */
public interface Fault {
    String name();

    /** Whether bytes are wrong, as opposed to a sound file that cannot be used. */
    boolean isDamage();

    /** This fault, at a position in the file. */
    default LogException at(long offset, Object... details) {
        return new LogException(this, offset, List.of(details));
    }

    /** This fault, of the file as a whole. */
    default LogException ofFile(Object... details) {
        return at(0, details);
    }
}
