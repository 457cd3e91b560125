package io.sharkreplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs doclint on the public API. It has no switch that asks for comments without asking for every tag, hence the filter. */
@Tag("slow")
class JavadocTest {
    private static final String OPTIONAL = "no @(param|return|throws).*|use of default constructor.*";

    @Test
    void everyPublicMemberHasAWellFormedComment() throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<String> options = List.of(
                "-proc:none",
                "-Xdoclint:all/protected",
                "-Xdoclint/package:-io.sharkreplay.internal.*",
                "-Xmaxwarns",
                "10000",
                "-cp",
                System.getProperty("java.class.path"));
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            ((JavacTask) javac.getTask(
                            null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources())))
                    .analyze();

            assertThat(diagnostics.getDiagnostics())
                    .filteredOn(found -> !found.getMessage(Locale.ROOT).matches(OPTIONAL))
                    .map(found -> Path.of(found.getSource().toUri()).getFileName() + ":" + found.getLineNumber() + ": "
                            + found.getMessage(Locale.ROOT) + "\n")
                    .isEmpty();
        }
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("engine", "testkit")) {
            try (Stream<Path> files = Files.walk(Samples.ROOT.resolve(module + "/src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
            }
        }
        return sources;
    }
}
