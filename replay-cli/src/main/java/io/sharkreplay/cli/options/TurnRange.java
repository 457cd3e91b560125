package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The turns that {@code --turn}, or {@code --from} and {@code --to}, choose. */
public final class TurnRange {
    /** The value of {@code --turn} for the last turn of a run. */
    public static final String LAST = "last";

    private static final int END = Integer.MAX_VALUE;

    private final int from;
    private final int to;

    private TurnRange(int from, int to) {
        this.from = from;
        this.to = to;
    }

    /** With none of the three, it is the whole run. */
    public static TurnRange of(@Nullable String turn, @Nullable Integer from, @Nullable Integer to) {
        if (turn == null) {
            int first = from == null ? 0 : Converters.inRange("--from", from, 0, Simulation.MAX_TURNS);
            return new TurnRange(first, to == null ? END : Converters.inRange("--to", to, first, END));
        }
        if (from != null || to != null) {
            throw new UsageException("cli.notTogether", "--turn", from != null ? "--from" : "--to");
        }
        if (!turn.equals(LAST) && !turn.matches("[0-9]{1,9}")) {
            throw new UsageException("cli.badValue", "--turn N|last", turn);
        }
        int only = turn.equals(LAST) ? END : Integer.parseInt(turn);
        return new TurnRange(only, only);
    }

    /** The first turn. */
    public int from(Replay replay) throws IOException {
        return from == END ? replay.lastTurn() : from;
    }

    /** The last turn, which may lie past the end of the run. */
    public int to() {
        return to;
    }
}
