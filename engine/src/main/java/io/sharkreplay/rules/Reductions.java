package io.sharkreplay.rules;

import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The inputs that are one edit simpler than a given one, the boldest edits first. Some of them may be invalid. */
final class Reductions {
    /** In a larger section, rows and numbers are not edited one by one: there would be too many edits to try. */
    private static final int MAX_NUMBERS_EDITED_SINGLY = 300;

    private final Input input;
    private final FirstLine first;
    private final List<Input> found = new ArrayList<>();

    private Reductions(Input input) {
        this.input = input;
        first = input.first();
    }

    static List<Input> of(Input input) {
        Reductions edits = new Reductions(input);
        edits.removeRuns(Field.Role.TURNS, input.first().turns());
        edits.crop();
        edits.removeRuns(Field.Role.PIECE_COUNT, input.first().pieceCount());
        for (int section = 0; section < input.sections().size(); section++) {
            edits.lowerValues(section);
        }
        return edits.found;
    }

    /** The input without the turns, or the pieces, from one position up to another. */
    static Input without(Input input, Field.Role role, int from, int to) {
        FirstLine first = input.first();
        int count = role == Field.Role.TURNS ? first.turns() : first.pieceCount();
        Input shorter = new Input(input.format(), first.with(role, count - (to - from)), input.sections());
        for (int index = 0; index < input.sections().size(); index++) {
            Section section = input.format().sections.get(index);
            if (role == Field.Role.TURNS ? section instanceof Section.Orders : section instanceof Section.PieceList) {
                List<int[]> rows = new ArrayList<>(input.sections().get(index));
                rows.subList(from, to).clear();
                shorter = shorter.withRows(index, rows);
            }
        }
        return shorter;
    }

    /** Removes all but the first, then halves, quarters and so on, each time from the end backwards. */
    private void removeRuns(Field.Role role, int count) {
        if (count > 1) {
            found.add(without(input, role, 1, count));
        }
        for (int length = (count + 1) / 2; length > 0 && count / length <= 32; length /= 2) {
            for (int to = count; to > 0; to -= length) {
                found.add(without(input, role, Math.max(to - length, 0), to));
            }
        }
    }

    /** Keeps a corner or the middle of the board: about half of its length, or one step less than all. */
    private void crop() {
        for (Field field : first.fields()) {
            if (field.isExtent()) {
                int length = field.length(first.get(field));
                for (int kept : new int[] {(length + 1) / 2, length - 1}) {
                    FirstLine smaller = first.with(field.role, Math.max(field.min, field.numberForLength(kept)));
                    int rows = first.rows() - smaller.rows();
                    int columns = first.columns() - smaller.columns();
                    int[][] offsets = {{0, 0}, {rows, 0}, {rows / 2, columns / 2}, {0, columns}, {rows, columns}};
                    for (int i = 0; rows + columns > 0 && i < offsets.length; i++) {
                        found.add(window(smaller, offsets[i][0], offsets[i][1]));
                    }
                }
            }
        }
    }

    private Input window(FirstLine smaller, int top, int left) {
        FirstLine line = smaller;
        List<List<int[]>> sections = new ArrayList<>();
        for (int index = 0; index < input.sections().size(); index++) {
            Section section = input.format().sections.get(index);
            List<int[]> rows = new ArrayList<>();
            if (section instanceof Section.Cells) {
                for (int[] row : input.sections().get(index).subList(top, top + smaller.rows())) {
                    rows.add(Arrays.copyOfRange(row, left, left + smaller.columns()));
                }
                int empty = input.format().emptyCell(smaller);
                if (empty != WorldView.NO_CELL) {
                    rows.get(empty / smaller.columns())[empty % smaller.columns()] = 0;
                }
            } else if (section instanceof Section.PieceList) {
                for (int[] row : input.sections().get(index)) {
                    if (row[0] > top
                            && row[0] <= top + smaller.rows()
                            && row[1] > left
                            && row[1] <= left + smaller.columns()) {
                        rows.add(with(with(row, 0, row[0] - top), 1, row[1] - left));
                    }
                }
                line = line.with(Field.Role.PIECE_COUNT, rows.size());
            } else {
                rows = mapped(
                        index, (column, number) -> Math.min(number, smaller.max(section.field(smaller, column), true)));
            }
            sections.add(rows);
        }
        return new Input(input.format(), line, sections);
    }

    private void lowerValues(int index) {
        Section section = input.format().sections.get(index);
        int width = section.width(first);
        int[] minima = IntStream.range(0, width)
                .map(column -> section.field(first, column).min)
                .toArray();
        int firstValue = section instanceof Section.PieceList ? 2 : 0;
        List<IntBinaryOperator> lowerings = List.of(
                (column, number) -> minima[column],
                (column, number) -> Math.min(number, minima[column] + 1),
                (column, number) -> (minima[column] + number) / 2,
                (column, number) -> Math.max(minima[column], number - 1));
        List<int[]> rows = input.sections().get(index);
        for (IntBinaryOperator lower : lowerings) {
            if (section instanceof Section.Cells) {
                found.add(input.withRows(index, mapped(index, lower)));
            }
            for (int column = firstValue; column < width && !(section instanceof Section.Cells); column++) {
                int only = column;
                found.add(input.withRows(
                        index, mapped(index, (at, number) -> at == only ? lower.applyAsInt(at, number) : number)));
            }
        }
        for (int row = 0; section instanceof Section.Cells && row < Math.min(rows.size(), 32); row++) {
            replaceRow(index, row, minima);
        }
        if (rows.size() * width <= MAX_NUMBERS_EDITED_SINGLY) {
            for (IntBinaryOperator lower : lowerings) {
                for (int row = 0; row < rows.size(); row++) {
                    for (int column = firstValue; column < width; column++) {
                        int[] numbers = rows.get(row);
                        replaceRow(index, row, with(numbers, column, lower.applyAsInt(column, numbers[column])));
                    }
                }
            }
        }
    }

    private void replaceRow(int section, int row, int[] numbers) {
        if (!Arrays.equals(input.sections().get(section).get(row), numbers)) {
            List<int[]> rows = new ArrayList<>(input.sections().get(section));
            rows.set(row, numbers);
            found.add(input.withRows(section, rows));
        }
    }

    /** A section's rows, with a function of column and number applied to each number. */
    private List<int[]> mapped(int section, IntBinaryOperator function) {
        List<int[]> rows = new ArrayList<>();
        for (int[] row : input.sections().get(section)) {
            int[] changed = new int[row.length];
            Arrays.setAll(changed, column -> function.applyAsInt(column, row[column]));
            rows.add(changed);
        }
        return rows;
    }

    private static int[] with(int[] row, int column, int number) {
        int[] changed = row.clone();
        changed[column] = number;
        return changed;
    }
}
