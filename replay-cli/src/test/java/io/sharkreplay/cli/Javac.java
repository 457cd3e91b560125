package io.sharkreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles a user's class against the library. */
final class Javac {
    private Javac() {}

    static void compile(String className, String source, Path folder) throws IOException {
        Path file = Files.writeString(Files.createDirectories(folder).resolve(className + ".java"), source);
        compile(List.of(file), folder);
    }

    static void compile(List<Path> files, Path folder) {
        var errors = new ByteArrayOutputStream();
        Stream<String> options =
                Stream.of("-encoding", "UTF-8", "-cp", System.getProperty("java.class.path"), "-d", folder.toString());
        int exitCode = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        errors,
                        Stream.concat(options, files.stream().map(Path::toString))
                                .toArray(String[]::new));
        assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
    }
}
