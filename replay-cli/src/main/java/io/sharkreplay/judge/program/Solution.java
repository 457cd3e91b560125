package io.sharkreplay.judge.program;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What a user hands in: a file, a command that runs it, or only a command.
 *
 * @param command empty to go by the file's extension
 */
public record Solution(Optional<Path> file, Optional<String> command) {
    public Solution {
        if (file.isEmpty() && command.isEmpty()) {
            throw new IllegalArgumentException("a solution needs a file or a command");
        }
    }

    public static Solution of(Path file) {
        return new Solution(Optional.of(file), Optional.empty());
    }

    /** As the user wrote it. */
    public String name() {
        return file.map(Path::toString).or(() -> command).orElseThrow();
    }

    /** The usual extension of its language; empty if that is not known. */
    public String language() {
        return file.flatMap(Toolchain::of).map(Toolchain::extension).orElse("");
    }
}
