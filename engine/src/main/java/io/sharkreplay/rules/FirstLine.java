package io.sharkreplay.rules;

import io.sharkreplay.internal.text.Messages;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first line of one input, which gives the size of everything after it. Immutable. */
final class FirstLine {
    private final List<Field> fields;
    private final int[] numbers;

    /** Takes over the array, which has a number for each field. */
    FirstLine(List<Field> fields, int[] numbers) {
        this.fields = fields;
        this.numbers = numbers;
    }

    List<Field> fields() {
        return fields;
    }

    int[] numbers() {
        return numbers.clone();
    }

    int get(Field field) {
        int index = fields.indexOf(field);
        if (index < 0) {
            throw new IllegalArgumentException(Messages.get("rules.noField", field));
        }
        return numbers[index];
    }

    /** This line, with another number in each field of a role. */
    FirstLine with(Field.Role role, int number) {
        int[] changed = numbers.clone();
        Arrays.setAll(changed, index -> fields.get(index).role == role ? number : numbers[index]);
        return new FirstLine(fields, changed);
    }

    int rows() {
        return Math.max(valueOf(Field.Role.SIDE), valueOf(Field.Role.ROWS));
    }

    int columns() {
        return Math.max(valueOf(Field.Role.SIDE), valueOf(Field.Role.COLUMNS));
    }

    /** The number of turns, or -1 if the line does not give it. */
    int turns() {
        return valueOf(Field.Role.TURNS);
    }

    int pieceCount() {
        return valueOf(Field.Role.PIECE_COUNT);
    }

    /** The highest number that a field can have in an input with this first line, in the contest or in the engine. */
    int max(Field field, boolean inContest) {
        int max = inContest ? field.contestMax : field.max;
        if (field.role == Field.Role.PIECE_COUNT) {
            max = Math.min(max, rows() * columns());
        }
        return field.bound != null && (inContest || field.isBoundStrict) ? Math.min(max, get(field.bound)) : max;
    }

    /** Why a field cannot have this number, or null if it can. */
    @Nullable
    String fault(Field field, int number, boolean inContest) {
        int max = max(field, inContest);
        if (number < field.min || number > max) {
            return Messages.get("input.outOfRange", field, number, field.min, max);
        }
        return (number - field.min) % field.step == 0 ? null : Messages.get("rules.even", field, number);
    }

    /** What is wrong with the line itself, or null. The board's size is checked first, since other limits depend on it. */
    @Nullable
    String fault(boolean inContest) {
        for (boolean isExtent : new boolean[] {true, false}) {
            for (int index = 0; index < numbers.length; index++) {
                Field field = fields.get(index);
                String fault = field.isExtent() == isExtent ? fault(field, numbers[index], inContest) : null;
                if (fault != null) {
                    return fault;
                }
            }
        }
        return null;
    }

    private int valueOf(Field.Role role) {
        for (int index = 0; index < numbers.length; index++) {
            if (fields.get(index).role == role) {
                return fields.get(index).length(numbers[index]);
            }
        }
        return -1;
    }
}
