package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.terminal.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Decides where a page may be written. */
public final class PageFile {
    /** In the head of page.html. */
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"Shark Replay\">";

    private static final int HEAD_BYTES = 256;

    private static final Pattern PICTURE = Pattern.compile("(?i)\\.(gif|a?png|jpe?g|webp|svg|bmp|mp4|webm)$");

    private PageFile() {}

    /** Allows a new file and an earlier page; with {@code force}, any file but an input. A picture's name is refused. */
    public static OutputFile of(Path page, List<Path> inputs, boolean force) throws IOException {
        if (PICTURE.matcher(page.toString()).find()) {
            throw new UsageException("view.notAPicture", page);
        }
        return OutputFile.of(page, inputs, existing -> force || isPage(existing));
    }

    /** Whether the file is a page that this program wrote. */
    public static boolean isPage(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).contains(SIGNATURE);
        }
    }
}
