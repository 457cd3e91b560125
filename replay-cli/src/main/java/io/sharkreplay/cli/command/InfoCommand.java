package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.report.ReplaySummary;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark info}: what a replay holds. */
final class InfoCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Option(names = "--input", descriptionKey = "printInput")
    boolean printInput;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        try (Replay replay = Replay.open(file)) {
            ReplayFiles.check(replay, file, printInput ? -1 : Integer.MAX_VALUE, terminal);
            if (printInput) {
                Scenario scenario = replay.header().scenario();
                Game game = catalog.game(scenario.game());
                game.check(scenario);
                RunText.printInput(game, scenario, json, terminal);
            } else {
                ReplaySummary.of(file, replay).print(catalog, json, terminal);
            }
        }
        return ExitCode.FINE;
    }
}
