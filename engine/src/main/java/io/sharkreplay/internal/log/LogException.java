package io.sharkreplay.internal.log;

import io.sharkreplay.internal.text.Messages;
import java.io.IOException;

/** Bytes that cannot be used. The message says why, without the place. */
public final class LogException extends IOException {
    private final long offset;
    private final boolean damage;

    private LogException(long offset, boolean damage, String reason) {
        super(reason);
        this.offset = offset;
        this.damage = damage;
    }

    /** The bytes at this offset are not as they were written, or were written wrong. */
    public static LogException damage(long offset, String key, Object... arguments) {
        return new LogException(offset, true, Messages.get(key, arguments));
    }

    /** The file may be sound, but it is not of a kind or version that this build reads. */
    public static LogException unsupported(String key, Object... arguments) {
        return new LogException(0, false, Messages.get(key, arguments));
    }

    public long offset() {
        return offset;
    }

    public boolean isDamage() {
        return damage;
    }
}
