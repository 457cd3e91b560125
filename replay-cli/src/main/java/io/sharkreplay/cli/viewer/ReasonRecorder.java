package io.sharkreplay.cli.viewer;

import static io.sharkreplay.world.WorldView.NO_CELL;

import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks the game what {@code inspect --why} would say in each turn of a page, so that the page needs no rules. */
final class ReasonRecorder {
    /** Bounds the time and the bytes that reasons take. Thirty sharks that all last 1000 turns fit. */
    private static final int MOST_REASONS = 32_000;

    /** A shark's reason may search the whole board, so one on a board with more cells than this counts as several. */
    private static final int CONTEST_CELLS = 400;

    /** A shark's reason has about this many lines, and a cell's has one. */
    private static final double LINES_OF_A_SHARK = 4;

    /** Once the allowance is spent, a second one goes to this many sharks a turn: those that are disputed or leave the board. */
    private static final int NOTABLE_SHARKS = 8;

    private final @Nullable Game game;
    private final Replay replay;
    private final Scenario scenario;
    private final Board board;
    private final PageRange range;
    private final PackedRows rows;
    private final int sharkLayer;
    private final double sharkCost;

    /** A trace's boards lack what the rules look at. */
    private final boolean isComplete;

    /** At the turn after which the sharks made their current choices. */
    private final Cursor choice;

    private final BitSet explained = new BitSet();
    private final BitSet introduced = new BitSet();
    private double allowance = MOST_REASONS;
    private double notableAllowance = MOST_REASONS;
    private int lastTurn;

    ReasonRecorder(Catalog catalog, Replay replay, PageRange range, PackedRows rows, int sharkLayer)
            throws IOException {
        this.replay = replay;
        this.range = range;
        this.rows = rows;
        scenario = replay.header().scenario();
        board = scenario.board();
        game = catalog.findGame(scenario.game()).orElse(null);
        if (game != null) {
            game.check(scenario);
        }
        this.sharkLayer = sharkLayer;
        sharkCost = Math.max((double) board.cellCount() / CONTEST_CELLS, 1);
        isComplete = replay.header().observed().contains(Aspect.EVENTS);
        boolean choosesHere = board.sharkCount() > 0 && range.from() <= replay.lastTurn();
        choice = replay.cursorAt(choosesHere ? Reasons.choiceTurn(replay, range.from()) + 1 : 0);
        lastTurn = range.to();
    }

    /** The last turn that has all of its reasons. */
    int lastTurn() {
        return lastTurn;
    }

    /** Adds the reasons for the turn that leads from one world to the other. */
    void addTurn(WorldView before, WorldView after, TurnEvents events, BitSet disputed) throws IOException {
        if (game == null) {
            return;
        }
        if (board.schema().isEmpty()) {
            addSharks(game, after, events, disputed);
        } else if (isComplete && after.turn() > 0 && after.turn() <= lastTurn) {
            List<Reason> reasons = game.reasons(scenario, before);
            // The game may copy the board to find them.
            long cells = reasons.stream()
                    .mapToLong(reason ->
                            Math.max(cellsOf(reason).length, reason.cells().isEmpty() ? 1 : 0))
                    .sum();
            if (spend(Math.max(cells, board.cellCount() / 1000) / LINES_OF_A_SHARK, after.turn())) {
                add(Row.Kind.REASON, reasons);
            }
        }
    }

    /** Adds how the answer is made from a run's last world. */
    void addAnswer(WorldView last) throws IOException {
        if (game != null && isComplete && !replay.outcome().ending().isCutShort()) {
            add(Row.Kind.ANSWER, game.reasonsForAnswer(scenario, last));
        }
    }

    /** A reason has a row for each of its cells in the window. One that has no cells, or is for the answer, always has a row. */
    private void add(Row.Kind kind, List<Reason> reasons) throws IOException {
        for (Reason reason : reasons) {
            int[] cells = cellsOf(reason);
            boolean isGeneral = reason.cells().isEmpty() || kind == Row.Kind.ANSWER;
            for (int cell : cells.length == 0 && isGeneral ? new int[] {NO_CELL} : cells) {
                rows.add(
                        kind,
                        new Row(0, cell)
                                .phase(board.schema().phases().indexOf(reason.phase()))
                                .say(reason.text(), board));
            }
        }
    }

    private int[] cellsOf(Reason reason) {
        return reason.cells().stream()
                .mapToInt(cell -> cell)
                .filter(cell -> range.window().contains(cell, board))
                .toArray();
    }

    private void addSharks(Game rules, WorldView after, TurnEvents events, BitSet disputed) throws IOException {
        WorldView world = choice.world();
        int turn = after.turn();
        IntStream candidates = turn <= lastTurn
                ? IntStream.iterate(world.nextShark(0), shark -> shark != 0, world::nextShark)
                : IntStream.empty();
        int[] sharks = candidates.filter(shark -> needsReason(shark, after)).toArray();
        if (turn > lastTurn || !spend(sharks.length * sharkCost, turn)) {
            IntStream leaving = IntStream.range(0, events.size())
                    .filter(index -> events.shark(index) != 0 && !after.isOnBoard(events.shark(index)));
            sharks = IntStream.concat(disputed.stream(), leaving)
                    .map(events::shark)
                    .filter(shark -> shark != 0 && world.isOnBoard(shark) && needsReason(shark, after))
                    .distinct()
                    .limit(notableAllowance > 0 ? NOTABLE_SHARKS : 0)
                    .toArray();
            notableAllowance -= sharks.length * sharkCost;
        }
        for (int shark : sharks) {
            if (!introduced.get(shark)) {
                addLines(Row.Kind.STANDING_REASON, shark, rules.explainShark(scenario, shark));
            }
            if (isComplete) {
                // An empty line ends the shark's earlier reason.
                List<String> lines = rules.explain(scenario, world, shark);
                addLines(Row.Kind.REASON, shark, lines.isEmpty() ? List.of("") : lines);
            }
            introduced.set(shark);
            explained.set(shark);
        }
        if (turn == 0 || events.hasAny(replay.header().decisive())) {
            while (choice.world().turn() < turn) {
                choice.advance();
            }
            explained.clear();
        }
    }

    private boolean needsReason(int shark, WorldView after) {
        return !explained.get(shark)
                && (range.window().contains(choice.world().sharkCell(shark), board)
                        || range.window().contains(after.sharkCell(shark), board));
    }

    private void addLines(Row.Kind kind, int shark, List<String> lines) throws IOException {
        for (String line : lines) {
            Row row = new Row(shark, choice.world().sharkCell(shark));
            rows.add(kind, row.piece(sharkLayer, shark, Row.Fate.NAMED).say(line, board));
        }
    }

    /** Tells whether the allowance covers a turn. If not, the complete reasons end before it. */
    private boolean spend(double cost, int turn) {
        allowance -= cost;
        if (allowance < 0) {
            lastTurn = turn - 1;
        }
        return allowance >= 0;
    }
}
