package io.sharkreplay.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that a test needs beside the JDK. */
public final class Tools {
    private Tools() {}

    /** The first of these names on the PATH. If there is none, the test is skipped; in CI it fails. */
    public static Path require(String... names) {
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Stream.of(name, name + ".exe"))
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (System.getenv("CI") != null) {
            assertThat(found).as("%s on the PATH", names[0]).isPresent();
        }
        assumeTrue(found.isPresent(), names[0] + " is not installed");
        return found.orElseThrow();
    }

    /** What it takes to run and to watch a solution with this name. */
    public static void requireToWatch(String file) {
        switch (file.substring(file.lastIndexOf('.') + 1)) {
            case "py" -> require("python3", "python");
            case "js", "mjs" -> require("node");
            case "c", "cpp" -> List.of("gcc", "g++", "gdb").forEach(Tools::require);
            default -> {}
        }
    }
}
