package io.sharkreplay.judge.probe;

import io.sharkreplay.internal.text.Messages;

/** A program's run cannot be read from its variables. The message says why, for people. */
public final class CannotWatchException extends Exception {
    public CannotWatchException(String key, Object... arguments) {
        super(Messages.get(key, arguments));
    }
}
