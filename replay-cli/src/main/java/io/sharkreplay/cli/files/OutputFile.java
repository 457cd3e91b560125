package io.sharkreplay.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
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
     * @throws UsageException if it is a folder, or one of the inputs under any name, or held by another program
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
            if (Files.isRegularFile(path)) {
                requireWritable(path);
            }
        }
        return new OutputFile(path);
    }

    public Path path() {
        return path;
    }

    /** Makes the file's folder, and makes sure that a file can be made in it. */
    public void prepareFolder() throws IOException {
        if (!isDevice()) {
            Path draft = draftFor(target());
            Files.createDirectories(draft.toAbsolutePath().getParent());
            writeDraft(draft, new byte[1]);
            Files.delete(draft);
        }
    }

    /** Writes the whole file, in UTF-8. An earlier one stays as it is until the new one is complete. */
    public void write(String text) throws IOException {
        byte[] content = text.getBytes(UTF_8);
        if (isDevice()) {
            Files.write(path, content);
            return;
        }
        Path target = target();
        Path draft = draftFor(target);
        writeDraft(draft, content);
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException heldByAnotherProgram) {
            throw new IOException(Messages.get("cli.savedElsewhere", path, draft), heldByAnotherProgram);
        }
    }

    /** On Windows, a program such as Excel keeps others from writing to a file that it shows. */
    private static void requireWritable(Path file) throws IOException {
        try {
            FileChannel.open(file, StandardOpenOption.WRITE).close();
        } catch (AccessDeniedException readOnly) {
            throw readOnly;
        } catch (FileSystemException held) {
            throw new UsageException(
                    "cli.inUse", file, String.valueOf(held.getReason()).strip());
        }
    }

    private boolean isDevice() {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    /** A link stays, and the file behind it is replaced. */
    private Path target() throws IOException {
        return Files.isSymbolicLink(path) && Files.exists(path) ? path.toRealPath() : path;
    }

    /** It keeps the extension, in case it has to stand in for the file. */
    private static Path draftFor(Path target) {
        return target.resolveSibling("new-" + ProcessHandle.current().pid() + "-" + target.getFileName());
    }

    private void writeDraft(Path draft, byte[] content) throws IOException {
        try {
            Files.createFile(draft);
        } catch (NoSuchFileException noFolder) {
            throw new NoSuchFileException(path.toString());
        } catch (AccessDeniedException readOnlyFolder) {
            throw new AccessDeniedException(path.toString());
        }
        try {
            PosixFileAttributeView earlier = Files.getFileAttributeView(path, PosixFileAttributeView.class);
            if (earlier != null && Files.exists(path)) {
                Files.setPosixFilePermissions(draft, earlier.readAttributes().permissions());
            }
            Files.write(draft, content);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw new IOException(Messages.get("cli.writeFailed", path, String.valueOf(e.getMessage())), e);
        }
    }
}
