package io.sharkreplay.replay;

import java.io.IOException;
import java.nio.file.Path;

/** A file that is no replay, or one that needs a newer version of this library. */
public final class UnsupportedReplayException extends IOException {
    UnsupportedReplayException(Path path, String reason) {
        super(path + ": " + reason);
    }
}
