package io.sharkreplay.cli.terminal;

import io.sharkreplay.internal.text.Messages;

/** The user asked for something that cannot be done. The message is all that they see. */
public final class UsageException extends IllegalArgumentException {
    public UsageException(String key, Object... arguments) {
        super(Messages.get(key, arguments));
    }
}
