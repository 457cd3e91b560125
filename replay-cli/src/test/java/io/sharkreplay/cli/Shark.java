package io.sharkreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs the command line inside the test's own process. */
public final class Shark {
    public static final Terminal.Device PIPE = new Terminal.Device(UTF_8, false, false, 120);

    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Shark() {}

    public record Result(int exitCode, String out, String err) {
        public List<JsonNode> jsonLines() {
            return out.lines().map(Shark::parse).toList();
        }

        public JsonNode json() {
            assertThat(jsonLines()).as(err).hasSize(1);
            return jsonLines().get(0);
        }
    }

    public static Result run(Object... args) {
        return runWithInput("", args);
    }

    public static Result runWithInput(String input, Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exitCode = runOn(new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, PIPE), args);
        return new Result(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static int runOn(Terminal terminal, Object... args) {
        Locale language = Locale.getDefault(Locale.Category.DISPLAY);
        try {
            return Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        } finally {
            Locale.setDefault(Locale.Category.DISPLAY, language);
        }
    }

    /** Records a sample, such as "baby/tie", to this file. */
    public static Path record(String sample, Path file, Object... options) {
        Result result = run(Stream.concat(
                        Stream.of(
                                "record",
                                Samples.path(sample),
                                "--game",
                                Samples.game(sample).id(),
                                "-o",
                                file),
                        Stream.of(options))
                .toArray());
        assertThat(result.exitCode()).as(result.err()).isZero();
        return file;
    }

    public static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
