package io.sharkreplay.rules;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Pieces;
import java.util.List;
import java.util.StringJoiner;

/** A block of the input after its first line: rows of numbers, all of one width. */
sealed interface Section {
    int rowCount(FirstLine first);

    int width(FirstLine first);

    /** The field of a column. */
    Field field(FirstLine first, int column);

    /** How an error names a row. */
    String label(int row, int rowCount);

    /** Rows with a number for each cell of a grid. */
    record Cells(Grid grid, Field field) implements Section {
        @Override
        public int rowCount(FirstLine first) {
            return first.rows();
        }

        @Override
        public int width(FirstLine first) {
            return first.columns();
        }

        @Override
        public Field field(FirstLine first, int column) {
            return field;
        }

        @Override
        public String label(int row, int rowCount) {
            return Messages.get("input.row", row + 1, rowCount);
        }
    }

    /** A row for each piece: its row and its column, counted from 1, and then its attributes. */
    record PieceList(Pieces layer, List<Field> attributes) implements Section {
        @Override
        public int rowCount(FirstLine first) {
            return first.pieceCount();
        }

        @Override
        public int width(FirstLine first) {
            return 2 + attributes.size();
        }

        @Override
        public Field field(FirstLine first, int column) {
            return switch (column) {
                case 0 -> Field.code("r", 1, first.rows());
                case 1 -> Field.code("c", 1, first.columns());
                default -> attributes.get(column - 2);
            };
        }

        @Override
        public String label(int row, int rowCount) {
            return Messages.get("rules.pieceLine", ("r c " + namesOf(attributes)).strip(), row + 1, rowCount);
        }
    }

    /** A row for each turn. With {@code isOneLine}, the input has all of them on one line. */
    record Orders(List<Field> fields, boolean isOneLine) implements Section {
        @Override
        public int rowCount(FirstLine first) {
            return first.turns();
        }

        @Override
        public int width(FirstLine first) {
            return fields.size();
        }

        @Override
        public Field field(FirstLine first, int column) {
            return fields.get(column);
        }

        @Override
        public String label(int row, int rowCount) {
            return isOneLine
                    ? Messages.get("rules.orderRow", namesOf(fields))
                    : Messages.get("rules.orderLine", namesOf(fields), row + 1, rowCount);
        }
    }

    /** The fields' names, with spaces between. */
    static String namesOf(List<Field> fields) {
        StringJoiner names = new StringJoiner(" ");
        for (Field field : fields) {
            names.add(field.name);
        }
        return names.toString();
    }
}
