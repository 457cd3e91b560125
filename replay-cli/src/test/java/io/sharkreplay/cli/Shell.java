package io.sharkreplay.cli;

import static org.awaitility.Awaitility.await;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs shell commands in a folder, as a user would. $SHARK is the checkout's launcher, and $SAMPLES its samples. */
record Shell(Path folder) {
    record Running(Process process, Path out, Path err) {
        Shark.Result result() throws IOException {
            try {
                await().pollInterval(Duration.ofMillis(10))
                        .atMost(Duration.ofMinutes(3))
                        .until(() -> !process.isAlive());
                return new Shark.Result(process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                process.destroyForcibly();
            }
        }
    }

    Shark.Result run(String command) throws IOException {
        return start(command).result();
    }

    Running start(String command) throws IOException {
        Path logs = Files.createDirectories(folder.resolve(".logs"));
        Path out = Files.createTempFile(logs, "out", "");
        Path err = Files.createTempFile(logs, "err", "");
        ProcessBuilder shell = new ProcessBuilder(Tools.require("sh").toString(), "-c", command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        shell.environment().put("SHARK", Samples.ROOT.resolve("shark").toString());
        shell.environment().put("SAMPLES", Samples.ROOT.resolve("samples").toString());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().put("SHARK_LANG", "en");
        shell.environment().put("XDG_CACHE_HOME", logs.toString());
        Process process = shell.start();
        process.getOutputStream().close();
        return new Running(process, out, err);
    }
}
