package io.sharkreplay.cli.files;

import io.sharkreplay.cli.terminal.UsageException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Lets a folder stand for the files of one kind in and below it. */
public final class FolderFiles {
    public static final String BOARD = ".in";
    public static final String REPLAY = ".replay";

    private FolderFiles() {}

    /**
     * The arguments in their order, with each folder replaced by its files, sorted.
     *
     * @throws UsageException if a folder has none, since a check of nothing must not pass
     */
    public static List<Path> expand(List<Path> arguments, String extension) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path argument : arguments) {
            files.addAll(Files.isDirectory(argument) ? filesIn(argument, extension) : List.of(argument));
        }
        return files;
    }

    /** Follows links, except one to a folder that is already being listed. */
    private static List<Path> filesIn(Path folder, String extension) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (hasExtension(file, extension)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
        if (files.isEmpty()) {
            throw new UsageException("suite.emptyFolder", folder, extension);
        }
        files.sort(null);
        return files;
    }

    /** Hidden files are left out, because macOS stores the attributes of {@code a.in} as {@code ._a.in}. */
    private static boolean hasExtension(Path file, String extension) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(extension) && !name.startsWith(".");
    }
}
