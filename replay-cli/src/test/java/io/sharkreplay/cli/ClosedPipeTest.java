package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A reader that has gone changes neither the exit code nor the files. */
class ClosedPipeTest {
    @TempDir
    Path folder;

    @Test
    void aVerdictOnReplaysStands() throws IOException {
        Path right = Shark.record("adult/six-sharks", folder.resolve("right"));
        Path wrong = Shark.record("adult/six-sharks", folder.resolve("wrong"), "--solver", "smell-short");
        byte[] bytes = Files.readAllBytes(right);
        bytes[bytes.length - 1] ^= 1;
        Path damaged = Files.write(folder.resolve("damaged"), bytes);

        assertThat(run("Broken pipe", "diff", right, wrong)).isEqualTo(1);
        assertThat(run("Broken pipe", "verify", right, damaged)).isEqualTo(1);
        assertThat(run("The pipe is being closed", "verify", right)).isZero();
        assertThat(run("No space left on device", "verify", right)).isEqualTo(2);
    }

    @Test
    void aClassStillGetsItsTable() throws IOException {
        Path first = Files.writeString(folder.resolve("A.java"), "oops");
        Path second = Files.writeString(folder.resolve("B.java"), "oops");
        Path table = folder.resolve("table.csv");

        assertThat(run("Broken pipe", "check", "baby", first, second, "--csv", table, "--out", folder.resolve("out")))
                .isEqualTo(1);
        assertThat(table).content().hasLineCount(3);
    }

    private static int run(String reason, Object... args) {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(reason);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                write(0);
            }
        };
        return Shark.runOn(
                new Terminal(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream(), Shark.PIPE), args);
    }
}
