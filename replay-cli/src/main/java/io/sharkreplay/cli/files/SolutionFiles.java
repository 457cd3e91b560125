package io.sharkreplay.cli.files;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.internal.text.TextFiles;
import io.sharkreplay.judge.program.JavaFolder;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.program.Toolchain;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The solutions that the arguments name: a file as it is, and of a folder everything in or below it that someone may have
 * handed in. A file that cannot be run is among them, so that it is reported and does not vanish.
 */
public final class SolutionFiles {
    /** Tools keep source files of their own in these. */
    private static final Set<String> TOOL_FOLDERS =
            Set.of("node_modules", "venv", "CMakeFiles", "__MACOSX", "__pycache__");

    /** Data, notes, and what editors, compilers and this program leave beside a source. */
    private static final Pattern BY_PRODUCT =
            Pattern.compile("(?i).*\\.(in|inp|out|ans|dat|log|md|csv|xlsx?|replay|html|gif"
                    + "|h|hpp|class|pyc|o|obj|exe|pdb|ilk|idb|tlog|recipe|lastbuildstate|sln|vcxproj|filters|user|iml"
                    + "|xml|json|ya?ml|toml|lock|ini|db|cmake|gradle|properties)");

    private static final Pattern PLAIN_TEXT = Pattern.compile("(?i)[^.]*|.*\\.txt");
    private static final Pattern PRINTS = Pattern.compile("(?i)(print\\w*|write|console\\.log)\\s*\\(|cout\\s*<<");
    private static final int BYTES_LOOKED_AT = 1 << 16;

    private SolutionFiles() {}

    /** With a command, a folder's files count whatever their extension. */
    public static List<Solution> expand(List<Path> arguments, Optional<String> command, Path out) throws IOException {
        boolean anyLanguage = command.isPresent();
        Set<Path> files = new LinkedHashSet<>();
        for (Path argument : arguments) {
            if (Files.isDirectory(argument)) {
                List<Path> found = new ArrayList<>();
                collect(argument, anyLanguage, out.toAbsolutePath().normalize(), new HashSet<>(), found);
                if (found.isEmpty()) {
                    throw new UsageException("check.emptyFolder", argument, Toolchain.usualExtensions());
                }
                files.addAll(found);
            } else {
                files.add(requireFile(argument));
            }
        }
        return anyLanguage
                ? files.stream()
                        .map(file -> new Solution(Optional.of(file), command))
                        .toList()
                : withoutHelpers(files);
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

    private static void collect(Path folder, boolean anyLanguage, Path out, Set<Path> visited, List<Path> found)
            throws IOException {
        if (!visited.add(folder.toRealPath())) {
            return;
        }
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
            if (Files.isDirectory(entry)) {
                collect(entry, anyLanguage, out, visited, found);
            } else if (Files.isRegularFile(entry) && (anyLanguage || maybeHandedIn(entry, name))) {
                found.add(entry);
            }
        }
    }

    /** Plain text is as often a board or a note as it is pasted code, so its name or its content has to show which. */
    private static boolean maybeHandedIn(Path file, String name) {
        if (!PLAIN_TEXT.matcher(name).matches()) {
            return !BY_PRODUCT.matcher(name).matches();
        }
        if (Toolchain.of(Path.of(name.replaceFirst("(?i)\\.txt$", ""))).isPresent()) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String text = TextFiles.decode(in.readNBytes(BYTES_LOOKED_AT));
            return text.indexOf('\0') < 0 && PRINTS.matcher(text).find();
        } catch (IOException unreadable) {
            return true;
        }
    }

    /**
     * A Java class that a solution needs is part of that solution, if both lie in one student's folder. The folder that holds
     * the whole class is no student's: there a file may be anyone's, so each stands alone.
     */
    private static List<Solution> withoutHelpers(Set<Path> files) throws IOException {
        Map<Path, List<Path>> javaByFolder = files.stream()
                .filter(file -> Toolchain.of(file).equals(Optional.of(Toolchain.JAVA)))
                .collect(Collectors.groupingBy(
                        file -> file.resolveSibling(".").toAbsolutePath().normalize()));
        Set<Path> helpers = new HashSet<>();
        Set<Path> shared = new HashSet<>();
        for (Map.Entry<Path, List<Path>> sources : javaByFolder.entrySet()) {
            JavaFolder folder = new JavaFolder(sources.getKey());
            long solutions = files.size()
                    - sources.getValue().stream()
                            .filter(file -> !folder.isSolution(file))
                            .count();
            if (solutions > 1
                    && files.stream()
                            .allMatch(file -> file.toAbsolutePath().normalize().startsWith(sources.getKey()))) {
                shared.addAll(sources.getValue());
            } else {
                sources.getValue().forEach(file -> helpers.addAll(folder.helpersOf(file)));
            }
        }
        return files.stream()
                .filter(file -> !helpers.contains(file))
                .map(file -> new Solution(Optional.of(file), Optional.empty(), shared.contains(file)))
                .toList();
    }
}
