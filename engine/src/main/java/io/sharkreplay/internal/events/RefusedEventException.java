package io.sharkreplay.internal.events;

import io.sharkreplay.internal.text.Messages;

/**
 * Thrown by a recorder for an event that no file can hold. Unlike a listener's other exceptions, it is the fault of the solver
 * that emitted the event.
 */
public final class RefusedEventException extends IllegalArgumentException {
    /** With the text under this key as its message. */
    public RefusedEventException(String key, Object... arguments) {
        super(Messages.get(key, arguments));
    }
}
