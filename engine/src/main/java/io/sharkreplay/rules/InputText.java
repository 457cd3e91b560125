package io.sharkreplay.rules;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.InputChecks;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes an {@link Input} as the text that a judge gives to a program. */
final class InputText {
    private InputText() {}

    static Input read(InputFormat format, Schema schema, NumberLines lines) throws InputException {
        int width = format.firstLine.size();
        int[] numbers = lines.next(width, () -> Section.namesOf(format.firstLine));
        FirstLine first = new FirstLine(format.firstLine, Arrays.copyOf(numbers, width));
        refuse(first.fault(false), lines);
        refuse(sizeFault(format, schema, first), lines);
        List<List<int[]>> sections = new ArrayList<>();
        for (Section section : format.sections) {
            sections.add(readRows(new RowChecker(format, first, section, false), section, first, lines));
        }
        return new Input(format, first, sections);
    }

    static String format(Input input) {
        StringBuilder text = new StringBuilder();
        append(input.first().numbers(), text);
        endLine(text);
        for (int index = 0; index < input.sections().size(); index++) {
            for (int[] row : input.sections().get(index)) {
                append(row, text);
                if (!isOneLine(input.format().sections.get(index))) {
                    endLine(text);
                }
            }
            endLine(text);
        }
        return text.toString();
    }

    /** Why the engine cannot hold an input with this first line, or null. */
    private static @Nullable String sizeFault(InputFormat format, Schema schema, FirstLine first) {
        try {
            schema.checkFits(first.rows() * first.columns());
            InputChecks.inRange(
                    Messages.get("rules.pieceCount"), Math.max(first.pieceCount(), 0), 0, schema.maxPieces());
            int maxTurns = (Scenario.MAX_RULES - format.firstLine.size())
                    / Math.max(format.orderFields().size(), 1);
            InputChecks.inRange(Messages.get("rules.turnCount"), Math.max(first.turns(), 0), 0, maxTurns);
            return null;
        } catch (IllegalArgumentException pastLimit) {
            return pastLimit.getMessage();
        }
    }

    private static List<int[]> readRows(RowChecker checker, Section section, FirstLine first, NumberLines lines)
            throws InputException {
        int count = section.rowCount(first);
        int width = section.width(first);
        int rowsInLine = isOneLine(section) ? count : 1;
        List<int[]> rows = new ArrayList<>();
        while (rows.size() < count) {
            int[] numbers = lines.next(rowsInLine * width, () -> section.label(rows.size(), count));
            for (int start = 0; start < rowsInLine * width; start += width) {
                int[] row = Arrays.copyOfRange(numbers, start, start + width);
                refuse(checker.nextFault(row), lines);
                rows.add(row);
            }
        }
        return rows;
    }

    private static boolean isOneLine(Section section) {
        return section instanceof Section.Orders orders && orders.isOneLine();
    }

    private static void refuse(@Nullable String fault, NumberLines lines) throws InputException {
        if (fault != null) {
            throw lines.error(fault);
        }
    }

    private static void append(int[] numbers, StringBuilder text) {
        for (int number : numbers) {
            text.append(number).append(' ');
        }
    }

    private static void endLine(StringBuilder text) {
        text.setCharAt(text.length() - 1, '\n');
    }
}
