package io.sharkreplay.replay;

import java.io.IOException;
import java.nio.file.Path;

/** Thrown when a file is not a replay, or needs a newer version of this library. */
public final class UnsupportedReplayException extends IOException {
    UnsupportedReplayException(Path path, String reason) {
        super(path + ": " + reason);
    }
}
