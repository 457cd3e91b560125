package io.sharkreplay.world;

import io.sharkreplay.internal.text.Messages;

/** Builds the exception for what a world cannot hold, out of line so that the checks stay small enough to inline. */
final class WorldErrors {
    private WorldErrors() {}

    static IllegalArgumentException about(String key, Object... arguments) {
        return new IllegalArgumentException(Messages.get(key, arguments));
    }

    static IllegalArgumentException because(String key, long value) {
        return new IllegalArgumentException(Messages.get(key, value));
    }
}
