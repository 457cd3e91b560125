package io.sharkreplay.replay;

import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Thrown when a replay file is corrupt from some offset on. The turns before that offset can still be read, and
 * {@link Replay#recoverTo} saves them.
 */
public final class DamagedReplayException extends IOException {
    private final long offset;
    private final int lastGoodTurn;

    DamagedReplayException(Path path, long offset, int lastGoodTurn, String reason) {
        super(Messages.get(
                lastGoodTurn < 0 ? "replay.damagedFromStart" : "replay.damaged", path, offset, reason, lastGoodTurn));
        this.offset = offset;
        this.lastGoodTurn = lastGoodTurn;
    }

    /** The position in the file of the first frame that cannot be used. */
    public long offset() {
        return offset;
    }

    /** The last turn that can be read, or -1 if there is none. */
    public int lastGoodTurn() {
        return lastGoodTurn;
    }
}
