package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A Jazzer target: a reader may refuse a file with its two checked exceptions, and in no other way. The first byte picks
 * a chunk of a real file, and the rest is laid over it behind valid checksums; or else it is a whole file as it is.
 */
public final class ReplayFuzzer {
    private static final List<Path> ORIGINALS = new ArrayList<>();
    private static Path scratch;

    private ReplayFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        scratch = temporaryFile();
        for (Game game : CATALOG.games()) {
            Scenario board = Runs.smallBoard(game, 2);
            ORIGINALS.add(Runs.record(
                    new Simulation(game, game.solvers().get(0), board, 15),
                    temporaryFile(),
                    new Recorder.Spacing(12, 20, 0)));
        }
        ORIGINALS.add(Runs.record(Pond.run(1, 15), temporaryFile(), new Recorder.Spacing(12, 20, 0)));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length < 5) {
            return;
        }
        try (Replay replay = Replay.open(forge(input))) {
            new Verifier(replay).verify(CATALOG);
            replay.eventCounts();
            replay.eventsAt(replay.lastTurn());
            replay.worldAt(replay.lastTurn() / 2);
        } catch (DamagedReplayException | UnsupportedReplayException refused) {
            // The right answer to most inputs.
        }
    }

    private static Path forge(byte[] input) throws IOException {
        Path original = ORIGINALS.get((input[0] & 0x7F) % ORIGINALS.size());
        int position = Byte.toUnsignedInt(input[2]) << Byte.SIZE | Byte.toUnsignedInt(input[3]);
        byte[] patch = Arrays.copyOfRange(input, 4, input.length);
        int mode = (input[0] >> 2) & 3;
        if (mode == 0) {
            return Files.write(scratch, overlay(Files.readAllBytes(original), position, patch));
        }
        Forgery forgery = new Forgery(original);
        Forgery.Part part = forgery.parts.get(Byte.toUnsignedInt(input[1]) % forgery.parts.size());
        if (mode == 1) {
            part.payload = overlay(part.payload, position, patch);
        } else if (mode == 2) {
            part.payload = patch;
        } else {
            ByteBuffer label = ByteBuffer.wrap(Arrays.copyOf(patch, 12));
            part.kind += label.getInt();
            part.firstTurn += label.getInt();
            part.lastTurn += label.getInt();
        }
        return forgery.writeTo(scratch);
    }

    private static byte[] overlay(byte[] bytes, int position, byte[] patch) {
        int at = position % bytes.length;
        byte[] patched = Arrays.copyOf(bytes, Math.max(bytes.length, at + patch.length));
        System.arraycopy(patch, 0, patched, at, patch.length);
        return patched;
    }

    private static Path temporaryFile() throws IOException {
        Path file = Files.createTempFile("fuzz", ".replay");
        file.toFile().deleteOnExit();
        return file;
    }
}
