package io.sharkreplay.cli.options;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.replay.Recorder.IfExists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** Where a replay is written. */
public final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true)
    Path file;

    @Option(names = {"-f", "--force"})
    boolean force;

    /** Refuses early, before any work is done. The recorder makes sure again when it creates the file. */
    public Path checked(List<Path> inputs) throws IOException {
        return OutputFile.of(file, inputs, force ? OutputFile.Overwrite.ALWAYS : OutputFile.Overwrite.NEVER)
                .path();
    }

    public IfExists ifExists() {
        return force ? IfExists.REPLACE : IfExists.FAIL;
    }
}
