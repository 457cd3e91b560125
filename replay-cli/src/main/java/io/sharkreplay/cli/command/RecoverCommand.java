package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.options.OutputOptions;
import io.sharkreplay.cli.report.ReplaySummary;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.DamagedReplayException;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code shark recover}: saves the intact turns of a torn or damaged replay as a whole one. */
final class RecoverCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        Path copy = output.checked(List.of(file));
        try (Replay broken = Replay.open(file)) {
            int lastTurn = broken.recoverTo(copy, output.ifExists());
            try {
                broken.check();
            } catch (DamagedReplayException damage) {
                terminal.warn(Messages.get("cli.droppedDamage", file, damage.offset(), lastTurn));
            }
        }
        // Success is reported of the file as it reads back, not as it was meant to be.
        try (Replay saved = ReplayFiles.open(copy, terminal)) {
            ReplaySummary.of(copy, saved).print(Catalog.standard(), json, terminal);
        }
        return ExitCode.FINE;
    }
}
