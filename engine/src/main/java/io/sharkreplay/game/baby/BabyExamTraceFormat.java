package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.exam.TraceFormat;
import io.sharkreplay.internal.exam.TraceLine;
import io.sharkreplay.internal.exam.TraceSettings;
import io.sharkreplay.internal.exam.TracedTurns;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Baby Shark's trace: {@code @ row col time} after each meal. */
final class BabyExamTraceFormat implements TraceFormat {
    /** Each turn up to a meal has to be played, so a time that stands for infinity is refused. */
    private static final int LATEST_MEAL = 50_000_000;

    @Override
    public String instruction() {
        return Messages.get("babyExam.trace.instruction");
    }

    @Override
    public String example(String extension) {
        return switch (extension) {
            case "py" -> "print(\"@\", row, col, time)";
            case "c", "cpp" -> "printf(\"@ %d %d %d\\n\", row, col, time);";
            case "java" -> "System.out.println(\"@ \" + row + \" \" + col + \" \" + time);";
            case "js" -> "console.log(\"@\", row, col, time);";
            default -> "@ row col time";
        };
    }

    @Override
    public TracedTurns read(Scenario scenario, List<TraceLine> lines, OptionalLong answer, TraceSettings settings)
            throws InputException {
        checkTimes(lines);
        Board board = scenario.board();
        int base = Collections.max(
                settings.bases(),
                Comparator.comparing((Integer tried) -> lines.stream().allMatch(line -> isOnBoard(line, tried, board)))
                        .thenComparingLong(tried -> plausibleLines(lines, tried, board))
                        .thenComparing(tried -> startsWithTheRightMeal(lines, tried, scenario)));
        int firstTurn = settings.startOr(!lines.isEmpty() && isStart(lines.get(0), base, board) ? 0 : 1);
        Map<Integer, List<Integer>> cellsByTurn = new HashMap<>();
        for (TraceLine line : lines.subList(Math.min(1 - firstTurn, lines.size()), lines.size())) {
            if (!isOnBoard(line, base, board)) {
                throw line.error(
                        "babyExam.trace.offBoard", line.numbers()[0], line.numbers()[1], base, board.size() - 1 + base);
            }
            cellsByTurn.computeIfAbsent(time(line), turn -> new ArrayList<>()).add(cell(line, base, board));
        }
        int lastTurn = cellsByTurn.isEmpty() ? 0 : Collections.max(cellsByTurn.keySet());
        return new Meals(
                cellsByTurn,
                lastTurn,
                List.of(Messages.get("exam.base", base), Messages.get("exam.start." + firstTurn)));
    }

    private static void checkTimes(List<TraceLine> lines) throws InputException {
        int before = 0;
        for (TraceLine line : lines) {
            if (line.numbers().length != 3) {
                throw line.error("babyExam.trace.count", line.numbers().length);
            }
            if (time(line) < 0 || time(line) > LATEST_MEAL) {
                throw line.error("babyExam.trace.badTime", time(line), LATEST_MEAL);
            }
            if (time(line) < before) {
                throw line.error("babyExam.trace.backwards", time(line), before);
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

    /** The route is not known, so the shark jumps to each meal. Nor is its size, so it grows by the rules. */
    private record Meals(Map<Integer, List<Integer>> cellsByTurn, int lastTurn, List<String> assumptions)
            implements TracedTurns {
        @Override
        public Set<Aspect> observed() {
            return EnumSet.of(Aspect.MEALS);
        }

        @Override
        public void emit(WorldView world, EventSink sink) {
            for (int cell : cellsByTurn.getOrDefault(world.turn(), List.of())) {
                sink.moved(SHARK, world.sharkCell(SHARK), cell, Direction.NONE);
                sink.ate(SHARK, cell, world.fishAt(cell));
                if (world.sharkEaten(SHARK) == world.sharkSize(SHARK)) {
                    sink.grew(SHARK, world.sharkSize(SHARK) + 1, 0);
                }
            }
        }
    }
}
