package io.sharkreplay.rules;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Heading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One kind of number in a game's input, with its name in the problem statement and its limits. The contest's limits bound the
 * boards that the judge makes; the reader accepts more, up to the engine's own limits. Immutable, and compared by identity.
 */
public final class Field {
    /** The most turns that an input can ask for. */
    public static final int MAX_TURNS = 1_000_000;

    /** The largest amount that an input can have. */
    public static final int MAX_AMOUNT = 1_000_000_000;

    /** What a field's number says. */
    enum Role {
        SIDE,
        ROWS,
        COLUMNS,
        TURNS,
        PIECE_COUNT,
        VALUE
    }

    final String name;
    final Role role;
    final int min;
    final int contestMax;
    final int max;

    // Each is set only on a fresh copy, before that is returned.
    int step = 1;
    boolean isExponent;
    List<Heading> headings = List.of();

    @Nullable
    Field bound;

    boolean isBoundStrict;

    private Field(String name, Role role, int min, int contestMax, int max) {
        if (min < 0 || min > contestMax || contestMax > max) {
            throw new IllegalArgumentException(Messages.get("rules.badLimits", name, max));
        }
        this.name = name;
        this.role = role;
        this.min = min;
        this.contestMax = contestMax;
        this.max = max;
    }

    /** The number of rows, and of columns, of a square board. */
    public static Field side(String name, int min, int contestMax) {
        return new Field(name, Role.SIDE, min, contestMax, Board.MAX_SIZE);
    }

    /** The side of a square board, which must be odd. */
    public static Field oddSide(String name, int min, int contestMax) {
        Field field = new Field(name, Role.SIDE, min | 1, contestMax, Board.MAX_SIZE - 1);
        field.step = 2;
        return field;
    }

    /** The exponent N of a square board whose side is 2 to the power of N. */
    public static Field sideExponent(String name, int min, int contestMax) {
        Field field = new Field(name, Role.SIDE, min, contestMax, Integer.numberOfTrailingZeros(Board.MAX_SIZE));
        field.isExponent = true;
        return field;
    }

    /** The number of rows of a rectangular board. */
    public static Field rows(String name, int min, int contestMax) {
        return new Field(name, Role.ROWS, min, contestMax, Board.MAX_SIZE);
    }

    /** The number of columns of a rectangular board. */
    public static Field columns(String name, int min, int contestMax) {
        return new Field(name, Role.COLUMNS, min, contestMax, Board.MAX_SIZE);
    }

    /** The number of turns, and so of the input's orders. */
    public static Field turns(String name, int min, int contestMax) {
        return new Field(name, Role.TURNS, min, contestMax, MAX_TURNS);
    }

    /** The number of pieces that the input lists: at most one for each cell. */
    public static Field pieceCount(String name, int min, int contestMax) {
        return new Field(name, Role.PIECE_COUNT, min, contestMax, Board.MAX_SHARKS);
    }

    /** A quantity, such as a mass or a distance. */
    public static Field amount(String name, int min, int contestMax) {
        return new Field(name, Role.VALUE, min, contestMax, MAX_AMOUNT);
    }

    /** A code, such as the kind of a cell. The reader accepts no number past {@code max}. */
    public static Field code(String name, int min, int max) {
        return new Field(name, Role.VALUE, min, max, max);
    }

    /** A direction. The input numbers these headings in order, from {@code first}. */
    public static Field heading(String name, int first, List<Heading> headings) {
        Field field = code(name, first, first + headings.size() - 1);
        field.headings = List.copyOf(headings);
        return field;
    }

    /** This field, which must not exceed a field of the first line. */
    public Field atMost(Field other) {
        return bounded(other, true);
    }

    /** This field, which in the contest does not exceed a field of the first line. The reader accepts more. */
    public Field inContestAtMost(Field other) {
        return bounded(other, false);
    }

    /** The field's name. */
    @Override
    public String toString() {
        return name;
    }

    /** Whether it gives the board's rows, its columns, or both. */
    boolean isExtent() {
        return role == Role.SIDE || role == Role.ROWS || role == Role.COLUMNS;
    }

    /** The length in cells that this number stands for. */
    int length(int number) {
        return isExponent ? 1 << number : number;
    }

    /** The largest number that stands for at most this length; below {@link #min} if there is none. */
    int numberForLength(int length) {
        int number = isExponent ? Integer.SIZE - 1 - Integer.numberOfLeadingZeros(Math.max(length, 1)) : length;
        return number - Math.floorMod(number - min, step);
    }

    /** The value in a layer that this number of the input stands for. */
    int stored(int number) {
        return headings.isEmpty() ? number : headings.get(number - min).code();
    }

    /** The reverse of {@link #stored}; below {@link #min} for a heading that the input cannot express. */
    int written(int value) {
        return headings.isEmpty() ? value : min + headings.indexOf(Heading.ofCode(value));
    }

    private Field bounded(Field other, boolean isStrict) {
        Field copy = new Field(name, role, min, contestMax, max);
        copy.step = step;
        copy.isExponent = isExponent;
        copy.headings = headings;
        copy.bound = other;
        copy.isBoundStrict = isStrict;
        return copy;
    }
}
