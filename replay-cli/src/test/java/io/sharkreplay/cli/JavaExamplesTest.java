package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaExamplesTest {
    private static final String AROUND = """
            import io.sharkreplay.game.*;
            import io.sharkreplay.proto.*;
            import io.sharkreplay.replay.*;
            import io.sharkreplay.world.*;
            import java.nio.file.*;
            import java.time.*;

            class Examples { void run() throws Exception { %s } }
            """;

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md", "docs/library.md"})
    void aPagesJavaExamplesCompile(String page, @TempDir Path folder) throws IOException {
        List<String> examples = Pattern.compile("(?ms)^```java\n(.*?)^```")
                .matcher(Files.readString(Samples.ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(examples).isNotEmpty();
        Javac.compile(
                "Examples",
                AROUND.formatted(examples.stream()
                        .map(example -> "{\n" + example + "}\n")
                        .collect(Collectors.joining())),
                folder);
    }
}
