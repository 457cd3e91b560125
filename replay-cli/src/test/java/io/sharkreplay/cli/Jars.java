package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds a user's jar. */
public final class Jars {
    /** Edits that make the sample solver version 2, which looks left before it looks up. */
    static final String[] SECOND_VERSION = {
        "return \"1\"", "return \"2\"", "Direction.UP, Direction.LEFT", "Direction.LEFT, Direction.UP"
    };

    private Jars() {}

    /** The sample solver. The edits are pairs: a text that must be there, and what replaces it. */
    static Path nextDoor(Path classes, String... edits) throws IOException {
        String source =
                Files.readString(Samples.ROOT.resolve("samples/library/src/main/java/example/NextDoorSolver.java"));
        return build(classes, "Solver", "NextDoorSolver", Solutions.edit(source, edits));
    }

    /** All of samples/library. */
    public static Path library(Path classes) throws IOException {
        Path main = Samples.ROOT.resolve("samples/library/src/main");
        try (Stream<Path> sources = Files.list(main.resolve("java/example"))) {
            Javac.compile(sources.toList(), classes);
        }
        return pack(classes, main.resolve("resources"));
    }

    static Path build(Path classes, String service, String className, String source) throws IOException {
        Javac.compile(className, source, classes);
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("io.sharkreplay.game." + service),
                "example." + className);
        return pack(classes);
    }

    /** Not in the temporary folder, which Windows could not delete while a class loader has the jar open. */
    private static Path pack(Path... folders) throws IOException {
        Path jar = Files.createTempDirectory(Files.createDirectories(Path.of("target/test-jars")), "")
                .resolve(folders[0].getFileName() + ".jar");
        List<String> args = new ArrayList<>(List.of("cf", jar.toString()));
        Stream.of(folders).forEach(folder -> args.addAll(List.of("-C", folder.toString(), ".")));
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, args.toArray(String[]::new)))
                .isZero();
        return jar;
    }
}
