package io.sharkreplay.judge.search;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Makes a failing board simpler, by {@link TestCase#SIMPLER_FIRST}. Editing alone often gets stuck, since a changed
 * board plays out quite differently, so it first looks for the same failure among new boards of smaller sizes.
 */
public final class Shrinker {
    /** New boards are tried up to this size. A failure that needs a larger one is too rare to be met by chance. */
    private static final int LARGEST_NEW_BOARD = 5;

    private static final int BATCH = 32;

    private final CaseGenerator generator;
    private final Test test;
    private final Effort effort;
    private final Deadline deadline;
    private final Set<Scenario> tried = new HashSet<>();
    private TestCase best;
    private int steps;

    /** Tells which boards still fail. */
    public interface Test {
        /** The position of the first that does, or -1. */
        int firstFailing(List<TestCase> candidates) throws IOException;
    }

    /** Runs boards in order, and may stop early. It runs at least one unless the deadline has passed. */
    public interface BatchRunner<R> {
        List<R> run(List<TestCase> boards) throws IOException;
    }

    /** The test that runs batch after batch until a result is the failure that is being shrunk. */
    public static <R> Test testOf(BatchRunner<R> batch, Predicate<R> isSameFailure, Deadline deadline) {
        return boards -> {
            for (int done = 0; done < boards.size() && !deadline.hasPassed(); ) {
                for (R result : batch.run(boards.subList(done, boards.size()))) {
                    if (isSameFailure.test(result)) {
                        return done;
                    }
                    done++;
                }
            }
            return -1;
        };
    }

    /**
     * How much may be spent. These are counts and not times, so that equal runs shrink to equal boards.
     *
     * @param newBoards how many new boards to try of each small size
     * @param candidates how many boards to try in all
     * @param steps how many times to move to a simpler board
     */
    public record Effort(int newBoards, int candidates, int steps) {
        /** For a solver that stands in for the program. */
        public static final Effort ON_SOLVER = new Effort(1500, 12_000, 500);

        public static final Effort ON_PROGRAM = new Effort(150, 2000, 200);

        /** Each step has to wait for the program to break a limit once more. */
        public static final Effort ON_STOPPED_PROGRAM = new Effort(20, 400, 8);

        public Effort editsOnly() {
            return new Effort(0, candidates, steps);
        }
    }

    private Shrinker(CaseGenerator generator, TestCase failing, Test test, Effort effort, Deadline deadline) {
        this.generator = generator;
        this.test = test;
        this.effort = effort;
        this.deadline = deadline;
        best = failing;
    }

    /** The simplest failing board that was found; {@code failing} itself if there is no simpler one. */
    public static TestCase shrink(
            CaseGenerator generator, TestCase failing, Test test, Effort effort, Deadline deadline) throws IOException {
        Shrinker shrinker = new Shrinker(generator, failing, test, effort, deadline);
        shrinker.tryNewBoards();
        shrinker.tryEdits();
        return shrinker.best;
    }

    private void tryNewBoards() throws IOException {
        for (int size = 2; size <= Math.min(best.size(), LARGEST_NEW_BOARD) && mayGoOn(); size++) {
            RandomGenerator random = new SplittableRandom(size);
            List<TestCase> boards = new ArrayList<>();
            for (int i = 0; i < effort.newBoards(); i++) {
                generator
                        .examiner()
                        .anyBoard(size, random)
                        .map(generator::solve)
                        .ifPresent(boards::add);
            }
            adoptFirstFailing(boards.stream()
                    .sorted(TestCase.SIMPLER_FIRST)
                    .map(TestCase::scenario)
                    .toList());
        }
    }

    /** Goes round the edits, on from where the last one helped, until a whole round helps no more. */
    private void tryEdits() throws IOException {
        int resume = 0;
        while (mayGoOn()) {
            List<Scenario> edits = new ArrayList<>(generator.examiner().reductions(best.scenario()));
            Collections.rotate(edits, -resume);
            int helped = adoptFirstFailing(edits);
            if (helped < 0) {
                return;
            }
            resume = (resume + helped) % edits.size();
        }
    }

    private int adoptFirstFailing(List<Scenario> boards) throws IOException {
        for (int from = 0; from < boards.size() && mayGoOn(); from += BATCH) {
            List<TestCase> candidates = boards.subList(from, Math.min(from + BATCH, boards.size())).stream()
                    .distinct()
                    .filter(board -> !tried.contains(board))
                    .map(generator::solve)
                    .filter(candidate -> TestCase.SIMPLER_FIRST.compare(candidate, best) < 0)
                    .toList();
            int failing = test.firstFailing(candidates);
            candidates
                    .subList(0, failing < 0 ? candidates.size() : failing + 1)
                    .forEach(done -> tried.add(done.scenario()));
            if (failing >= 0) {
                best = candidates.get(failing);
                steps++;
                return boards.indexOf(best.scenario());
            }
        }
        return -1;
    }

    private boolean mayGoOn() {
        return tried.size() < effort.candidates() && steps < effort.steps() && !deadline.hasPassed();
    }
}
