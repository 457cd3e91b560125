package io.sharkreplay.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.cli.terminal.UsageException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file that a command is going to write. It is checked before any work is done, and is never one of the inputs. */
public final class OutputFile {
    private final Path path;

    /** Tells whether a file that exists may be written over. */
    public interface Overwrite {
        Overwrite ALWAYS = existing -> true;
        Overwrite NEVER = existing -> false;

        boolean allows(Path existing) throws IOException;
    }

    private OutputFile(Path path) {
        this.path = path;
    }

    /**
     * Checks that the path may be written.
     *
     * @throws UsageException if it is a folder, or one of the inputs under any name
     * @throws FileAlreadyExistsException if it exists, and may not be written over
     */
    public static OutputFile of(Path path, List<Path> inputs, Overwrite overwrite) throws IOException {
        if (Files.isDirectory(path)) {
            throw new UsageException("cli.isFolder", path);
        }
        if (Files.exists(path)) {
            for (Path input : inputs) {
                if (Files.exists(input) && Files.isSameFile(path, input)) {
                    throw new UsageException("cli.ownInput", path);
                }
            }
            if (!overwrite.allows(path)) {
                throw new FileAlreadyExistsException(path.toString());
            }
        }
        return new OutputFile(path);
    }

    public Path path() {
        return path;
    }

    /** Writes the whole file, in UTF-8. */
    public void write(String text) throws IOException {
        Files.write(path, text.getBytes(UTF_8));
    }
}
