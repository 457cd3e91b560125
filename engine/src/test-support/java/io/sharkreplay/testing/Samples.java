package io.sharkreplay.testing;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The boards in samples/, by names such as "baby/tie". */
public final class Samples {
    /** The top of the checkout. Tests run in their module's folder. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    public static final Catalog CATALOG = Catalog.standard();

    private Samples() {}

    public static List<String> names() {
        return CATALOG.games().stream()
                .flatMap(game -> names(game.id()).stream())
                .toList();
    }

    public static List<String> names(String game) {
        try (Stream<Path> files = Files.list(ROOT.resolve("samples").resolve(game))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".in"))
                    .map(name -> game + "/" + name.replace(".in", ""))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path path(String name) {
        return ROOT.resolve("samples/" + name + ".in");
    }

    public static String text(String name) {
        return read(path(name));
    }

    /** The game that the sample's folder names. */
    public static Game game(String name) {
        return CATALOG.game(name.substring(0, name.indexOf('/')));
    }

    /** The first number of the answer. */
    public static long answer(String name) {
        return wholeAnswer(name).numbers().get(0);
    }

    public static Answer wholeAnswer(String name) {
        String numbers = read(ROOT.resolve("samples/" + name + ".out"));
        return new Answer(
                Stream.of(numbers.strip().split("\\s+")).map(Long::valueOf).toList());
    }

    public static Scenario scenario(String name) {
        return parse(game(name), text(name));
    }

    /** A board of any game that is guessed. */
    public static Scenario parse(String board) {
        return parse(CATALOG.games(), board);
    }

    public static Scenario parse(Game game, String board) {
        return parse(List.of(game), board);
    }

    private static Scenario parse(List<Game> games, String board) {
        try {
            return new BoardReader(games).read(board).get(0).scenario();
        } catch (InputException e) {
            throw new AssertionError(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
