package io.sharkreplay.game.adult;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceLine;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.InputException;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One way in which the numbers of a trace line may stand for the board.
 *
 * @param width the side of the printed array, which may be larger than the board
 * @param base the row and column of that array at which the board starts
 * @param pairs whether a cell is a smell's two numbers, and not a shark's one
 * @param ownerFirst the order within such a pair
 */
record AdultExamTraceLayout(Board board, int width, int base, boolean pairs, boolean ownerFirst) {
    /** The layouts that have as many numbers as the first line, the usual one first. No square is twice another. */
    static List<AdultExamTraceLayout> fitting(List<TraceLine> lines, Board board, TraceSettings settings)
            throws InputException {
        if (lines.isEmpty()) {
            return List.of(new AdultExamTraceLayout(board, board.size(), 0, false, true));
        }
        int count = lines.get(0).numbers().length;
        List<AdultExamTraceLayout> layouts = new ArrayList<>();
        for (boolean pairs : List.of(false, true)) {
            int width = (int) Math.sqrt(pairs ? count / 2.0 : count);
            for (int base : settings.bases()) {
                for (String first : settings.choices("pair", "owner", "turns")) {
                    AdultExamTraceLayout layout =
                            new AdultExamTraceLayout(board, width, base, pairs, first.equals("owner"));
                    if (layout.count() == count && base + board.size() <= width) {
                        layouts.add(layout);
                    }
                }
            }
        }
        if (layouts.isEmpty()) {
            int side = board.size() + settings.bases().get(0);
            throw lines.get(0).error(Messages.get("adultExam.trace.count", count, side * side, 2 * side * side));
        }
        return layouts;
    }

    /** The shark on a cell, or the owner of its smell; 0 for none, which programs also write as -1 or as no turns left. */
    int owner(TraceLine line, int cell) {
        if (pairs && turnsLeft(line, cell) <= 0) {
            return 0;
        }
        return Math.max(line.numbers()[index(cell) + (pairs && !ownerFirst ? 1 : 0)], 0);
    }

    int turnsLeft(TraceLine line, int cell) {
        return line.numbers()[index(cell) + (ownerFirst ? 1 : 0)];
    }

    /**
     * What a line shows. Where that is smells, a shark is taken to be on the freshest of its smells that are not just
     * {@code smellsBefore}, a turn older.
     */
    ObservedStep step(TraceLine line, int turn, int[] smellsBefore) {
        int[] cells = new int[board.sharkCount()];
        Arrays.fill(cells, WorldView.NO_CELL);
        int[] smells = new int[pairs ? 2 * board.cellCount() : 0];
        for (int cell = 0; cell < board.cellCount(); cell++) {
            int shark = owner(line, cell);
            if (shark != 0 && pairs) {
                int left = turnsLeft(line, cell);
                smells[2 * cell] = shark;
                smells[2 * cell + 1] = left;
                boolean isNew = smellsBefore[2 * cell] != shark || smellsBefore[2 * cell + 1] != left + 1;
                if (isNew && (cells[shark - 1] == WorldView.NO_CELL || left > turnsLeft(line, cells[shark - 1]))) {
                    cells[shark - 1] = cell;
                }
            } else if (shark != 0) {
                cells[shark - 1] = cell;
            }
        }
        return new ObservedStep(turn, cells).with(Aspect.SMELLS, smells);
    }

    /** Why the line cannot be read in this way. */
    Optional<InputException> fault(TraceLine line) {
        if (line.numbers().length != count()) {
            return Optional.of(
                    line.error(Messages.get("adultExam.trace.countChanged", line.numbers().length, count())));
        }
        BitSet seen = new BitSet();
        for (int cell = 0; cell < board.cellCount(); cell++) {
            int owner = owner(line, cell);
            if (owner > board.sharkCount()) {
                return Optional.of(
                        line.error(Messages.get("adultExam.trace.noShark", owner, place(cell), board.sharkCount())));
            }
            if (!pairs && owner != 0 && seen.get(owner)) {
                return Optional.of(line.error(Messages.get("adultExam.trace.twice", owner, place(cell))));
            }
            if (pairs && turnsLeft(line, cell) > 2 * AdultRules.MAX_SMELL_TURNS) {
                return Optional.of(
                        line.error(Messages.get("adultExam.trace.longSmell", turnsLeft(line, cell), place(cell))));
            }
            seen.set(owner);
        }
        return hasSharkInMargin(line)
                ? Optional.of(line.error(Messages.get("adultExam.trace.margin", width, board.size())))
                : Optional.empty();
    }

    /** A margin may be filled with any one value that marks a wall, but a lone shark there has left the board. */
    private boolean hasSharkInMargin(TraceLine line) {
        int perCell = pairs ? 2 : 1;
        return width > board.size()
                && IntStream.range(0, count())
                                .filter(index ->
                                        !isInside(index / perCell / width) || !isInside(index / perCell % width))
                                .map(index -> Math.max(line.numbers()[index], 0))
                                .distinct()
                                .count()
                        > 1;
    }

    private boolean isInside(int rowOrColumn) {
        return rowOrColumn >= base && rowOrColumn < base + board.size();
    }

    private int count() {
        return width * width * (pairs ? 2 : 1);
    }

    private int index(int cell) {
        return ((cell / board.size() + base) * width + cell % board.size() + base) * (pairs ? 2 : 1);
    }

    private String place(int cell) {
        return Messages.cell(cell / board.size(), cell % board.size());
    }
}
