package io.sharkreplay.rules;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules can read: the world, and the numbers of the input. A cell is the number {@code row * columns() + col}.
 */
public sealed class Position permits Turn {
    private static final int DIGIT_BITS = 6;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final WorldView world;
    private final Board board;
    private final List<Field> orderFields;
    private final FirstLine first;
    private final int[] ruleNumbers;
    private final @Nullable Explanation explanation;

    Position(InputFormat format, Scenario scenario, WorldView world, @Nullable Explanation explanation) {
        this.world = world;
        this.explanation = explanation;
        board = world.board();
        orderFields = format.orderFields();
        ruleNumbers = scenario.rules();
        first = new FirstLine(format.firstLine, Arrays.copyOf(ruleNumbers, format.firstLine.size()));
    }

    /** The live world. */
    public final WorldView world() {
        return world;
    }

    /** The turn that is being played, or was played last. Turn 0 sets up the board. */
    public final int number() {
        return world.turn();
    }

    /** The number of rows. */
    public final int rows() {
        return board.rows();
    }

    /** The number of columns. */
    public final int columns() {
        return board.columns();
    }

    /** The number of cells. */
    public final int cellCount() {
        return board.cellCount();
    }

    /** The cell in a row and a column, both from 0, or {@link WorldView#NO_CELL} if that is off the board. */
    public final int cell(int row, int col) {
        return row >= 0 && row < rows() && col >= 0 && col < columns() ? row * columns() + col : WorldView.NO_CELL;
    }

    /** The row of a cell. */
    public final int row(int cell) {
        return cell / columns();
    }

    /** The column of a cell. */
    public final int col(int cell) {
        return cell % columns();
    }

    /** The next cell one way, or {@link WorldView#NO_CELL} at the edge. */
    public final int neighbour(int cell, Heading way) {
        return way.neighbour(cell, board);
    }

    /** The cell so many steps one way, with opposite edges joined. The distance may be negative. */
    public final int wrapped(int cell, Heading way, int distance) {
        return way.wrapped(cell, distance, board);
    }

    /** The value of a cell, and 0 for {@link WorldView#NO_CELL}. */
    public final int get(Grid grid, int cell) {
        return cell == WorldView.NO_CELL ? 0 : world.get(grid, cell);
    }

    /** The value of a counter. */
    public final long get(Counter counter) {
        return world.get(counter);
    }

    /** A number of the input's first line, or of this turn's order. */
    public final int get(Field field) {
        int column = orderFields.indexOf(field);
        if (column < 0) {
            return first.get(field);
        }
        if (number() < 1 || number() > first.turns()) {
            throw new IllegalArgumentException(Messages.get("rules.noOrder", number()));
        }
        return ruleNumbers[first.fields().size() + (number() - 1) * orderFields.size() + column];
    }

    /** The heading that a {@link Field#heading} field has in the first line, or in this turn's order. */
    public final Heading heading(Field field) {
        return field.headings.get(get(field) - field.min);
    }

    /** A copy of a grid's values by cell, for a rule that acts on all cells at once. */
    public final int[] values(Grid grid) {
        int[] values = new int[cellCount()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = world.get(grid, cell);
        }
        return values;
    }

    /** The pieces of a layer. Later writes do not change the list. */
    public final List<Piece> pieces(Pieces layer) {
        return world.pieces(layer);
    }

    /** The pieces of a layer, in a list for each cell that has any, by rising cell. */
    public final List<List<Piece>> piecesByCell(Pieces layer) {
        Piece[] pieces = pieces(layer).toArray(new Piece[0]);
        // A radix sort: comparing random cells would mispredict every other branch.
        for (int shift = 0; (cellCount() - 1) >> shift != 0; shift += DIGIT_BITS) {
            pieces = sortedByDigit(pieces, shift);
        }
        List<List<Piece>> groups = new ArrayList<>();
        int cell = WorldView.NO_CELL;
        for (Piece piece : pieces) {
            if (piece.cell() != cell) {
                cell = piece.cell();
                groups.add(new ArrayList<>(2));
            }
            groups.get(groups.size() - 1).add(piece);
        }
        return groups;
    }

    private static Piece[] sortedByDigit(Piece[] pieces, int shift) {
        int[] starts = new int[DIGIT_MASK + 2];
        for (Piece piece : pieces) {
            starts[((piece.cell() >> shift) & DIGIT_MASK) + 1]++;
        }
        for (int digit = 1; digit < starts.length; digit++) {
            starts[digit] += starts[digit - 1];
        }
        Piece[] sorted = new Piece[pieces.length];
        for (Piece piece : pieces) {
            sorted[starts[(piece.cell() >> shift) & DIGIT_MASK]++] = piece;
        }
        return sorted;
    }

    /** The sum of a grid's values. */
    public final long sum(Grid grid) {
        long sum = 0;
        for (int value : values(grid)) {
            sum += value;
        }
        return sum;
    }

    /** The sum of an attribute over some pieces. */
    public final long sum(List<Piece> pieces, Attribute attribute) {
        long sum = 0;
        for (Piece piece : pieces) {
            sum += piece.get(attribute);
        }
        return sum;
    }

    /**
     * Says why the rules do what they do on a cell. This changes nothing, and costs little unless someone asks for reasons.
     *
     * @param key selects the text {@code why.KEY}. If there is also a text {@code situation.KEY}, the judge aims boards at it
     * @param cell <code>{0}</code> in the text; {@link WorldView#NO_CELL} for a reason that has no place
     * @param arguments <code>{1}</code> and on. A {@link Heading} is put into words, and a {@link Piece} stands for its cell
     */
    public final void because(String key, int cell, Object... arguments) {
        if (explanation != null) {
            explanation.add(key, cell == WorldView.NO_CELL ? List.of() : List.of(cell), arguments);
        }
    }

    /** The same, for a reason that concerns several cells. The first is <code>{0}</code>. */
    public final void because(String key, List<Integer> cells, Object... arguments) {
        if (explanation != null) {
            explanation.add(key, cells, arguments);
        }
    }

    /** Whether the input's last turn has been played. */
    final boolean isLastTurn() {
        if (first.turns() < 0) {
            throw new IllegalArgumentException(Messages.get("rules.noEnd"));
        }
        return number() >= first.turns();
    }

    /** Files the reasons that follow under this rule. */
    final void explain(String rule) {
        if (explanation != null) {
            explanation.begin(rule);
        }
    }
}
