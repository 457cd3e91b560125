package io.sharkreplay.cli.files;

import io.sharkreplay.cli.terminal.UsageException;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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

    private static List<Path> filesIn(Path folder, String extension) throws IOException {
        try (Stream<Path> below = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = below.filter(file -> hasExtension(file, extension) && !Files.isDirectory(file))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new UsageException("suite.emptyFolder", folder, extension);
            }
            return files;
        }
    }

    /** Names with a dot in front are left out: macOS keeps a file's attributes under such a twin. */
    private static boolean hasExtension(Path file, String extension) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(extension) && !name.startsWith(".");
    }
}
