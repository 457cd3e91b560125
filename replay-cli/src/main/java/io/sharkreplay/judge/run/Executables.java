package io.sharkreplay.judge.run;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Looks for programs on the PATH. Whether one works shows only when it is started. */
public final class Executables {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    private Executables() {}

    public static Optional<Path> find(String name) {
        return findAll(name).stream().findFirst();
    }

    /** Everything by this name, in the order of the PATH. */
    public static List<Path> findAll(String name) {
        List<String> endings = WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
        return Arrays.stream(
                        Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator))
                .filter(folder -> !folder.isBlank())
                .flatMap(folder -> endings.stream().map(ending -> new File(folder.replace("\"", ""), name + ending)))
                .filter(Executables::mayStart)
                .map(file -> file.toPath().toAbsolutePath())
                .distinct()
                .toList();
    }

    /** A program from the Microsoft Store is a link that Windows can start, and that Java cannot follow. */
    private static boolean mayStart(File file) {
        try {
            return !file.isDirectory()
                    && (WINDOWS ? Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS) : file.canExecute());
        } catch (InvalidPathException notEvenAName) {
            return false;
        }
    }
}
