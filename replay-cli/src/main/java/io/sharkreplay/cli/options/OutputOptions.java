package io.sharkreplay.cli.options;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.replay.Recorder.IfExists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a replay is written. */
public final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE")
    @Nullable
    Path file;

    @Option(names = {"-f", "--force"})
    boolean force;

    public boolean namesAFile() {
        return file != null;
    }

    /** The file of {@code -o}, as {@link #checked(Path, List)} gives it. */
    public Path checked(List<Path> inputs) throws IOException {
        if (file == null) {
            throw new UsageException("cli.missingArgument", "-o FILE");
        }
        return checked(file, inputs);
    }

    /** Refuses early, before any work is done. The recorder makes sure again when it creates the file. */
    public Path checked(Path target, List<Path> inputs) throws IOException {
        return OutputFile.of(target, inputs, force ? OutputFile.Overwrite.ALWAYS : OutputFile.Overwrite.NEVER)
                .path();
    }

    public IfExists ifExists() {
        return force ? IfExists.REPLACE : IfExists.FAIL;
    }
}
