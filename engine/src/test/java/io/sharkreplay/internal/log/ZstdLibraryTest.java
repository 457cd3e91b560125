package io.sharkreplay.internal.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZstdLibraryTest {
    @TempDir
    Path cache;

    @Test
    void aDamagedCopyIsUnpackedAgain() throws IOException {
        Path file = ZstdLibrary.cachedIn(cache);
        byte[] whole = Files.readAllBytes(file);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;

        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, 4096), new byte[whole.length], flipped)) {
            Files.write(file, damaged);

            assertThat(Files.readAllBytes(ZstdLibrary.cachedIn(cache))).isEqualTo(whole);
        }
    }

    @Test
    void aGoodCopyIsLeftAlone() throws IOException {
        FileTime longAgo = FileTime.fromMillis(0);
        Files.setLastModifiedTime(ZstdLibrary.cachedIn(cache), longAgo);

        assertThat(Files.getLastModifiedTime(ZstdLibrary.cachedIn(cache))).isEqualTo(longAgo);
    }
}
