package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A run to show.
 *
 * @param name what the page calls it; not a whole path, since pages are passed on to others
 * @param replay its events
 * @param isUnfinished whether it was played only as far as the page needs it
 */
record PageRun(String name, Replay replay, boolean isUnfinished) {
    boolean isTrace() {
        return !replay.header().observed().contains(Aspect.EVENTS);
    }

    RunLabel label() throws IOException {
        RunHeader header = replay.header();
        String solver = RunText.solver(header);
        String file = Style.printable(name);
        String answer = isUnfinished ? Messages.get("page.unfinished") : RunText.outcome(replay.outcome());
        Optional<String> title = RunText.title(header.scenario().game(), header.solver())
                .or(() -> header.scenario()
                        .board()
                        .schema()
                        .text("title." + header.solver())
                        .map(Style::printable))
                .or(() -> Optional.of(Messages.get("page.reference"))
                        .filter(any -> header.solver().equals(Solver.REFERENCE)))
                .filter(any -> !isTrace());
        return title.map(known -> new RunLabel(known, solver + " · " + file, answer))
                .orElse(new RunLabel(solver, file, answer));
    }

    /** Why it has no turn after its last. */
    String ending() throws IOException {
        return Messages.get("page.ending." + replay.outcome().ending(), replay.lastTurn());
    }

    /** Whatever would mislead someone who took this for a whole run by the game's own rules. */
    List<String> cautions(int usualTurnLimit) throws IOException {
        RunHeader header = replay.header();
        Ending ending = replay.outcome().ending();
        List<String> cautions = new ArrayList<>();
        if (ending.isCutShort() && !isUnfinished) {
            cautions.add(Messages.get("page.caution." + ending, replay.lastTurn()));
        }
        boolean limitMattered = ending == Ending.TURN_LIMIT || replay.lastTurn() > usualTurnLimit;
        if (header.turnLimit() != usualTurnLimit && limitMattered && !isTrace()) {
            cautions.add(Messages.get("page.caution.movedLimit", header.turnLimit()));
        }
        return cautions;
    }
}
