package io.sharkreplay.cli;

import io.sharkreplay.replay.Recorder.IfExists;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where a replay is written. */
final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true)
    Path file;

    @Option(names = {"-f", "--force"})
    boolean force;

    /** Refuses early, before any work is done. The recorder makes sure again when it creates the file. */
    void check(Path input) throws IOException {
        if (Files.isDirectory(file)) {
            throw new UsageException("cli.isFolder", file);
        }
        if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
            throw new UsageException("cli.ownInput", file);
        }
        if (!force && Files.exists(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
    }

    IfExists ifExists() {
        return force ? IfExists.REPLACE : IfExists.FAIL;
    }
}
