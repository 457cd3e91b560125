package io.sharkreplay.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class TerminalTest {
    @Test
    void colourNeedsATerminalThatWantsIt() {
        assertThat(detect("Linux", "out", Map.of()).colour()).isTrue();
        assertThat(detect("Linux", ",err", Map.of()).colour()).isFalse();
        assertThat(detect("Linux", "out", Map.of("NO_COLOR", "1")).colour()).isFalse();
        assertThat(detect("Linux", "out", Map.of("TERM", "dumb")).colour()).isFalse();
        assertThat(detect("Windows 11", "out", Map.of()).colour()).isFalse();
        assertThat(detect("Windows 11", "out", Map.of("WT_SESSION", "1")).colour())
                .isTrue();
    }

    @Test
    void aKoreanConsoleGetsItsOwnEncoding() {
        assertThat(detect("Windows 11", "out", Map.of()).charset().name()).isEqualTo("x-windows-949");
    }

    @Test
    void tablesLineUpWithHangul() {
        assertThat(new Table().row("상어", "1").row("shark", "2").lines()).containsExactly("상어   1", "shark  2");
    }

    @Test
    void aMessageCannotCarryEscapeCodes() {
        var err = new ByteArrayOutputStream();

        terminal(err).error("name" + (char) 0x1B + "[2J");

        assertThat(err.toString(UTF_8).strip()).isEqualTo("name?[2J");
    }

    @Test
    void longWorkShowsABarAndErasesIt() throws IOException {
        var err = new ByteArrayOutputStream();

        Progress.during(
                terminal(err),
                Progress.ofFraction(() -> 0.5),
                () -> await().until(
                                () -> err.toString(UTF_8), shown -> shown.contains("===   ") && shown.contains("50%")));

        assertThat(err.toString(UTF_8)).endsWith("     \r");
    }

    private static Terminal terminal(OutputStream err) {
        return new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                err,
                new Terminal.Device(UTF_8, false, true, 80));
    }

    private static Terminal.Device detect(String system, String terminals, Map<String, String> environment) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, "shark.terminals", terminals, "sun.stdout.encoding", "ms949"));
        return Devices.detect(environment, properties);
    }
}
