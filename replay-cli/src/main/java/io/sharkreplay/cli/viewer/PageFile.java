package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sharkreplay.cli.files.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Decides where a page may be written. */
public final class PageFile {
    /** In the head of page.html. */
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"Shark Replay\">";

    private static final int HEAD_BYTES = 256;

    private PageFile() {}

    /** Allows a new file and an earlier page; with {@code force}, any file but an input. */
    public static OutputFile of(Path page, List<Path> inputs, boolean force) throws IOException {
        return OutputFile.of(page, inputs, existing -> force || isPage(existing));
    }

    private static boolean isPage(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).contains(SIGNATURE);
        }
    }
}
