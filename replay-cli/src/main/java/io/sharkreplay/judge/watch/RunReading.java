package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.internal.exam.ObservedRun;
import io.sharkreplay.internal.exam.ObservedStep;
import io.sharkreplay.internal.exam.WatchFacts;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Readings that together give a program's steps.
 *
 * @param cells where the sharks are
 * @param clock the turn of each step, where a step is not just one turn
 * @param details whatever else could be found
 */
record RunReading(WatchFacts facts, Reading cells, Optional<Reading> clock, Map<Aspect, Reading> details) {
    /** The steps, without details. */
    List<ObservedStep> outline(WatchedRun run) {
        List<int[]> places = cells.values(run);
        // Many loops go round once more, only to find that nothing is left to do.
        int count = places.size();
        if (count > 0
                && Arrays.equals(
                        places.get(count - 1),
                        count > 1
                                ? places.get(count - 2)
                                : ObservedStep.of(new World(run.board())).cells())) {
            count--;
        }
        Optional<List<int[]>> turns = clock.map(reading -> reading.values(run));
        List<ObservedStep> steps = new ArrayList<>();
        for (int step = 0; step < Math.min(count, turns.map(List::size).orElse(count)); step++) {
            steps.add(new ObservedStep(turns.isPresent() ? turns.get().get(step)[0] : step + 1, places.get(step)));
        }
        // Others play one more turn before they look, and then leave it out of their answer.
        int answer = (int) Math.min(run.answer().orElse(0), Integer.MAX_VALUE);
        boolean endedAtAnswer = clock.isEmpty()
                && answer > 0
                && answer < steps.size()
                && steps.get(answer - 1).sharksLeft() <= facts.sharksAtEnd();
        return endedAtAnswer ? steps.subList(0, answer) : steps;
    }

    /** In how many steps the sharks are where a correct run has them. */
    int agreement(WatchedRun run) {
        return run.agreement(outline(run).stream().map(ObservedStep::cells).toList(), ObservedStep::cells);
    }

    /** Whether the outline is the whole correct run. */
    boolean follows(WatchedRun run) {
        List<ObservedStep> steps = outline(run);
        boolean playsPastTheLimit = steps.size() > run.right().size()
                && run.hasRightAnswer()
                && run.testCase().expected() < 0;
        return (steps.size() == run.right().size() || playsPastTheLimit) && isRightWhileBothLast(steps, run);
    }

    /** Whether the steps lead to the answer that the program printed, be that right or wrong. */
    boolean accountsForAnswer(WatchedRun run) {
        List<ObservedStep> steps = outline(run);
        if (run.hasRightAnswer() && isRightWhileBothLast(steps, run)) {
            return follows(run);
        }
        long answer = run.answer().orElse(-1);
        boolean saysNothing = (answer < 0 && clock.isEmpty())
                || run.answer().isEmpty()
                || run.log().at(cells.viewpoint().site()).size() >= run.mostHits();
        return saysNothing
                || follows(run)
                || answer == (steps.isEmpty() ? 0 : steps.get(steps.size() - 1).turn());
    }

    /**
     * Whether the steps could be those of some program, however wrong. This tells the state of a program from a variable
     * that merely resembles it, without asking that it be right.
     */
    boolean isCoherent(WatchedRun run) {
        List<ObservedStep> steps = outline(run);
        if (!accountsForAnswer(run)) {
            return false;
        }
        if (facts.main() == Aspect.MEALS) {
            Set<Integer> eaten = new HashSet<>();
            return steps.stream()
                    .map(step -> step.cells()[0])
                    .allMatch(cell -> run.board().fishAt(cell) != 0 && eaten.add(cell));
        }
        boolean endsInTime = run.answer().orElse(-1) < 0
                || (!steps.isEmpty() && steps.get(steps.size() - 1).sharksLeft() == facts.sharksAtEnd());
        return endsInTime
                && IntStream.range(0, steps.size())
                        .allMatch(step -> canFollow(steps.get(Math.max(step - 1, 0)), steps.get(step)));
    }

    /** The steps, with those details that can be trusted on this board. */
    ObservedRun read(WatchedRun run) {
        List<ObservedStep> steps = new ArrayList<>(outline(run));
        Set<Aspect> aspects = EnumSet.of(facts.main());
        details.forEach((aspect, reading) -> {
            List<int[]> values = reading.values(run);
            if (isTrusted(aspect, values, steps, run)) {
                aspects.add(aspect);
                for (int step = 0; step < Math.min(steps.size(), values.size()); step++) {
                    steps.set(step, steps.get(step).with(aspect, values.get(step)));
                }
            }
        });
        return new ObservedRun(steps, aspects, cells.base(), List.of());
    }

    /** The readings behind these aspects. */
    Stream<Reading> readings(Set<Aspect> aspects) {
        return Stream.of(
                        Stream.of(cells),
                        clock.stream(),
                        details.keySet().stream().filter(aspects::contains).map(details::get))
                .flatMap(some -> some);
    }

    /** A detail that is not as in the correct run is shown only where that can have led to a wrong step. */
    private boolean isTrusted(Aspect aspect, List<int[]> values, List<ObservedStep> steps, WatchedRun run) {
        int agreed = run.agreement(values, step -> step.part(aspect));
        if (agreed >= Math.min(steps.size(), run.right().size()) || agreed > agreement(run)) {
            return values.size() >= steps.size();
        }
        if (agreed == values.size()) {
            return false;
        }
        if (aspect == Aspect.SIZES) {
            return !follows(run)
                    && Math.min(values.get(agreed)[0], run.right().get(agreed).sizes()[0]) < facts.largestTellingSize();
        }
        return !isRightWhileBothLast(steps, run);
    }

    private static boolean isRightWhileBothLast(List<ObservedStep> steps, WatchedRun run) {
        return IntStream.range(0, Math.min(steps.size(), run.right().size()))
                .allMatch(step -> steps.get(step).turn()
                                == run.right().get(step).turn()
                        && !steps.get(step).differsIn(Aspect.SHARKS, run.right().get(step)));
    }

    /** No shark comes back, and no two share a cell. */
    private static boolean canFollow(ObservedStep before, ObservedStep step) {
        Set<Integer> taken = new HashSet<>();
        return IntStream.range(0, step.cells().length)
                .allMatch(shark -> step.cells()[shark] == WorldView.NO_CELL
                        || (before.cells()[shark] != WorldView.NO_CELL && taken.add(step.cells()[shark])));
    }
}
