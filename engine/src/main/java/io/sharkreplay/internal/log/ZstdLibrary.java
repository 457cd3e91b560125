package io.sharkreplay.internal.log;

import com.github.luben.zstd.util.Native;
import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.zip.CRC32;

/**
 * Keeps zstd's native code in the folder that the property {@code shark.cache} names. Left alone, zstd-jni unpacks it to
 * the temporary folder at every start, where it may not be loadable, and where Windows cannot delete it again.
 */
final class ZstdLibrary {
    private ZstdLibrary() {}

    /** If there is no cache, or it cannot be used, zstd-jni loads the library itself. */
    static synchronized void loadFromCache() {
        String cache = System.getProperty("shark.cache");
        if (cache == null || Native.isLoaded()) {
            return;
        }
        try {
            System.load(cachedIn(Path.of(cache)).toString());
            Native.assumeLoaded();
        } catch (IOException | InvalidPathException | UnsatisfiedLinkError unusable) {
            // zstd-jni reports the error if its own attempt fails too.
        }
    }

    /** The cached library. It is unpacked again unless its checksum is right, because loading a damaged one kills the JVM. */
    static Path cachedIn(Path cache) throws IOException {
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String system = name.startsWith("win") ? "win" : name.startsWith("mac") ? "darwin" : name;
        String platform = system + "/" + System.getProperty("os.arch");
        String library = System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION);
        URL resource = Native.class.getResource("/" + platform + (system.equals("win") ? "/lib" : "/") + library);
        if (resource == null || !(resource.openConnection() instanceof JarURLConnection original)) {
            throw new NoSuchFileException(library);
        }
        Path file = cache.resolve("zstd").resolve(platform).resolve(library).toAbsolutePath();
        if (!isCopyOf(original.getJarEntry(), file)) {
            unpack(original, file);
        }
        return file;
    }

    /** The jar's directory holds the size and checksum, so nothing is decompressed. */
    private static boolean isCopyOf(JarEntry original, Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) != original.getSize()) {
            return false;
        }
        CRC32 checksum = new CRC32();
        checksum.update(Files.readAllBytes(file));
        return checksum.getValue() == original.getCrc();
    }

    /** The file appears whole or not at all, since another process may be about to load it. */
    private static void unpack(JarURLConnection original, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Path draft = file.resolveSibling("new-" + Long.toHexString(System.nanoTime()));
        try (InputStream in = original.getInputStream()) {
            Files.copy(in, draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
