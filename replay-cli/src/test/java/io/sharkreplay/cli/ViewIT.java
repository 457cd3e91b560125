package io.sharkreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar without {@code -o}. Only on Linux can the environment keep the real browser from opening. */
@EnabledOnOs(OS.LINUX)
class ViewIT {
    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    @Test
    void handsATemporaryPageToTheBrowser() throws Exception {
        String printed = viewWithBrowser("printf %s \"$1\" > \"$0.got\"");
        assertThat(folder.resolve("browser.got")).hasContent(onlyTemporaryFile().toString());
        assertThat(onlyTemporaryFile()).content(UTF_8).contains("<title>tie.in - Baby Shark</title>");
        assertThat(printed).doesNotContain("No browser");
    }

    @Test
    void printsThePathWhereNoBrowserOpens() throws Exception {
        assertThat(viewWithBrowser("exit 3")).contains(onlyTemporaryFile().toString(), "No browser could be opened");
    }

    private String viewWithBrowser(String script) throws IOException, InterruptedException {
        Path browser = Files.writeString(folder.resolve("browser"), "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(browser, PosixFilePermissions.fromString("rwx------"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String board = Samples.path("baby/tie").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-Djava.io.tmpdir=" + temporary, "-jar", "target/shark.jar", "view", board);
        builder.environment().clear();
        builder.environment().putAll(Map.of("BROWSER", browser.toString(), "LC_ALL", "C.UTF-8"));
        Process shark = builder.redirectErrorStream(true).start();
        String printed = new String(shark.getInputStream().readAllBytes(), UTF_8);
        assertThat(shark.waitFor()).as(printed).isZero();
        return printed;
    }

    private Path onlyTemporaryFile() throws IOException {
        try (Stream<Path> files = Files.list(temporary)) {
            List<Path> found = files.toList();
            assertThat(found).hasSize(1);
            return found.get(0);
        }
    }
}
