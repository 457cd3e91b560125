package io.sharkreplay.game.tornado;

import io.sharkreplay.game.Answer;
import io.sharkreplay.rules.Field;
import io.sharkreplay.rules.InputFormat;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.rules.Mistake;
import io.sharkreplay.rules.Phase;
import io.sharkreplay.rules.Position;
import io.sharkreplay.rules.Turn;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.List;

/** A tornado spirals out from the centre of a desert, and scatters the sand of each cell that it reaches. */
public final class Tornado extends LayeredGame {
    /** The sand on each cell. */
    public static final Grid SAND = Grid.named("sand").looking(Look.shaded(40));

    private static final String FUNNEL =
            "M-42-36h84l-8 14h-68zM-30-16h58l-7 13h-43zM-16 3h36l-6 13h-23zM-5 22h17l-14 20z";

    /** The tornado: one piece. */
    public static final Pieces TORNADO =
            Pieces.anonymous("tornado").looking(Look.pieces("@", FUNNEL).withHue(265));

    /** The sand that has left the board. */
    public static final Counter LOST = Counter.named("lost");

    /** Each is the cells ahead, the cells to one side, and the percentage that lands there. */
    private static final int[][] SHARES = {
        {2, 0, 5}, {1, -1, 10}, {1, 1, 10}, {0, -1, 7}, {0, 1, 7}, {0, -2, 2}, {0, 2, 2}, {-1, -1, 1}, {-1, 1, 1}
    };

    private static final InputFormat INPUT = InputFormat.firstLine(Field.oddSide("N", 3, 499))
            .grid(SAND, Field.amount("A", 0, 1000))
            .withEmptyCell((rows, columns) -> rows * columns / 2);

    /** How a heap is divided. */
    private enum Rounding {
        RIGHT,
        REST_IS_55_PERCENT,
        TO_NEAREST
    }

    /** For {@link java.util.ServiceLoader}. */
    public Tornado() {
        super("tornado", INPUT, SAND, TORNADO, LOST);
    }

    @Override
    protected void setUp(Turn turn) {
        turn.put(TORNADO, turn.cellCount() / 2);
    }

    @Override
    protected List<Phase> phases() {
        return List.of(
                new Phase("advance", Tornado::advance), new Phase("scatter", turn -> scatter(turn, Rounding.RIGHT)));
    }

    @Override
    protected boolean isOver(Position position) {
        return position.number() >= position.cellCount() - 1;
    }

    @Override
    protected Answer answer(Position end) {
        end.because("total", WorldView.NO_CELL, end.get(LOST));
        return Answer.of(end.get(LOST));
    }

    /** The way of this turn's step. The legs have 1, 1, 2, 2, 3, ... steps, so the two of length k end at turns k·k and k·(k + 1). */
    private static Heading heading(Turn turn) {
        int length = (int) Math.round(Math.sqrt(turn.number()));
        // The last leg is cut short by the corner. Only a run that misses its end goes on, and turns there.
        boolean isFirstLeg = turn.number() <= length * length && turn.number() < turn.cellCount();
        if (length % 2 == 1) {
            return isFirstLeg ? Heading.LEFT : Heading.DOWN;
        }
        return isFirstLeg ? Heading.RIGHT : Heading.UP;
    }

    private static void advance(Turn turn) {
        Heading way = heading(turn);
        for (Piece tornado : turn.pieces(TORNADO)) {
            turn.because("steps", tornado.cell(), way);
            turn.fly(tornado, way, 1);
        }
    }

    private static void scatter(Turn turn, Rounding rounding) {
        for (Piece tornado : turn.pieces(TORNADO)) {
            scatter(turn, tornado.cell(), rounding);
        }
    }

    private static void scatter(Turn turn, int cell, Rounding rounding) {
        Heading way = heading(turn);
        int row = turn.row(cell);
        int col = turn.col(cell);
        long heap = turn.get(SAND, cell);
        turn.because(heap == 0 ? "bare" : heap < 10 ? "smallHeap" : "heap", cell, heap);
        turn.set(SAND, cell, 0);
        long rest = heap;
        long lost = 0;
        for (int[] share : SHARES) {
            long amount = (heap * share[2] + (rounding == Rounding.TO_NEAREST ? 50 : 0)) / 100;
            if (amount > 0) {
                lost += blowShare(turn, row, col, way, share, heap, amount);
                rest -= amount;
            }
        }
        rest = rounding == Rounding.REST_IS_55_PERCENT ? heap * 55 / 100 : rest;
        if (rest > 0) {
            int ahead = turn.cell(row + way.rowStep(), col + way.colStep());
            turn.because(ahead == WorldView.NO_CELL ? "restLost" : "rest", ahead, heap, heap - rest, rest);
            lost += blow(turn, ahead, rest);
        }
        turn.add(LOST, lost);
    }

    /** Blows one of the {@link #SHARES} of a heap. As a method of its own it is compiled early, which speeds up a cold run. */
    private static long blowShare(Turn turn, int row, int col, Heading way, int[] share, long heap, long amount) {
        int target = turn.cell(
                row + share[0] * way.rowStep() + share[1] * way.colStep(),
                col + share[0] * way.colStep() + share[1] * way.rowStep());
        turn.because(target == WorldView.NO_CELL ? "shareLost" : "share", target, share[2], heap, amount);
        return blow(turn, target, amount);
    }

    /** Adds sand to a cell, and returns how much of it is lost. */
    private static long blow(Turn turn, int cell, long amount) {
        if (cell == WorldView.NO_CELL) {
            return amount;
        }
        turn.add(SAND, cell, amount);
        return 0;
    }

    @Override
    protected List<Mistake> mistakes() {
        return List.of(
                Mistake.inPhase("rest-is-55", "scatter", turn -> scatter(turn, Rounding.REST_IS_55_PERCENT)),
                Mistake.inPhase("not-rounded-down", "scatter", turn -> scatter(turn, Rounding.TO_NEAREST)),
                Mistake.inEnd("one-more-step", position -> position.number() >= position.cellCount()));
    }
}
