package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.BitSet;

/** Asks the game what {@code inspect --why} would say of each shark on a page in each turn, so the page needs no rules. */
final class ReasonRecorder {
    /** Bounds the time and the bytes that reasons take. Thirty sharks that all last 1000 turns fit. */
    private static final int MOST_REASONS = 32_000;

    /** A reason may search the whole board, so a board with more cells than this gets fewer. */
    private static final int CONTEST_CELLS = 400;

    private final Game game;
    private final Replay replay;
    private final Scenario scenario;
    private final PageRange range;

    private final PackedReasons reasons = new PackedReasons();

    /** The sharks whose latest choice has been explained. */
    private final BitSet explained = new BitSet();

    private long allowance;

    private ReasonRecorder(Game game, Replay replay, PageRange range) {
        this.game = game;
        this.replay = replay;
        this.range = range;
        scenario = replay.header().scenario();

        allowance =
                (long) MOST_REASONS * CONTEST_CELLS / Math.max(scenario.board().cellCount(), CONTEST_CELLS);
    }

    /** Writes the fields; {@code lastTurn} is the last that has all of its reasons. */
    static void write(Game game, Replay replay, PageRange range, Json out) throws IOException {
        game.check(replay.header().scenario());
        ReasonRecorder recorder = new ReasonRecorder(game, replay, range);
        out.put("lastTurn", range.from() > replay.lastTurn() ? range.to() : recorder.record());
        recorder.reasons.write(out);
    }

    private int record() throws IOException {
        Cursor run = replay.cursorAt(range.from());
        Cursor choice = replay.cursorAt(Reasons.choiceTurn(replay, range.from()) + 1);
        TurnEvents events = new TurnEvents(scenario.board().columns());
        for (int turn = range.from(); turn <= range.to() && run.advance(events); turn++) {
            if (!explain(turn, choice.world(), run.world())) {
                return turn - 1;
            }
            if (turn == 0 || events.hasAny(replay.header().decisive())) {
                while (choice.world().turn() < turn) {
                    choice.advance();
                }
                explained.clear();
            }
            events.reset(turn + 1);
        }
        return range.to();
    }

    /** Tells whether the allowance was enough. */
    private boolean explain(int turn, WorldView choice, WorldView after) {
        for (int shark = choice.nextShark(0); shark != 0; shark = choice.nextShark(shark)) {
            if (explained.get(shark) || !(shows(choice, shark) || shows(after, shark))) {
                continue;
            }
            if (allowance-- <= 0) {
                return false;
            }
            if (!reasons.has(shark)) {
                reasons.add(shark, PackedReasons.ALL_TURNS, game.explainShark(scenario, shark));
            }
            // A trace's boards lack what the rules look at.
            if (replay.header().observed().contains(Aspect.EVENTS)) {
                reasons.add(shark, turn, game.explain(scenario, choice, shark));
            }
            explained.set(shark);
        }
        return true;
    }

    private boolean shows(WorldView world, int shark) {
        return range.window().contains(world.sharkCell(shark), world.board());
    }
}
