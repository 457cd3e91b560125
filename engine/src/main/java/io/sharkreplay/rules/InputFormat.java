package io.sharkreplay.rules;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a game's input: a first line, and then grids, a list of pieces and orders, in the order in which they are
 * added here. From it the engine reads, writes, generates and shrinks boards. Immutable.
 */
public final class InputFormat {
    final List<Field> firstLine;
    final List<Section> sections;
    private final @Nullable IntBinaryOperator emptyCell;

    private InputFormat(List<Field> firstLine, List<Section> sections, @Nullable IntBinaryOperator emptyCell) {
        this.firstLine = firstLine;
        this.sections = sections;
        this.emptyCell = emptyCell;
    }

    /** An input whose first line has these numbers. They must include the board's side, or its rows and its columns. */
    public static InputFormat firstLine(Field... fields) {
        InputFormat format = new InputFormat(List.of(fields), List.of(), null);
        require(
                format.has(Field.Role.SIDE) || (format.has(Field.Role.ROWS) && format.has(Field.Role.COLUMNS)),
                "rules.noSize");
        return format;
    }

    /** Then a line for each row of a grid. */
    public InputFormat grid(Grid grid, Field cell) {
        return plus(new Section.Cells(grid, cell));
    }

    /**
     * Then a line for each piece, with its row and column from 1 and a number for each of its layer's attributes. No two pieces
     * start on one cell. The first line needs a {@link Field#pieceCount}.
     */
    public InputFormat pieces(Pieces layer, Field... attributes) {
        require(
                has(Field.Role.PIECE_COUNT)
                        && attributes.length == layer.attributes().size(),
                "rules.badPieces");
        return plus(new Section.PieceList(layer, List.of(attributes)));
    }

    /** Then a line for each turn, whose numbers a phase reads with {@link Position#get(Field)}. The first line needs {@link Field#turns}. */
    public InputFormat orders(Field... fields) {
        return plusOrders(new Section.Orders(List.of(fields), false));
    }

    /** Then one line with a number for each turn; otherwise like {@link #orders}. */
    public InputFormat ordersOnOneLine(Field field) {
        return plusOrders(new Section.Orders(List.of(field), true));
    }

    /** This format, with one cell that must be 0 in every grid. The function gets the rows and the columns, and gives that cell. */
    public InputFormat withEmptyCell(IntBinaryOperator cell) {
        return new InputFormat(firstLine, sections, cell);
    }

    boolean has(Field.Role role) {
        for (Field field : firstLine) {
            if (field.role == role) {
                return true;
            }
        }
        return false;
    }

    /** The fields of one turn's order; empty if the input has no orders. */
    List<Field> orderFields() {
        for (Section section : sections) {
            if (section instanceof Section.Orders orders) {
                return orders.fields();
            }
        }
        return List.of();
    }

    /** The cell that must be 0, or {@link WorldView#NO_CELL}. */
    int emptyCell(FirstLine first) {
        return emptyCell == null ? WorldView.NO_CELL : emptyCell.applyAsInt(first.rows(), first.columns());
    }

    private InputFormat plusOrders(Section.Orders orders) {
        require(has(Field.Role.TURNS) && orderFields().isEmpty(), "rules.badOrders");
        return plus(orders);
    }

    private InputFormat plus(Section section) {
        List<Section> longer = new ArrayList<>(sections);
        longer.add(section);
        return new InputFormat(firstLine, List.copyOf(longer), emptyCell);
    }

    private static void require(boolean condition, String key) {
        if (!condition) {
            throw new IllegalArgumentException(Messages.get(key));
        }
    }
}
