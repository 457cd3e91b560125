package io.sharkreplay.rules;

import static io.sharkreplay.exam.RandomChoices.between;
import static io.sharkreplay.exam.RandomChoices.oneOf;

import io.sharkreplay.exam.RandomChoices;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.internal.text.InputChecks;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Draws one valid input of a {@link Family}. */
final class RandomInput {
    private final InputFormat format;
    private final Family family;
    private final RandomGenerator random;
    private final boolean inContest;

    /** Without {@code inContest}, the family's ranges may go past the contest's limits. */
    RandomInput(InputFormat format, Family family, RandomGenerator random, boolean inContest) {
        this.format = format;
        this.family = family;
        this.random = random;
        this.inContest = inContest;
    }

    /**
     * An input of a shape that a user asked for, which may be past the contest's limits.
     *
     * @throws IllegalArgumentException if the format has no such input
     */
    static Input ofShape(InputFormat format, BoardShape shape, RandomGenerator random) {
        if (shape.sharks().isPresent() && !format.has(Field.Role.PIECE_COUNT)) {
            throw new IllegalArgumentException(Messages.get("rules.noPieces"));
        }
        if (shape.turns().isPresent() && !format.has(Field.Role.TURNS)) {
            throw new IllegalArgumentException(Messages.get("game.noTurns"));
        }
        Family family = Family.named("generated");
        int smallestSide = (int) Math.ceil(Math.sqrt(shape.sharks().orElse(0)));
        for (Field field : format.firstLine) {
            OptionalInt length =
                    field.role == Field.Role.ROWS && shape.rows().isPresent() ? shape.rows() : shape.size();
            if (field.isExtent() && length.isPresent()) {
                int number = numberFor(field, length.getAsInt());
                family = family.with(field, number, number);
            } else if (field.isExtent() && smallestSide > 0) {
                int number = field.numberForLength(smallestSide - 1) + field.step;
                family = family.with(field, number, number);
            } else if (field.role == Field.Role.TURNS && shape.turns().isPresent()) {
                int turns = InputChecks.inRange(field.name, shape.turns().getAsInt(), field.min, field.max);
                family = family.with(field, turns, turns);
            } else if (field.role == Field.Role.PIECE_COUNT && shape.sharks().isPresent()) {
                family = family.with(
                        field, shape.sharks().getAsInt(), shape.sharks().getAsInt());
            }
        }
        Input input = new RandomInput(format, family, random, false).draw();
        for (Field field : format.firstLine) {
            if (field.role == Field.Role.PIECE_COUNT && shape.sharks().isPresent()) {
                InputChecks.inRange(
                        field.name,
                        shape.sharks().getAsInt(),
                        field.min,
                        input.first().max(field, false));
            }
        }
        return input;
    }

    private static int numberFor(Field field, int length) {
        InputChecks.inRange(Messages.get("rules.size"), length, field.length(field.min), field.length(field.max));
        int number = field.numberForLength(length);
        if (field.length(number) != length) {
            throw new IllegalArgumentException(
                    Messages.get("rules.noSuchSize", length, field.length(number), field.length(number + field.step)));
        }
        return number;
    }

    Input draw() {
        FirstLine first = firstLine();
        List<List<int[]>> sections = new ArrayList<>();
        for (Section section : format.sections) {
            sections.add(section instanceof Section.Cells cells ? grid(first, cells.field()) : table(first, section));
        }
        return new Input(format, first, sections);
    }

    /** The board's size is drawn first, since other limits depend on it. */
    private FirstLine firstLine() {
        int[] numbers = new int[format.firstLine.size()];
        for (boolean isExtent : new boolean[] {true, false}) {
            for (int index = 0; index < numbers.length; index++) {
                Field field = format.firstLine.get(index);
                if (field.isExtent() == isExtent) {
                    Family.Range range = range(new FirstLine(format.firstLine, numbers.clone()), field);
                    numbers[index] =
                            range.min() + field.step * between(random, 0, (range.max() - range.min()) / field.step);
                }
            }
        }
        return new FirstLine(format.firstLine, numbers);
    }

    /** Some grids are mostly at their lowest value, because a rule often treats an empty cell differently. */
    private List<int[]> grid(FirstLine first, Field field) {
        Family.Range range = range(first, field);
        int percentLowest = oneOf(random, 0, 0, 0, 25, 50, 80);
        int[] values = new int[first.rows() * first.columns()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] =
                    random.nextInt(100) < percentLowest ? range.min() : between(random, range.min(), range.max());
        }
        if (format.emptyCell(first) != WorldView.NO_CELL) {
            values[format.emptyCell(first)] = 0;
        }
        return Input.cut(values, 0, first.columns());
    }

    private List<int[]> table(FirstLine first, Section section) {
        int[][] rows = new int[section.rowCount(first)][section.width(first)];
        int column = 0;
        if (section instanceof Section.PieceList) {
            int[] cells = RandomChoices.shuffled(random, IntStream.range(0, first.rows() * first.columns()));
            for (int piece = 0; piece < rows.length; piece++) {
                rows[piece][0] = cells[piece] / first.columns() + 1;
                rows[piece][1] = cells[piece] % first.columns() + 1;
            }
            column = 2;
        }
        for (; column < section.width(first); column++) {
            Family.Range range = range(first, section.field(first, column));
            for (int[] row : rows) {
                row[column] = between(random, range.min(), range.max());
            }
        }
        return List.of(rows);
    }

    /** The range of a field in this input. */
    private Family.Range range(FirstLine first, Field field) {
        Family.Range asked = family.range(field);
        if (asked != null) {
            int max = Math.max(field.min, Math.min(asked.max(), first.max(field, inContest)));
            int min = Math.max(field.min, Math.min(asked.min(), max));
            return new Family.Range(min - (min - field.min) % field.step, max);
        }
        int max = first.max(field, true);
        int usual = switch (field.role) {
            case SIDE, ROWS, COLUMNS -> field.numberForLength(family.maxSide);
            case TURNS -> family.maxTurns;
            case PIECE_COUNT -> oneOf(random, 6, max / 2, max);
            case VALUE -> field.max == field.contestMax ? max : scale(field.min, max);
        };
        return new Family.Range(field.min, Math.max(field.min, Math.min(usual, max)));
    }

    /** An upper end for amounts: often the contest's, and otherwise of any order of magnitude. */
    private int scale(int min, int max) {
        return random.nextInt(3) == 0 ? max : min + (int) Math.round(StrictMath.pow(max - min, random.nextDouble()));
    }
}
