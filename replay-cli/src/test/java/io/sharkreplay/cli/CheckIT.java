package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a process of its own can show: signals, and a PATH without compilers. */
class CheckIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aSignalLeavesNoProcessAndNoScratchFolder() throws Exception {
        Tools.require("python3");
        Path started = folder.resolve("started");
        Path hangs = Files.writeString(
                folder.resolve("hangs.py"), "import os\nos.mkdir(r'" + started + "')\nwhile True: pass\n");
        Process shark = check(hangs, "--time-limit", "10m").start();
        try {
            await().atMost(PATIENCE).until(() -> Files.exists(started));
            List<ProcessHandle> programs = shark.descendants().toList();
            assertThat(programs).isNotEmpty();

            shark.destroy();

            assertThat(shark.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
            // A process that is dead but not yet reaped has no command.
            await().until(() -> programs.stream()
                    .allMatch(program -> program.info().command().isEmpty()));
            assertThat(folder.resolve("scratch")).isEmptyDirectory();
            assertThat(folder.resolve("printed")).isEmptyFile();
        } finally {
            shark.descendants().forEach(ProcessHandle::destroyForcibly);
            shark.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource({"my.cpp, g++", "my.py, python3", "my.js, node"})
    void aMissingCompilerIsNamed(String name, String tool) throws Exception {
        ProcessBuilder builder = check(Files.writeString(folder.resolve(name), ""));
        builder.environment().keySet().removeIf("PATH"::equalsIgnoreCase);

        assertThat(builder.start().waitFor()).isEqualTo(2);
        assertThat(folder.resolve("printed")).content().contains(name, tool);
    }

    @Test
    void aTerminalThatForcesColourDoesNotColourTheAnswer() throws Exception {
        Tools.require("node");
        Path program = Files.writeString(folder.resolve("my.js"), "console.log(22)");
        ProcessBuilder builder =
                check(program, "--input", Samples.path("baby/tie").toString());
        builder.environment().put("FORCE_COLOR", "1");

        assertThat(builder.start().waitFor()).isZero();
    }

    private ProcessBuilder check(Path solution, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("scratch")),
                "-jar",
                Samples.ROOT.resolve("replay-cli/target/shark.jar").toString(),
                "check",
                "baby",
                solution.toString()));
        command.addAll(List.of(options));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("printed").toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }
}
