package io.sharkreplay.game.fishing;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.exam.TraceLine;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Fishing King's trace: after each turn {@code @}, the angler's column, the score, and the row, column and size of each shark.
 * The angler's column keeps the lines of a still sea apart, and hints at where the program starts to count.
 */
final class FishingExamTraceFormat implements TraceFormat {
    private static final int BEFORE_SHARKS = 2;
    private static final int OF_A_SHARK = 3;

    @Override
    public String instruction() {
        return Messages.get("fishingExam.trace.instruction");
    }

    @Override
    public String example(String extension) {
        return switch (extension) {
            case "py" -> "print(\"@\", col, score, [(s.r, s.c, s.z) for s in sharks], file=__import__(\"sys\").stderr)";
            case "c", "cpp" ->
                "fprintf(stderr, \"@ %d %d\", col, score); for (int i = 0; i < m; i++) if (s[i].alive) fprintf(stderr, \" %d %d %d\", s[i].r, s[i].c, s[i].z); fputs(\"\\n\", stderr);";
            case "java" ->
                "System.err.print(\"@ \" + col + \" \" + score); for (Shark s : sharks) System.err.print(\" \" + s.r + \" \" + s.c + \" \" + s.z); System.err.println();";
            case "js" -> "console.error(\"@\", col, score, sharks.map(s => [s.r, s.c, s.z]).join(\" \"));";
            default -> "@ col score r c z r c z ...";
        };
    }

    @Override
    public ObservedRun read(Scenario scenario, List<TraceLine> lines, OptionalLong answer, TraceSettings settings)
            throws InputException {
        Board board = scenario.board();
        for (TraceLine line : lines) {
            if (line.numbers().length % OF_A_SHARK != BEFORE_SHARKS) {
                throw line.error(Messages.get("fishingExam.trace.count", line.numbers().length));
            }
        }
        int base = Collections.max(
                settings.bases(),
                Comparator.comparing((Integer tried) -> lines.stream()
                                .allMatch(line ->
                                        sharks(line).allMatch(at -> cell(line, at, tried, board) != WorldView.NO_CELL)))
                        .thenComparing(tried -> !lines.isEmpty() && lines.get(0).numbers()[0] == tried));
        Map<Integer, Integer> bySize = new HashMap<>();
        IntStream.range(0, board.sharkCount()).forEach(shark -> bySize.put(board.sharkSize(shark + 1), shark));
        List<ObservedStep> turns = new ArrayList<>();
        for (TraceLine line : lines) {
            turns.add(new ObservedStep(turns.size() + 1, cells(line, base, board, bySize))
                    .with(Aspect.SCORE, line.numbers()[1]));
        }
        return new ObservedRun(turns, Set.of(Aspect.SHARKS, Aspect.SCORE))
                .withBase(base)
                .withNotes(base == 0 ? List.of() : List.of(Messages.get("exam.base", base)));
    }

    private static int[] cells(TraceLine line, int base, Board board, Map<Integer, Integer> bySize)
            throws InputException {
        int[] cells = new int[board.sharkCount()];
        Arrays.fill(cells, WorldView.NO_CELL);
        for (int at : sharks(line).toArray()) {
            int size = line.numbers()[at + 2];
            Integer shark = bySize.get(size);
            if (shark == null || cells[shark] != WorldView.NO_CELL) {
                throw line.error(
                        Messages.get(shark == null ? "fishingExam.trace.noShark" : "fishingExam.trace.twice", size));
            }
            cells[shark] = cell(line, at, base, board);
            if (cells[shark] == WorldView.NO_CELL) {
                throw line.error(Messages.get(
                        "fishingExam.trace.offBoard", size, line.numbers()[at], line.numbers()[at + 1], base));
            }
        }
        return cells;
    }

    /** Where the numbers of each shark begin. */
    private static IntStream sharks(TraceLine line) {
        return IntStream.iterate(BEFORE_SHARKS, at -> at < line.numbers().length, at -> at + OF_A_SHARK);
    }

    private static int cell(TraceLine line, int at, int base, Board board) {
        int row = line.numbers()[at] - base;
        int col = line.numbers()[at + 1] - base;
        return row >= 0 && row < board.rows() && col >= 0 && col < board.columns()
                ? row * board.columns() + col
                : WorldView.NO_CELL;
    }
}
