package io.sharkreplay.judge.run;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Looks for programs on the PATH. */
public final class Executables {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    private Executables() {}

    public static Optional<Path> find(String name) {
        List<String> endings = WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
        return Arrays.stream(System.getenv()
                        .getOrDefault(WINDOWS ? windowsPathName() : "PATH", "")
                        .split(File.pathSeparator))
                .filter(folder -> !folder.isBlank())
                .flatMap(folder -> endings.stream().map(ending -> new File(folder.replace("\"", ""), name + ending)))
                .filter(file -> file.canExecute() && !file.isDirectory())
                .findFirst()
                .map(file -> file.toPath().toAbsolutePath());
    }

    /** Windows spells it in any case, usually as Path. */
    private static String windowsPathName() {
        return System.getenv().keySet().stream()
                .filter("PATH"::equalsIgnoreCase)
                .findFirst()
                .orElse("PATH");
    }
}
