package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Game;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.trace.ReferenceRun;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small board to learn from.
 *
 * @param answer the program's, unless it crashed
 */
record ExampleBoard(ReferenceRun right, Optional<Answer> answer) {
    private static final int FEWEST_STEPS = 3;
    private static final int USUAL_STEPS = 9;

    /** For a game whose short runs all have one length, since a site is known by how its hits vary with the steps. */
    private static final int MOST_STEPS = 30;

    private static final int CANDIDATES = 42;
    private static final int CHOSEN = 8;

    /** An answer is often right by chance, so right answers alone would not show what the program's mistakes look like. */
    private static final int WRONG_ONES = 2;

    private static final int MOST_HANGS = 3;
    private static final Duration TIME_LIMIT = Duration.ofMillis(500);

    /**
     * The same boards for the same program: those that it answers rightly first, and of all lengths by turns. It is tried on
     * the shortest first, so that one that hangs in long runs still gets examples.
     */
    static List<ExampleBoard> choose(Game game, Subject subject, Program program) throws IOException {
        List<ExampleBoard> usual = tryAll(candidates(subject), game, program);
        // A program that always crashes or hangs after a few steps may still finish shorter runs.
        List<ExampleBoard> shorter = answered(usual) < CHOSEN / 2
                ? tryAll(candidates(subject, 1, FEWEST_STEPS - 1, FEWEST_STEPS - 1), game, program)
                : List.of();
        List<ExampleBoard> tried = new ArrayList<>(usual);
        tried.addAll(shorter);
        tried.sort(Comparator.comparingLong(board -> -activePhases(board.right, subject)));
        Map<List<Integer>, Integer> counts = new HashMap<>();
        Map<ExampleBoard, Integer> rounds = new HashMap<>();
        tried.forEach(board ->
                rounds.put(board, counts.merge(List.of(board.rank(), board.right.steps()), 1, Integer::sum)));
        tried.sort(
                Comparator.comparingInt(ExampleBoard::rank).thenComparingInt(board -> rounds.getOrDefault(board, 0)));
        long wrong = tried.stream()
                .filter(board -> board.rank() == 1)
                .limit(WRONG_ONES)
                .count();
        return Stream.concat(
                        tried.stream().filter(board -> board.rank() == 0).limit(CHOSEN - wrong),
                        tried.stream().filter(board -> board.rank() > 0))
                .limit(CHOSEN)
                .toList();
    }

    private static List<ExampleBoard> tryAll(List<ReferenceRun> boards, Game game, Program program) throws IOException {
        List<ExampleBoard> tried = new ArrayList<>();
        try (Runner runner = program.fastRunner()) {
            for (int i = 0; i < boards.size() && i - tried.size() < MOST_HANGS; i++) {
                ProgramRun run = runner.run(game.format(boards.get(i).scenario()), TIME_LIMIT);
                if (run.end() == ProgramRun.End.EXITED) {
                    tried.add(new ExampleBoard(boards.get(i), run.answer(game.answerLength())));
                }
            }
        }
        return tried;
    }

    private static long answered(List<ExampleBoard> boards) {
        return boards.stream().filter(board -> board.answer.isPresent()).count();
    }

    private int rank() {
        if (answer.equals(right.answer())) {
            return 0;
        }
        return answer.filter(printed -> printed.first().orElse(-1) >= 0).isPresent() ? 1 : 2;
    }

    /** The pairs of a phase and a layer that it changes. A program's phases can be told apart only where they do something. */
    private static long activePhases(ReferenceRun right, Subject subject) {
        return subject.layers().stream()
                .flatMapToInt(
                        layer -> IntStream.range(0, right.phases()).filter(phase -> right.everChanges(phase, layer)))
                .count();
    }

    private static List<ReferenceRun> candidates(Subject subject) {
        List<ReferenceRun> usual = candidates(subject, FEWEST_STEPS, USUAL_STEPS, USUAL_STEPS - FEWEST_STEPS + 1);
        return usual.stream().map(ReferenceRun::steps).distinct().count() > 1
                ? usual
                : candidates(subject, FEWEST_STEPS, MOST_STEPS, 2);
    }

    private static List<ReferenceRun> candidates(Subject subject, int fewestSteps, int mostSteps, int lengths) {
        Map<Integer, Integer> counts = new HashMap<>();
        return subject.smallBoards(new SplittableRandom(0))
                .flatMap(board -> subject.play(board, mostSteps).stream())
                .filter(run -> run.steps() >= fewestSteps
                        && counts.merge(run.steps(), 1, Integer::sum) <= CANDIDATES / lengths)
                .limit(CANDIDATES)
                .sorted(Comparator.comparingInt(ReferenceRun::steps))
                .toList();
    }
}
