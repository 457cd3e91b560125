package io.sharkreplay.cli.files;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Ending;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.DamagedReplayException;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;

/** Opens replays for commands, so that no torn or damaged file goes unmentioned. */
public final class ReplayFiles {
    private ReplayFiles() {}

    /** A replay with no damage anywhere. */
    public static Replay open(Path file, Terminal terminal) throws IOException {
        Replay replay = Replay.open(file);
        try {
            check(replay, file, Integer.MAX_VALUE, terminal);
            return replay;
        } catch (IOException e) {
            replay.close();
            throw e;
        }
    }

    /** Throws for damage up to the last turn that is needed, and warns of damage behind it and of a torn end. */
    public static void check(Replay replay, Path file, int lastTurnNeeded, Terminal terminal) throws IOException {
        try {
            replay.check();
        } catch (DamagedReplayException damage) {
            if (damage.lastGoodTurn() < lastTurnNeeded) {
                throw damage;
            }
            terminal.warn(String.valueOf(damage.getMessage()));
            return;
        }
        if (replay.outcome().ending() == Ending.TORN) {
            warnTorn(file, replay.lastTurn(), terminal);
        }
    }

    public static void warnTorn(Path file, int lastTurn, Terminal terminal) {
        terminal.warn(Messages.get("cli.torn", file, lastTurn));
    }
}
