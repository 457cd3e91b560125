package io.sharkreplay.cli.files;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.judge.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The solutions that the arguments name: a file as it is, and of a folder every source file in or below it. */
public final class SolutionFiles {
    /** Tools keep source files of their own in these. */
    private static final Set<String> TOOL_FOLDERS = Set.of("node_modules", "venv", "CMakeFiles", "__MACOSX");

    private SolutionFiles() {}

    /** With {@code anyLanguage}, a folder's files count whatever their extension. */
    public static List<Path> expand(List<Path> arguments, boolean anyLanguage, Path out) throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        for (Path argument : arguments) {
            if (Files.isDirectory(argument)) {
                List<Path> found = new ArrayList<>();
                collect(argument, anyLanguage, out.toAbsolutePath().normalize(), found);
                if (found.isEmpty()) {
                    throw new UsageException("check.emptyFolder", argument, Toolchain.usualExtensions());
                }
                files.addAll(found);
            } else {
                files.add(requireFile(argument));
            }
        }
        return List.copyOf(files);
    }

    public static Path requireFile(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new UsageException("cli.isFolder", file);
        }
        if (!Files.isRegularFile(file)) {
            throw new NoSuchFileException(file.toString());
        }
        return file;
    }

    private static void collect(Path folder, boolean anyLanguage, Path out, List<Path> found) throws IOException {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.sorted().toList();
        }
        for (Path entry : entries) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".")
                    || TOOL_FOLDERS.contains(name)
                    || entry.toAbsolutePath().normalize().equals(out)) {
                continue;
            }
            if (Files.isDirectory(entry) && !Files.isSymbolicLink(entry)) {
                collect(entry, anyLanguage, out, found);
            } else if (Files.isRegularFile(entry)
                    && (anyLanguage || Toolchain.of(entry).isPresent())) {
                found.add(entry);
            }
        }
    }
}
