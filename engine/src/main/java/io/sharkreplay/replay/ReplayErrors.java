package io.sharkreplay.replay;

import io.sharkreplay.internal.codec.FaultText;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.nio.file.Path;

/** Gives the faults of the layers below their public form, with the file's name and its last good turn. */
final class ReplayErrors {
    private ReplayErrors() {}

    static IOException of(Path file, LogException failure, int lastGoodTurn) {
        return failure.fault().isDamage()
                ? new DamagedReplayException(file, failure.offset(), lastGoodTurn, FaultText.of(failure))
                : new UnsupportedReplayException(file, FaultText.of(failure));
    }

    static IOException endsBeforeFirstTurn(Path file, long size) {
        return new DamagedReplayException(file, size, -1, Messages.get("replay.endsBeforeFirstTurn"));
    }
}
