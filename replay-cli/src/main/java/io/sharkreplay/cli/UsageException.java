package io.sharkreplay.cli;

import io.sharkreplay.internal.text.Messages;

/** The user asked for something that cannot be done. The message is all that they see. */
final class UsageException extends IllegalArgumentException {
    UsageException(String key, Object... arguments) {
        super(Messages.get(key, arguments));
    }
}
