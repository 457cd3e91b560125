package io.sharkreplay.judge.program;

import io.sharkreplay.internal.text.Messages;
import java.io.IOException;

/** A solution cannot be tried, through no fault of its code: its compiler is missing, say, or its language unknown. */
public final class CannotRunException extends IOException {
    CannotRunException(String key, Object... arguments) {
        super(Messages.get(key, arguments));
    }
}
