package io.sharkreplay.cli;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the everyday commands once, so that the launcher's class archive holds all that they load. */
final class WarmUp {
    private WarmUp() {}

    static void run() throws IOException {
        Path board = Files.createTempFile("shark", ".in");
        Path replay = Files.createTempFile("shark", ".replay");
        try {
            for (Game game : Catalog.standard().games()) {
                try (OutputStream out = Files.newOutputStream(board)) {
                    shark(out, "generate", game.id(), "--seed", "1");
                }
                runEverydayCommands(game.id(), board.toString(), replay.toString());
            }
        } finally {
            Files.delete(board);
            Files.delete(replay);
        }
    }

    private static void runEverydayCommands(String game, String board, String replay) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        shark(nowhere, "solve", board, "--max-turns=20");
        shark(nowhere, "solve", board, "--game", game, "--json");
        shark(nowhere, "record", board, "--game", game, "-o", replay, "--force", "--max-turns", "20");
        shark(nowhere, "inspect", replay, "--turn", "1", "--window", "0,0,20,20");
        shark(nowhere, "inspect", replay, "--why");
        shark(nowhere, "inspect", replay, "--json");
        shark(nowhere, "info", replay);
        shark(nowhere, "events", replay, "--to", "1");
        shark(nowhere, "verify", replay);
        shark(nowhere, "diff", replay, replay);
        shark(nowhere, "--help");
    }

    private static void shark(OutputStream out, String... args) {
        Main.run(
                new Terminal(
                        InputStream.nullInputStream(),
                        out,
                        OutputStream.nullOutputStream(),
                        Terminal.system().device()),
                args);
    }
}
