package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.exam.TraceLine;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Baby Shark's trace: {@code @ row col time} after each meal. */
final class BabyExamTraceFormat implements TraceFormat {

    @Override
    public String instruction() {
        return Messages.get("babyExam.trace.instruction");
    }

    @Override
    public String example(String extension) {
        return switch (extension) {
            case "py" -> "print(\"@\", row, col, time, file=__import__(\"sys\").stderr)";
            case "c", "cpp" -> "fprintf(stderr, \"@ %d %d %d\\n\", row, col, time);";
            case "java" -> "System.err.println(\"@ \" + row + \" \" + col + \" \" + time);";
            case "js" -> "console.error(\"@\", row, col, time);";
            default -> "@ row col time";
        };
    }

    @Override
    public ObservedRun read(Scenario scenario, List<TraceLine> lines, OptionalLong answer, TraceSettings settings)
            throws InputException {
        checkTimes(lines);
        Board board = scenario.board();
        int base = Collections.max(
                settings.bases(),
                Comparator.comparing((Integer tried) -> lines.stream().allMatch(line -> isOnBoard(line, tried, board)))
                        .thenComparingLong(tried -> plausibleLines(lines, tried, board))
                        .thenComparing(tried -> startsWithTheRightMeal(lines, tried, scenario)));
        int firstTurn = settings.startOr(!lines.isEmpty() && isStart(lines.get(0), base, board) ? 0 : 1);
        List<ObservedStep> meals = new ArrayList<>();
        for (TraceLine line : lines.subList(Math.min(1 - firstTurn, lines.size()), lines.size())) {
            if (!isOnBoard(line, base, board)) {
                throw line.error(Messages.get(
                        "babyExam.trace.offBoard",
                        line.numbers()[0],
                        line.numbers()[1],
                        base,
                        board.size() - 1 + base));
            }
            meals.add(new ObservedStep(time(line), cell(line, base, board)));
        }
        List<String> notes = new ArrayList<>();
        if (base != 0) {
            notes.add(Messages.get("exam.base", base));
        }
        if (firstTurn == 0) {
            notes.add(Messages.get("exam.startShown"));
        }
        return new ObservedRun(meals, Set.of(Aspect.MEALS)).withBase(base).withNotes(notes);
    }

    private static void checkTimes(List<TraceLine> lines) throws InputException {
        int before = 0;
        for (TraceLine line : lines) {
            if (line.numbers().length != 3) {
                throw line.error(Messages.get("babyExam.trace.count", line.numbers().length));
            }
            if (time(line) < 0 || time(line) > ObservedRun.LATEST_TURN) {
                throw line.error(Messages.get("babyExam.trace.badTime", time(line), ObservedRun.LATEST_TURN));
            }
            if (time(line) < before) {
                throw line.error(Messages.get("babyExam.trace.backwards", time(line), before));
            }
            before = time(line);
        }
    }

    private static long plausibleLines(List<TraceLine> lines, int base, Board board) {
        return lines.stream()
                .filter(line -> isStart(line, base, board)
                        || (isOnBoard(line, base, board) && board.fishAt(cell(line, base, board)) != 0))
                .count();
    }

    private static boolean startsWithTheRightMeal(List<TraceLine> lines, int base, Scenario scenario) {
        Simulation run = BabyExamSurvey.correctRun(scenario);
        boolean more = true;
        while (more && run.world().sharkEaten(SHARK) == 0) {
            more = run.advance();
        }
        return !lines.isEmpty()
                && cell(lines.get(0), base, scenario.board()) == run.world().sharkCell(SHARK);
    }

    private static boolean isStart(TraceLine line, int base, Board board) {
        return time(line) == 0 && isOnBoard(line, base, board) && cell(line, base, board) == board.sharkCell(SHARK);
    }

    private static boolean isOnBoard(TraceLine line, int base, Board board) {
        return Arrays.stream(line.numbers(), 0, 2).allMatch(place -> place >= base && place < board.size() + base);
    }

    private static int cell(TraceLine line, int base, Board board) {
        return (line.numbers()[0] - base) * board.size() + line.numbers()[1] - base;
    }

    private static int time(TraceLine line) {
        return line.numbers()[2];
    }
}
