package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import picocli.CommandLine.Option;

/** {@code --solver-path}: a user's own solvers and games. */
public final class CatalogOption {
    public static final String NAME = "--solver-path";

    private static final String LOADER_PREFIX = "plug-in ";

    @Option(names = NAME, paramLabel = "JAR")
    public List<Path> jars = new ArrayList<>();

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
        requireJarOrFolder(jar);
        // Never closed: its classes load on demand for as long as the process runs.
        ClassLoader loader = new URLClassLoader(
                LOADER_PREFIX + jar, new URL[] {jar.toUri().toURL()}, Catalog.class.getClassLoader());
        try {
            Catalog sum = withServices(catalog, loader, jar);
            for (Game game : sum.games()) {
                if (loader.equals(game.getClass().getClassLoader())) {
                    Examiners.of(game);
                }
            }
            return sum;
        } catch (ServiceConfigurationError | LinkageError broken) {
            Throwable cause = broken;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new IOException(Messages.get("cli.pluginNotLoaded", jar, cause), broken);
        }
    }

    /** The jar or folder that a stack frame's code came from, if it is a plug-in's. */
    public static Optional<String> pluginOf(StackTraceElement frame) {
        return Optional.ofNullable(frame.getClassLoaderName())
                .filter(name -> name.startsWith(LOADER_PREFIX))
                .map(name -> name.substring(LOADER_PREFIX.length()));
    }

    private static Catalog withServices(Catalog catalog, ClassLoader loader, Path jar) {
        try {
            return catalog.plus(loader);
        } catch (IllegalArgumentException refused) {
            boolean fromPlugin = Stream.of(refused.getStackTrace())
                    .anyMatch(frame -> pluginOf(frame).isPresent());
            throw fromPlugin ? refused : new UsageException("cli.emptyJar", jar);
        }
    }

    /** A class loader would take a damaged jar for an empty one. */
    private static void requireJarOrFolder(Path jar) throws IOException {
        try {
            if (!Files.isDirectory(jar)) {
                new ZipFile(jar.toFile()).close();
            }
        } catch (ZipException damaged) {
            throw new UsageException("cli.notAJar", jar);
        }
    }
}
