package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.internal.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Reads boards as people save them: in UTF-8, UTF-16 or CP949, among titles, fences and comment marks, several to a
 * file and with their answers. It returns all cases of an input, at least one, or throws an {@link InputException} with
 * the line and cause of the first error.
 */
public final class BoardReader {
    /** The largest input, in bytes. */
    public static final int MAX_BYTES = 128 << 20;

    private final List<Game> games;

    /**
     * A reader that recognises each board as one of these games. Of several, only those that are {@linkplain
     * Game#isGuessed() guessed} are tried, and an error names any game that would read the input if it were the only one.
     */
    public BoardReader(List<Game> games) {
        this.games = List.copyOf(games);
    }

    /** The cases in a file. */
    public List<Case> read(Path file) throws IOException, InputException {
        if (!Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                return read(in, file.toString());
            }
        }
        checkSize(Files.size(file), file.toString());
        return read(Files.readAllBytes(file), file.toString());
    }

    /** The cases in a stream, which errors call {@code source}. */
    public List<Case> read(InputStream in, String source) throws IOException, InputException {
        return read(in.readNBytes(MAX_BYTES + 1), source);
    }

    /** The cases in a text. */
    public List<Case> read(String text) throws InputException {
        return read(text.getBytes(StandardCharsets.UTF_8), "<text>");
    }

    private List<Case> read(byte[] bytes, String source) throws InputException {
        checkSize(bytes.length, source);
        byte[] utf8 = isAscii(bytes) ? bytes : TextFiles.decode(bytes).getBytes(StandardCharsets.UTF_8);
        if (games.size() == 1) {
            return split(games, utf8, source);
        }
        try {
            return split(games.stream().filter(Game::isGuessed).toList(), utf8, source);
        } catch (InputException fault) {
            throw withAdvice(fault, utf8, source);
        }
    }

    /** Adds the games that would read the whole input or, failing that, the unguessed ones that get furthest. */
    private InputException withAdvice(InputException fault, byte[] utf8, String source) {
        List<String> reading = new ArrayList<>();
        List<String> closest = new ArrayList<>();
        InputException furthest = fault;
        for (Game game : games) {
            try {
                split(List.of(game), utf8, source);
                reading.add("--game " + game.id());
            } catch (InputException other) {
                if (!game.isGuessed() && other.line() > furthest.line()) {
                    furthest = other;
                    closest.clear();
                }
                if (!game.isGuessed()
                        && other.line() > fault.line()
                        && Objects.equals(other.getMessage(), furthest.getMessage())) {
                    closest.add("--game " + game.id());
                }
            }
        }
        String or = Messages.get("input.or");
        if (reading.isEmpty() && closest.isEmpty()) {
            return fault;
        }
        String advice = reading.isEmpty()
                ? Messages.get("input.furtherWith", String.join(or, closest), furthest.line(), furthest.reason())
                : Messages.get("input.readsWith", String.join(or, reading));
        return new InputException(source, fault.line(), fault.reason() + "\n" + advice);
    }

    private static List<Case> split(List<Game> games, byte[] utf8, String source) throws InputException {
        return new CaseSplitter(games, new NumberLines(utf8, source)).readAll();
    }

    /** An ASCII input skips the charset detector, which saves its start-up time and two copies in memory. */
    private static boolean isAscii(byte[] bytes) {
        for (byte next : bytes) {
            if (next <= 0) {
                return false;
            }
        }
        return true;
    }

    private static void checkSize(long bytes, String source) throws InputException {
        if (bytes > MAX_BYTES) {
            throw new InputException(source, 1, Messages.get("input.tooLarge", MAX_BYTES >> 20));
        }
    }
}
