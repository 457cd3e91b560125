package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;

/** Reads the traces of one program, with what the user has said about them. */
public record TraceReader(Game game, Solution solution, TraceSettings settings) {
    /** See {@link Trace#read}. */
    public Trace read(Scenario board, ProgramRun run) throws InputException {
        return Trace.read(game, board, solution, run, settings);
    }

    /** A reader that never takes the first line for the starting board. */
    public TraceReader startingAtTurnOne() {
        return new TraceReader(game, solution, settings.with(TraceSettings.START, 1));
    }
}
