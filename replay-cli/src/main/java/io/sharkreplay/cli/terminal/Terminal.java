package io.sharkreplay.cli.terminal;

import io.sharkreplay.internal.text.Messages;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;

/** The three standard streams. Results go to the output; warnings, errors and progress to the error stream. */
public final class Terminal implements Flushable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final Device device;
    private Style style;
    private boolean pipeClosed;

    /** The values of {@code --color}. */
    public enum Colour {
        AUTO,
        ALWAYS,
        NEVER
    }

    /**
     * What the streams lead to.
     *
     * @param charset the encoding of text
     * @param colour whether the output is a terminal on which colour is wanted
     * @param progress whether the error stream is a terminal
     * @param columns the width to stay within
     */
    public record Device(Charset charset, boolean colour, boolean progress, int columns) {}

    public Terminal(InputStream in, OutputStream out, OutputStream err, Device device) {
        this.in = in;
        this.out = new BufferedOutputStream(new Watched(out), BUFFER_BYTES);
        this.err = new PrintStream(err, true, device.charset());
        this.device = device;
        style = new Style(device.colour());
    }

    /** The process's own. System.out is not used, because it hides a closed pipe and a full disk. */
    public static Terminal system() {
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Devices.detect(System.getenv(), System.getProperties()));
    }

    public void setColour(Colour colour) {
        style = new Style(colour == Colour.AUTO ? device.colour() : colour == Colour.ALWAYS);
    }

    public Style style() {
        return style;
    }

    public Device device() {
        return device;
    }

    public InputStream in() {
        return in;
    }

    /** The output, for what is not text for people. */
    public OutputStream bytes() {
        return out;
    }

    public void print(String text) {
        try {
            out.write(text.getBytes(device.charset()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void println(String line) {
        print(line + "\n");
    }

    public void warn(String message) {
        note(Messages.get("cli.warning", message));
    }

    public void error(String message) {
        note(message);
    }

    /** A line on the error stream, after all output so far. */
    public void note(String message) {
        try {
            flush();
        } catch (IOException reportedByTheNextFlush) {
            // The message matters more than its order.
        }
        message.lines().map(Style::printable).forEach(err::println);
    }

    public void stackTrace(Throwable failure) {
        failure.printStackTrace(err);
    }

    /**
     * Whether the reader of the output has gone, as {@code head} does. What is printed from then on is dropped, so that a
     * command still finishes its files and gives its own exit code. One that does nothing but print may stop.
     */
    public boolean isPipeClosed() {
        return pipeClosed;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    /** Writes over the error stream's current line. */
    void overwrite(String line) {
        err.print("\r" + line);
        err.flush();
    }

    private final class Watched extends OutputStream {
        private final OutputStream target;

        Watched(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            if (pipeClosed) {
                return;
            }
            try {
                target.write(bytes, from, length);
            } catch (IOException e) {
                // Java tells the two apart only by the system's own words for them.
                String cause = String.valueOf(e.getMessage());
                pipeClosed = cause.toLowerCase(Locale.ROOT).contains("pipe") || cause.contains("파이프");
                if (!pipeClosed) {
                    throw new IOException(Messages.get("cli.outputFailed", cause), e);
                }
            }
        }
    }
}
