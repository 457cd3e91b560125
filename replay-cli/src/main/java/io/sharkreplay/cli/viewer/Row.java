package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.TurnEvents;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry of a page's timeline: a sentence, the pieces that it is about, and the writes that it makes to the page's state.
 *
 * <p>A row is split into its numbers and its shape, which is everything else and refers to the numbers by position. Most rows
 * share a few shapes. Number 0 is the id of the row's piece, number 1 is its cell, and equal numbers are stored once.
 */
final class Row {
    /** What a row is for. rows.js describes each. */
    enum Kind {
        STATE,
        EVENT,
        DISPUTED,
        PHASE,
        OUTSIDE,
        REASON,
        STANDING_REASON,
        ANSWER,
        WRONG,
        EXPECTED,
        UNEXPECTED
    }

    /** What an event does to a piece that it names. */
    enum Fate {
        NAMED(0),
        BORN(1),
        LEFT(2);

        /** Its number in rows.js. */
        final int code;

        Fate(int code) {
            this.code = code;
        }
    }

    private static final Pattern CELL_OR_NUMBER = Pattern.compile("\\((\\d{1,4}),(\\d{1,4})\\)|0|[1-9]\\d{0,8}");

    /** For each number, {@code c} if it is a cell, {@code -} for the id of a row without a piece, and {@code n} for any other. */
    private final StringBuilder types;

    private final StringBuilder fields = new StringBuilder();
    private final StringBuilder pieces = new StringBuilder();
    private final StringBuilder writes = new StringBuilder();
    private final StringBuilder text = new StringBuilder();
    private long[] numbers = new long[8];
    private boolean isMove;

    /** A row about the piece with this id (0 for none), on this cell (-1 for none). */
    Row(int id, int cell) {
        types = new StringBuilder(id == 0 ? "-c" : "nc");
        numbers[0] = id;
        numbers[1] = cell;
    }

    /** Sets the sentence. Its cells and numbers become slots: a position between two characters U+0001. */
    Row say(String sentence, Board board) {
        String printable = Style.printable(sentence).replace('\t', ' ');
        int end = 0;
        for (Matcher found = CELL_OR_NUMBER.matcher(printable); found.find(); ) {
            int position;
            if (found.start(1) < 0) {
                position = number(Integer.parseInt(found.group()));
            } else if (Integer.parseInt(found.group(2)) < board.columns()) {
                position = cell(Integer.parseInt(found.group(1)) * board.columns() + Integer.parseInt(found.group(2)));
            } else {
                continue;
            }
            text.append(printable, end, found.start())
                    .append('\1')
                    .append(position)
                    .append('\1');
            end = found.end();
        }
        text.append(printable, end, printable.length());
        return this;
    }

    Row icon(String name) {
        fields.append(",\"icon\":\"").append(name).append('"');
        return this;
    }

    Row phase(int index) {
        fields.append(",\"phase\":").append(index);
        return this;
    }

    /**
     * Makes this a move of its piece to its cell, if the event at this position is one.
     *
     * @param intoWall the code of the heading in which the piece ran into a wall and turned back, or 0
     */
    void moveAs(TurnEvents events, int index, int intoWall) {
        List<EventField> names = events.type(index).fields();
        isMove = names.contains(EventField.FROM);
        if (isMove) {
            int from = events.value(index, names.indexOf(EventField.FROM));
            int way = names.contains(EventField.FACING) ? events.value(index, names.indexOf(EventField.FACING)) : 0;
            fields.append(",\"from\":").append(cell(from)).append(",\"way\":").append(way);
            fields.append(",\"intoWall\":").append(way == 0 ? 0 : intoWall);
        }
    }

    Row piece(int layer, int id, Fate fate) {
        return append(pieces, layer, number(id), fate.code);
    }

    /** Sets an element of one of the page's arrays. The index and the value are positions that this row has given. */
    void write(int array, int index, int value) {
        append(writes, array, index, value);
    }

    boolean hasWrites() {
        return !writes.isEmpty();
    }

    boolean isMove() {
        return isMove;
    }

    /** Adds a number, and gives its position. */
    int number(long value) {
        return positionOf(value, 'n');
    }

    /** Adds a cell, and gives its position. */
    int cell(int cell) {
        return positionOf(cell, 'c');
    }

    int width() {
        return types.length();
    }

    long get(int position) {
        return numbers[position];
    }

    boolean isCell(int position) {
        return types.charAt(position) == 'c';
    }

    /** One line: a JSON object, a tab, and the sentence. */
    String shape(Kind kind) {
        return "{\"kind\":\"" + kind + "\",\"types\":\"" + types + "\",\"pieces\":[" + pieces + "],\"writes\":["
                + writes + "]" + fields + "}\t" + text;
    }

    private int positionOf(long value, char type) {
        for (int position = 0; position < width(); position++) {
            if (numbers[position] == value && types.charAt(position) == type) {
                return position;
            }
        }
        if (width() == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * width());
        }
        numbers[width()] = value;
        return types.append(type).length() - 1;
    }

    private Row append(StringBuilder list, int first, int second, int third) {
        list.append(list.isEmpty() ? "" : ",")
                .append(first)
                .append(',')
                .append(second)
                .append(',')
                .append(third);
        return this;
    }
}
