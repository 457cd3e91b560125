package io.sharkreplay.cli.viewer;

import static io.sharkreplay.world.WorldView.NO_CELL;

import io.sharkreplay.cli.report.EventText;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.StepVerifier;
import io.sharkreplay.replay.WrongStep;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Adds what {@code verify --each-turn} finds: each wrong turn, its rules, and what the reference does from the same state. */
final class WrongTurnRecorder {
    private static final int MOST_LISTED = 8;

    /** Listing a turn's events copies the board twice. Later wrong turns are marked, and only name their rules. */
    private static final long MOST_COPIED_CELLS = 50_000_000;

    private final Replay replay;
    private final Board board;
    private final PageRange range;
    private final EventText text;
    private final PackedRows rows;
    private @Nullable StepVerifier steps;
    private Optional<WrongStep> next = Optional.empty();

    /** Why the rules cannot go on from one of the run's states, until that has been shown. No later turn is judged. */
    private @Nullable String obstacle;

    private long copiedCells;

    WrongTurnRecorder(Catalog catalog, Replay replay, PageRange range, EventText text, PackedRows rows)
            throws IOException {
        this.replay = replay;
        this.range = range;
        this.text = text;
        this.rows = rows;
        board = replay.header().scenario().board();
        try {
            steps = verifier(catalog, replay, range.from());
            next = steps == null ? Optional.empty() : steps.next();
        } catch (IllegalArgumentException unplayable) {
            obstacle = unplayable.getMessage();
        }
    }

    /** There is none for the reference's own run, nor for a program's trace, which may differ in harmless ways. */
    private static @Nullable StepVerifier verifier(Catalog catalog, Replay replay, int from) throws IOException {
        RunHeader run = replay.header();
        Game game = catalog.findGame(run.scenario().game()).orElse(null);
        boolean isReference =
                run.solver().equals(Solver.REFERENCE) && run.forkedAt().isEmpty();
        if (game == null || isReference || !run.shows(Aspect.EVENTS) || from > replay.lastTurn()) {
            return null;
        }
        for (Solver solver : game.solvers()) {
            if (solver.name().equals(Solver.REFERENCE) && solver.canResume()) {
                return new StepVerifier(replay, game, solver, from);
            }
        }
        return null;
    }

    /** Adds the rows of a turn, if it is wrong. A run that stops too early is wrong in its last turn. */
    void addTurn(int turn) throws IOException {
        while (steps != null && next.isPresent() && Math.min(next.get().turn(), replay.lastTurn()) <= turn) {
            List<String> rules = next.get().rules();
            // This row is the mark on the timeline, so it is there even if the game names no rule.
            add(Row.Kind.WRONG, new Row(0, NO_CELL).icon("wrong"), rules.size() > 1 ? Messages.get("page.oneOf") : "");
            for (String rule : rules) {
                add(Row.Kind.WRONG, new Row(0, NO_CELL), steps.sentenceOf(rule).orElse(rule));
            }
            copiedCells += board.cellCount();
            if (copiedCells <= MOST_COPIED_CELLS) {
                Difference difference = steps.difference();
                addEvents(Row.Kind.EXPECTED, difference.onlyInB(), difference.phase());
                addEvents(Row.Kind.UNEXPECTED, difference.onlyInA(), difference.phase());
            }
            try {
                next = turn < range.to() || turn == replay.lastTurn() ? steps.next() : Optional.empty();
            } catch (IllegalArgumentException unplayable) {
                next = Optional.empty();
                obstacle = unplayable.getMessage();
            }
        }
        if (obstacle != null) {
            add(Row.Kind.WRONG, new Row(0, NO_CELL), obstacle);
            obstacle = null;
        }
    }

    private void addEvents(Row.Kind kind, List<Event> messages, Optional<String> phase) throws IOException {
        int listed = Math.min(messages.size(), MOST_LISTED);
        TurnEvents plain = TurnEvents.of(messages.subList(0, listed), board.columns());
        // A game's own sentences depend on the phase.
        TurnEvents events = new TurnEvents(board.columns());
        phase.ifPresent(name -> events.phaseBegan(board.schema().phases().indexOf(name)));
        for (int index = 0; index < listed; index++) {
            plain.send(index, events);
        }
        IntFunction<String> sentences = text.of(events);
        for (int index = events.size() - listed; index < events.size(); index++) {
            List<EventField> fields = events.type(index).fields();
            boolean isNumbered = fields.get(0) == EventField.SHARK || fields.get(0) == EventField.FISH;
            Row row = new Row(isNumbered ? events.value(index, 0) : 0, events.cell(index));
            row.moveAs(events, index, 0);
            add(kind, row.icon("wrong"), sentences.apply(index));
        }
        if (listed < messages.size()) {
            add(kind, new Row(0, NO_CELL), Messages.get("page.more", messages.size() - listed));
        }
    }

    private void add(Row.Kind kind, Row row, String sentence) throws IOException {
        rows.add(kind, row.say(sentence, board));
    }
}
