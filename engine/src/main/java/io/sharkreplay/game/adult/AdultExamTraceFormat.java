package io.sharkreplay.game.adult;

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
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** Adult Shark's trace: {@code @} and the whole grid after each turn, of sharks or of smells. */
final class AdultExamTraceFormat implements TraceFormat {
    @Override
    public String instruction() {
        return Messages.get("adultExam.trace.instruction");
    }

    @Override
    public String example(String extension) {
        return switch (extension) {
            case "py" -> "print(\"@\", grid, file=__import__(\"sys\").stderr)";
            case "c", "cpp" ->
                "fputs(\"@\", stderr); for (int i = 0; i < n * n; i++) fprintf(stderr, \" %d\", grid[i / n][i % n]); fputs(\"\\n\", stderr);";
            case "java" -> "System.err.println(\"@\" + java.util.Arrays.deepToString(grid));";
            case "js" -> "console.error(\"@\", JSON.stringify(grid));";
            default -> "@ 0 2 0 1 ...";
        };
    }

    @Override
    public ObservedRun read(Scenario scenario, List<TraceLine> lines, OptionalLong answer, TraceSettings settings)
            throws InputException {
        Board board = scenario.board();
        List<AdultExamTraceLayout> layouts = AdultExamTraceLayout.fitting(lines, board, settings);
        AdultExamTraceLayout layout = Collections.max(
                layouts,
                Comparator.comparing((AdultExamTraceLayout tried) -> lines.stream()
                                .allMatch(line -> tried.fault(line).isEmpty()))
                        .thenComparingInt(tried -> lines.isEmpty() ? 0 : ownersInPlace(lines.get(0), tried, scenario)));
        for (TraceLine line : lines) {
            Optional<InputException> fault = layout.fault(line);
            if (fault.isPresent()) {
                throw fault.get();
            }
        }
        // A smell that is laid a turn late makes turn 1 look like the start. The count of lines gives that away.
        boolean showsStart = !lines.isEmpty() && isStart(lines.get(0), layout) && answer.orElse(-1) != lines.size();
        int firstTurn = settings.startOr(showsStart ? 0 : 1);
        List<ObservedStep> steps = new ArrayList<>();
        int[] smells = new int[2 * board.cellCount()];
        for (TraceLine line : lines) {
            ObservedStep step = layout.step(line, firstTurn + steps.size(), smells);
            steps.add(step);
            smells = step.smells();
        }
        return new ObservedRun(steps, Set.of(layout.pairs() ? Aspect.SMELLS : Aspect.SHARKS))
                .withBase(layout.base())
                .withNotes(notes(layout, firstTurn));
    }

    private static List<String> notes(AdultExamTraceLayout layout, int firstTurn) {
        List<String> notes = new ArrayList<>();
        if (layout.base() != 0) {
            notes.add(Messages.get("exam.base", layout.base()));
        }
        if (firstTurn == 0) {
            notes.add(Messages.get("exam.startShown"));
        }
        if (layout.pairs() && !layout.ownerFirst()) {
            notes.add(Messages.get("adultExam.trace.turnsFirst"));
        }
        return notes;
    }

    private static boolean isStart(TraceLine line, AdultExamTraceLayout layout) {
        Board board = layout.board();
        long owned = IntStream.range(0, board.cellCount())
                .filter(cell -> layout.owner(line, cell) != 0)
                .count();
        return owned == board.sharkCount()
                && IntStream.rangeClosed(1, board.sharkCount())
                        .allMatch(shark -> layout.owner(line, board.sharkCell(shark)) == shark);
    }

    /** How many sharks the first line has where they start, or where a correct first turn takes them. */
    private static int ownersInPlace(TraceLine first, AdultExamTraceLayout layout, Scenario scenario) {
        Simulation run = AdultExamSurvey.correctRun(scenario, 1);
        int inPlace = 0;
        while (run.advance()) {
            WorldView world = run.world();
            for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
                inPlace += layout.owner(first, world.sharkCell(shark)) == shark ? 1 : 0;
            }
        }
        return inPlace;
    }
}
