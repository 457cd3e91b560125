package io.sharkreplay.internal.log;

import com.github.luben.zstd.util.Native;
import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;

/**
 * Keeps zstd's native code in the folder that the property {@code shark.cache} names. Left alone, zstd-jni unpacks it to
 * the temporary folder at every start, where it may not be loadable, and where Windows cannot delete it again.
 */
final class ZstdLibrary {
    private ZstdLibrary() {}

    /** Where there is no cache, or it cannot be used, this leaves the loading to zstd-jni. */
    static synchronized void loadFromCache() {
        String cache = System.getProperty("shark.cache");
        if (cache == null || Native.isLoaded()) {
            return;
        }
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String system = name.startsWith("win") ? "win" : name.startsWith("mac") ? "darwin" : name;
        String platform = system + "/" + System.getProperty("os.arch");
        String library = System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION);
        try {
            Path file = Path.of(cache, "zstd", platform, library).toAbsolutePath();
            if (!Files.exists(file)) {
                unpack("/" + platform + (system.equals("win") ? "/lib" : "/") + library, file);
            }
            System.load(file.toString());
            Native.assumeLoaded();
        } catch (IOException | InvalidPathException | UnsatisfiedLinkError unusable) {
            // zstd-jni goes its own way, and says so if that fails too.
        }
    }

    /** The file appears whole or not at all, since another process may be about to load it. */
    private static void unpack(String resource, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Path draft = file.resolveSibling("new-" + Long.toHexString(System.nanoTime()));
        try (InputStream in = Native.class.getResourceAsStream(resource)) {
            if (in != null) {
                Files.copy(in, draft);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
