package io.sharkreplay.game.firestorm;

import io.sharkreplay.game.Answer;
import io.sharkreplay.rules.Family;
import io.sharkreplay.rules.Field;
import io.sharkreplay.rules.InputFormat;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.rules.Mistake;
import io.sharkreplay.rules.Phase;
import io.sharkreplay.rules.Position;
import io.sharkreplay.rules.Turn;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;

/** Each storm turns the blocks of an ice field, and then melts the ice that is exposed. */
public class Firestorm extends LayeredGame {
    /** The ice on each cell. */
    public static final Grid ICE = Grid.named("ice").looking(Look.shaded(190));

    private static final Field EXPONENT = Field.sideExponent("N", 2, 6);
    private static final Field DEPTH = Field.amount("A", 0, 100);
    private static final Field LEVEL = Field.code("L", 0, 11).atMost(EXPONENT);
    private static final InputFormat INPUT = InputFormat.firstLine(EXPONENT, Field.turns("Q", 1, 1000))
            .grid(ICE, DEPTH)
            .ordersOnOneLine(LEVEL);

    private final Rotation rotation;
    private final Rotation twinRotation;

    /** For {@link java.util.ServiceLoader}. */
    public Firestorm() {
        this("firestorm", Rotation.OF_CELLS, Rotation.OF_QUADRANTS);
    }

    Firestorm(String id, Rotation rotation, Rotation twinRotation) {
        super(id, INPUT, ICE);
        this.rotation = rotation;
        this.twinRotation = twinRotation;
    }

    /** The ways to turn a block a quarter clockwise. */
    enum Rotation {
        OF_CELLS,
        /** The four quadrants change places, and are not turned themselves. */
        OF_QUADRANTS;

        /** For each cell, the cell whose ice comes there. */
        int[] sources(Position board) {
            int side = 1 << board.get(LEVEL);
            int unit = this == OF_CELLS ? 1 : Math.max(side / 2, 1);
            // The bits of a row or a column that number the units within a block.
            int mask = side - unit;
            int[] sources = new int[board.cellCount()];
            for (int row = 0, cell = 0; row < board.rows(); row++) {
                for (int col = 0; col < board.columns(); col++) {
                    sources[cell++] = board.cell((row & ~mask) | (~col & mask), (col & ~mask) | (row & mask));
                }
            }
            return sources;
        }
    }

    @Override
    protected List<Phase> phases() {
        return List.of(
                new Phase("rotate", turn -> rotate(turn, rotation)),
                new Phase("melt", turn -> melt(turn, turn.values(ICE), false)));
    }

    @Override
    public int answerLength() {
        return 2;
    }

    @Override
    protected Answer answer(Position end) {
        long ice = end.sum(ICE);
        List<Integer> lump = largestLump(end, false);
        end.because("total", WorldView.NO_CELL, ice);
        end.because(lump.isEmpty() ? "noLump" : lump.size() == 1 ? "loneCell" : "lump", lump, lump.size());
        return Answer.of(ice, lump.size());
    }

    private static void rotate(Turn turn, Rotation rotation) {
        int side = 1 << turn.get(LEVEL);
        turn.because(
                side == 1 ? "still" : side == turn.rows() ? "wholeBoard" : "blocks",
                WorldView.NO_CELL,
                turn.get(LEVEL),
                side);
        int[] before = turn.values(ICE);
        int[] sources = rotation.sources(turn);
        for (int cell = 0; cell < before.length; cell++) {
            turn.set(ICE, cell, before[sources[cell]]);
        }
    }

    /** Melts each cell that has too few icy neighbours in {@code seen}. By the rules that is a copy, which stays as it is. */
    private static void melt(Turn turn, int[] seen, boolean inPlace) {
        for (int row = 0, cell = 0; row < turn.rows(); row++) {
            for (int col = 0; col < turn.columns(); col++, cell++) {
                int icy = icy(seen, turn.cell(row - 1, col))
                        + icy(seen, turn.cell(row + 1, col))
                        + icy(seen, turn.cell(row, col - 1))
                        + icy(seen, turn.cell(row, col + 1));
                if (icy < 3 && turn.get(ICE, cell) > 0) {
                    turn.because(turn.get(ICE, cell) == 1 ? "meltsAway" : "melts", cell, icy);
                    turn.add(ICE, cell, -1);
                    seen[cell] -= inPlace ? 1 : 0;
                }
            }
        }
    }

    private static int icy(int[] ice, int cell) {
        return cell != WorldView.NO_CELL && ice[cell] > 0 ? 1 : 0;
    }

    /** The cells of the first largest lump, found by breadth-first search. By the rules a search starts only on ice. */
    private static List<Integer> largestLump(Position end, boolean startsAnywhere) {
        boolean[] isVisited = new boolean[end.cellCount()];
        List<Integer> largest = List.of();
        for (int start = 0; start < isVisited.length; start++) {
            if (isVisited[start] || (end.get(ICE, start) <= 0 && !startsAnywhere)) {
                continue;
            }
            isVisited[start] = true;
            List<Integer> lump = new ArrayList<>(List.of(start));
            for (int index = 0; index < lump.size(); index++) {
                for (Heading way : Heading.STRAIGHT) {
                    int next = end.neighbour(lump.get(index), way);
                    if (end.get(ICE, next) > 0 && !isVisited[next]) {
                        isVisited[next] = true;
                        lump.add(next);
                    }
                }
            }
            largest = lump.size() > largest.size() ? lump : largest;
        }
        return largest;
    }

    @Override
    protected List<Mistake> mistakes() {
        return List.of(
                Mistake.inPhase("melts-in-place", "melt", turn -> melt(turn, turn.values(ICE), true)),
                Mistake.inPhase("counts-before-rotation", "melt", turn -> melt(turn, beforeRotation(turn), false)),
                Mistake.inAnswer(
                        "lump-from-empty-cell",
                        end -> Answer.of(end.sum(ICE), largestLump(end, true).size())),
                Mistake.inAnswer("lone-cell-is-zero", end -> {
                    int cells = largestLump(end, false).size();
                    return Answer.of(end.sum(ICE), cells == 1 ? 0 : cells);
                }),
                Mistake.inPhase("twin-rotation", "rotate", turn -> rotate(turn, twinRotation)));
    }

    private int[] beforeRotation(Turn turn) {
        int[] sources = rotation.sources(turn);
        int[] before = new int[sources.length];
        for (int cell = 0; cell < sources.length; cell++) {
            before[sources[cell]] = turn.get(ICE, cell);
        }
        return before;
    }

    /** A wrong rotation changes the answer only where some ice is thin, and the whole board turned has the same answer. */
    @Override
    protected List<Family> families() {
        return List.of(
                Family.named("thin-ice").with(EXPONENT, 3, 3).with(DEPTH, 0, 3).with(LEVEL, 1, 2));
    }
}
