package io.sharkreplay.internal.codec;

import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.text.Messages;

/** Puts the faults of the log and of its records into words. */
public final class FaultText {
    private FaultText() {}

    /** What is wrong, without the place. */
    public static String of(LogException failure) {
        return Messages.get(
                "replay.fault." + failure.fault().name(), failure.details().toArray());
    }
}
