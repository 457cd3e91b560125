package io.sharkreplay.testing;

import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.Catalog;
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

    public static long answer(String name) {
        return Long.parseLong(read(ROOT.resolve("samples/" + name + ".out")).strip());
    }

    public static Scenario scenario(String name) {
        return parse(text(name));
    }

    public static Scenario parse(String board) {
        try {
            return new BoardReader(CATALOG.games()).read(board).get(0).scenario();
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
