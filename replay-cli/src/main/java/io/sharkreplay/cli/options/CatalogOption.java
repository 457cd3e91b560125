package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --solver-path}: a user's own solvers and games. */
public final class CatalogOption {
    @Option(names = "--solver-path", paramLabel = "JAR")
    List<Path> jars = new ArrayList<>();

    public Catalog load() throws IOException {
        Catalog catalog = Catalog.standard();
        for (Path jar : jars) {
            catalog = plus(catalog, jar);
        }
        return catalog;
    }

    /** Each jar has a class loader of its own, so two versions of one class can be loaded side by side. */
    public static Catalog plus(Catalog catalog, Path jar) throws IOException {
        if (!Files.exists(jar)) {
            throw new NoSuchFileException(jar.toString());
        }
        // Never closed: its classes load on demand for as long as the process runs.
        ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Catalog.class.getClassLoader());
        try {
            return catalog.plus(loader);
        } catch (IllegalArgumentException declaresNothing) {
            throw new UsageException("cli.emptyJar", jar);
        }
    }
}
