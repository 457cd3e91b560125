package io.sharkreplay.judge.program;

import io.sharkreplay.internal.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a user hands in: a file, a command that runs it, or only a command.
 *
 * @param command empty to go by the file's extension
 * @param sharesFolder whether other people's files lie beside it, so that none of them may be compiled with it
 */
public record Solution(Optional<Path> file, Optional<String> command, boolean sharesFolder) {
    public Solution {
        if (file.isEmpty() && command.isEmpty()) {
            throw new IllegalArgumentException("a solution needs a file or a command");
        }
    }

    public Solution(Optional<Path> file, Optional<String> command) {
        this(file, command, false);
    }

    public static Solution of(Path file) {
        return new Solution(Optional.of(file), Optional.empty());
    }

    /** As the user wrote it. */
    public String name() {
        return file.map(Path::toString).or(() -> command).orElseThrow();
    }

    /** Without its folder, for a page that is passed on to others. */
    public String shortName() {
        return file.map(source -> String.valueOf(source.getFileName())).orElse("--command");
    }

    /** The code on a line of its file, counted from 1. Empty if the file no longer has it. */
    public Optional<String> line(int number) {
        try {
            String text = file.isPresent() ? TextFiles.decode(Files.readAllBytes(file.get())) : "";
            return text.lines()
                    .skip(Math.max(number - 1, 0))
                    .findFirst()
                    .map(String::strip)
                    .filter(code -> !code.isEmpty());
        } catch (IOException removedMeanwhile) {
            return Optional.empty();
        }
    }

    /** The usual extension of its language; empty if that is not known. */
    public String language() {
        return file.flatMap(Toolchain::of).map(Toolchain::extension).orElse("");
    }
}
