package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileSizeTest {
    /** Tornado's values compress only as changes, and Firestorm's best as they are. */
    @ParameterizedTest
    @CsvSource({"tornado, 201, 1000", "firestorm, 64, 100"})
    void aLargeLayeredRunTakesAboutAByteAnEvent(String id, int side, int most, @TempDir Path folder)
            throws IOException {
        Random random = new Random(1);
        StringBuilder board = new StringBuilder(id.equals("tornado") ? side + "\n" : "6 100\n");
        for (int cell = 0; cell < side * side; cell++) {
            board.append(cell == side * side / 2 ? 0 : random.nextInt(most + 1))
                    .append(cell % side == side - 1 ? '\n' : ' ');
        }
        random.ints(id.equals("tornado") ? 0 : 100, 0, 7)
                .forEach(level -> board.append(level).append(' '));
        Path file = folder.resolve("run");

        Recorder.record(CATALOG.simulate(Samples.parse(CATALOG.game(id), board.toString())), file);

        try (Replay replay = Replay.open(file)) {
            long events = replay.eventCounts().values().stream()
                    .mapToLong(Long::longValue)
                    .sum();
            assertThat((double) Files.size(file) / events).isLessThan(1.1);
        }
    }
}
