package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.internal.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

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
            List<String> options = games.stream()
                    .filter(game -> readsAll(game, utf8))
                    .map(game -> "--game " + game.id())
                    .toList();
            if (options.isEmpty()) {
                throw fault;
            }
            String advice = Messages.get("input.readsWith", String.join(Messages.get("input.or"), options));
            throw new InputException(source, fault.line(), fault.reason() + "\n" + advice);
        }
    }

    private static boolean readsAll(Game game, byte[] utf8) {
        try {
            return !split(List.of(game), utf8, "").isEmpty();
        } catch (InputException other) {
            return false;
        }
    }

    private static List<Case> split(List<Game> games, byte[] utf8, String source) throws InputException {
        return new CaseSplitter(games, new NumberLines(utf8, source)).readAll();
    }

    /** Most inputs are, and so need neither the decoder's start-up nor two more copies in memory. */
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
