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
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        Path board = Files.createTempFile("shark", ".in");
        Path replay = Files.createTempFile("shark", ".replay");
        try {
            for (Game game : Catalog.standard().games()) {
                try (OutputStream out = Files.newOutputStream(board)) {
                    run(out, "generate", game.id(), "--seed", "1");
                }
                runEverydayCommands(board.toString(), replay.toString()); }
        } finally {
            Files.delete(board);
            Files.delete(replay);
        }
    }

    private static void runEverydayCommands(String board, String replay) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        run(nowhere, "solve", board, "--max-turns=20");
run(nowhere, "solve", board, "--json");
        run(nowhere, "record", board, "-o", replay, "--force", "--max-turns", "20");
        run(nowhere, "inspect", replay, "--turn", "1", "--window", "0,0,20,20");
        run(nowhere, "inspect", replay, "--why");
run(nowhere, "inspect", replay, "--json");
run(nowhere, "info", replay);
        run(nowhere, "events", replay, "--to", "1");
        run(nowhere, "verify", replay);
        run(nowhere, "diff", replay, replay);
        run(nowhere, "--help");
    }

    private static void run(OutputStream out, String... args) {
        Main.run(
                new Terminal(
                        InputStream.nullInputStream(),
                        out,
                        OutputStream.nullOutputStream(),
                        Terminal.system().device()),
                args);
    }
}
