package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Ending;
import io.sharkreplay.replay.Verification.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Files as released builds wrote them. They are never regenerated: if this test fails, users' files have stopped
 * working, and it is the code that must change.
 */
class ReleasedFilesTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/released/files.csv", numLinesToSkip = 1)
    void aReleasedFileOpensWholeSeeksAndVerifies(String name, long checksum, int lastTurn, Ending ending, int snapshots)
            throws IOException {
        Path file = Path.of("src/test/resources/released", name);
        CRC32 crc = new CRC32();
        crc.update(Files.readAllBytes(file));
        assertThat(crc.getValue()).as("the fixture's own bytes").isEqualTo(checksum);

        try (Replay replay = Replay.open(file)) {
            assertThat(replay.lastTurn()).isEqualTo(lastTurn);
            assertThat(replay.outcome().ending()).isEqualTo(ending);
            assertThat(replay.scan().snapshots()).hasSize(snapshots);
            Cursor fold = replay.cursor();
            fold.finish();
            assertThat(replay.worldAt(lastTurn)).isEqualTo(fold.world());
            // A program is never run again.
            assertThat(new Verifier(replay).verify(CATALOG).passed())
                    .containsExactlyElementsOf(EnumSet.range(
                            Check.CHECKSUMS,
                            replay.header().shows(Aspect.EVENTS) ? Check.FRESH_RUN : Check.FINAL_STATE));
        }
    }
}
