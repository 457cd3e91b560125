package io.sharkreplay.cli;

import io.sharkreplay.cli.text.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.DamagedReplayException;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code shark recover}: saves the intact turns of a torn or damaged replay as a whole one. */
final class RecoverCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Mixin
    OutputOptions output;

    @Override
    int run(Terminal terminal) throws IOException {
        output.check(file);
        try (Replay broken = Replay.open(file)) {
            int lastTurn = broken.recoverTo(output.file, output.ifExists());
            try {
                broken.check();
            } catch (DamagedReplayException damage) {
                terminal.warn(Messages.get("cli.droppedDamage", file, damage.offset(), lastTurn));
            }
        }
        // Success is reported of the file as it reads back, not as it was meant to be.
        try (Replay saved = ReplayFiles.open(output.file, terminal)) {
            ReplaySummary.of(output.file, saved).print(Catalog.standard(), json, terminal);
        }
        return ExitCode.FINE;
    }
}
