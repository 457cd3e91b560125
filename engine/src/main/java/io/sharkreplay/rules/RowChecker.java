package io.sharkreplay.rules;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.WorldView;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the rows of one section, in order. */
final class RowChecker {
    private final FirstLine first;
    private final Section section;
    private final boolean inContest;
    private final Field[] fields;
    private final int[] maxima;
    private final int emptyCell;
    private final Map<Integer, Integer> pieceByCell = new HashMap<>();
    private int row = -1;

    RowChecker(InputFormat format, FirstLine first, Section section, boolean inContest) {
        this.first = first;
        this.section = section;
        this.inContest = inContest;
        fields = new Field[section.width(first)];
        maxima = new int[fields.length];
        for (int column = 0; column < fields.length; column++) {
            fields[column] = section.field(first, column);
            maxima[column] = first.max(fields[column], inContest);
        }
        emptyCell = section instanceof Section.Cells ? format.emptyCell(first) : WorldView.NO_CELL;
    }

    /** What is wrong with the next row, or null. */
    @Nullable
    String nextFault(int[] numbers) {
        row++;
        for (int column = 0; column < fields.length; column++) {
            if (numbers[column] < fields[column].min || numbers[column] > maxima[column]) {
                String fault = first.fault(fields[column], numbers[column], inContest);
                return section instanceof Section.Cells
                        ? Messages.get("rules.inColumn", column + 1, String.valueOf(fault))
                        : fault;
            }
        }
        if (emptyCell >= 0 && emptyCell / fields.length == row && numbers[emptyCell % fields.length] != 0) {
            return Messages.get("rules.notEmpty", emptyCell % fields.length + 1, numbers[emptyCell % fields.length]);
        }
        if (section instanceof Section.PieceList) {
            Integer earlier = pieceByCell.putIfAbsent(numbers[0] * first.columns() + numbers[1], row);
            return earlier == null
                    ? null
                    : Messages.get("rules.sameCell", row + 1, earlier + 1, numbers[0], numbers[1]);
        }
        return null;
    }
}
