package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** The cells and turns that a {@link RunReading} finds in one run, and how far they can be believed. */
final class RunOutline {
    private final RunReading reading;
    private final WatchedRun run;
    private final WatchFacts facts;
    private final Optional<ScoredRun> scored;
    private final List<ObservedStep> steps;

    /** Whether the variables showed no step at some hit, so that later ones are not known. */
    private final boolean breaksOff;

    RunOutline(RunReading reading, WatchedRun run) {
        this.reading = reading;
        this.run = run;
        facts = reading.facts();
        scored = facts.scoring().map(scoring -> new ScoredRun(scoring, run));
        List<int[]> cells = reading.cells().values(run);
        breaksOff = cells.size() < reading.cells().viewpoint().scopes(run).size();
        if (scored.isPresent()) {
            steps = scored.get().played(turns(cells));
        } else if (reading.clock().isPresent()) {
            steps = timed(
                    withoutIdleRound(cells, run.board()), reading.clock().get().values(run));
        } else {
            steps = upToAnswer(turns(withoutIdleRound(cells, run.board())));
        }
    }

    /** Many loops go round once more, only to find that nothing is left to do. */
    private static List<int[]> withoutIdleRound(List<int[]> cells, Board board) {
        int last = cells.size() - 1;
        int[] before = last > 0
                ? cells.get(last - 1)
                : IntStream.rangeClosed(1, board.sharkCount())
                        .map(board::sharkCell)
                        .toArray();
        return last >= 0 && Arrays.equals(cells.get(last), before) ? cells.subList(0, last) : cells;
    }

    private static List<ObservedStep> timed(List<int[]> cells, List<int[]> clock) {
        return IntStream.range(0, Math.min(cells.size(), clock.size()))
                .mapToObj(step -> new ObservedStep(clock.get(step)[0], cells.get(step)))
                .toList();
    }

    private static List<ObservedStep> turns(List<int[]> cells) {
        return IntStream.range(0, cells.size())
                .mapToObj(step -> new ObservedStep(step + 1, cells.get(step)))
                .toList();
    }

    /** Some programs play one more turn before they look whether it is over, and leave that turn out of their answer. */
    private List<ObservedStep> upToAnswer(List<ObservedStep> all) {
        long answer = run.answer().orElse(0);
        boolean endedAtAnswer = answer > 0
                && answer < all.size()
                && all.get((int) answer - 1).sharksLeft() <= facts.sharksAtEnd().orElse(-1);
        return endedAtAnswer ? all.subList(0, (int) answer) : all;
    }

    RunReading reading() {
        return reading;
    }

    /** In how many steps, from the first on, the sharks are where a correct run has them. */
    int agreement() {
        return run.agreement(steps.stream().map(ObservedStep::cells).toList(), ObservedStep::cells);
    }

    /** How many cells of sharks those steps have. */
    int rightCells() {
        return steps.stream()
                .limit(agreement())
                .mapToInt(ObservedStep::sharksLeft)
                .sum();
    }

    /** Whether it is the whole correct run. */
    boolean isRight() {
        boolean playsPastTheLimit = steps.size() > run.right().size()
                && run.hasRightAnswer()
                && run.testCase().expected() < 0;
        return (steps.size() == run.right().size() || playsPastTheLimit || leavesOutTheEnd()) && isRightWhileBothLast();
    }

    private boolean leavesOutTheEnd() {
        return steps.size() < run.right().size()
                && !breaksOff
                && scored.filter(game -> game.mayEndAfter(steps.size())).isPresent();
    }

    /** Whether the steps lead to the answer that the program printed, be that right or wrong. */
    boolean accountsForAnswer() {
        // With right steps and the right answer, any other length is a fault of the reading.
        if (run.hasRightAnswer() && isRightWhileBothLast()) {
            return isRight();
        }
        boolean isCutOff = run.log().at(reading.cells().viewpoint().site()).size() >= run.mostHits();
        if (scored.isPresent()) {
            return run.answer().isEmpty() || accountsForScore(scored.get());
        }
        return !namesLastTurn() || isCutOff || isRight() || endsAtAnswer();
    }

    /** A wrong answer may come of wrong scoring, and then no cells lead to it. But the step at fault must have been seen. */
    private boolean accountsForScore(ScoredRun game) {
        if (run.hasRightAnswer()) {
            return game.leadsToAnswer(steps);
        }
        return !isRightWhileBothLast()
                || steps.size() == run.right().size()
                || (!breaksOff && game.answersAfter(steps.size()));
    }

    boolean endsAtAnswer() {
        return run.answer().equals(OptionalLong.of(steps.isEmpty() ? 0 : last().turn()));
    }

    /**
     * Whether the steps could be those of some program, however wrong. This tells the state of a program from a variable
     * that merely resembles it, without asking that it be right.
     */
    boolean isCoherent() {
        if (facts.main() == Aspect.MEALS) {
            Set<Integer> eaten = new HashSet<>();
            return accountsForAnswer()
                    && steps.stream()
                            .map(step -> step.cells()[0])
                            .allMatch(cell -> run.board().fishAt(cell) != 0 && eaten.add(cell));
        }
        if (scored.isPresent()) {
            return accountsForAnswer()
                    && (run.answer().isEmpty()
                            || isRightWhileBothLast()
                            || scored.get().leadsToAnswer(steps));
        }
        return accountsForAnswer()
                && (!namesLastTurn()
                        || (!steps.isEmpty()
                                && facts.sharksAtEnd().stream().allMatch(left -> left == last().sharksLeft())))
                && steps.stream().noneMatch(RunOutline::sharesACell)
                && IntStream.range(1, steps.size())
                        .allMatch(step -> Trace.sharkThatIsBack(steps.get(step - 1), steps.get(step))
                                .isEmpty());
    }

    /** Whether it shows the losers of a fight in a run that ends well. Many programs drop those later, or tell them by other means. */
    boolean keepsLosers() {
        return run.hasRightAnswer() && steps.stream().anyMatch(RunOutline::sharesACell);
    }

    /** The steps, with those details that can be trusted in this run. */
    ObservedRun withDetails() {
        List<ObservedStep> detailed = new ArrayList<>(steps);
        Set<Aspect> aspects = EnumSet.of(facts.main());
        reading.details().forEach((aspect, detail) -> {
            List<int[]> values = detail.values(run);
            if (isTrusted(aspect, values)) {
                aspects.add(aspect);
                for (int step = 0; step < Math.min(steps.size(), values.size()); step++) {
                    detailed.set(step, detailed.get(step).with(aspect, values.get(step)));
                }
            }
        });
        List<String> notes = new ArrayList<>();
        // A replay that ended here would differ from a correct one, although the program has done nothing wrong.
        if (leavesOutTheEnd() && isRight()) {
            notes.add(Messages.get("watch.endLeftOut", steps.size() + 1));
            run.right().stream()
                    .skip(steps.size())
                    .map(step -> only(aspects, step))
                    .forEach(detailed::add);
        }
        return new ObservedRun(detailed, aspects)
                .withBase(reading.cells().base())
                .withNotes(notes);
    }

    private static ObservedStep only(Set<Aspect> aspects, ObservedStep step) {
        ObservedStep part = new ObservedStep(step.turn());
        for (Aspect aspect : aspects) {
            part = part.with(aspect, step.part(aspect));
        }
        return part;
    }

    /** A detail that is not as in the correct run is shown only where that can have led to a wrong step. */
    private boolean isTrusted(Aspect aspect, List<int[]> values) {
        int agreed = run.agreement(values, step -> step.part(aspect));
        boolean goesWrongFirst = agreed <= agreement()
                && agreed
                        < Math.min(
                                values.size(),
                                Math.min(steps.size(), run.right().size()));
        if (!goesWrongFirst) {
            return values.size() >= Math.min(steps.size(), run.right().size());
        }
        if (aspect == Aspect.SCORE) {
            return !isRightWhileBothLast()
                    || (!run.hasRightAnswer()
                            && run.answer().equals(OptionalLong.of(values.get(values.size() - 1)[0])));
        }
        if (aspect == Aspect.SIZES) {
            return !isRight()
                    && Math.min(values.get(agreed)[0], run.right().get(agreed).sizes()[0]) < facts.largestTellingSize();
        }
        return !isRightWhileBothLast();
    }

    /** A program that counts turns answers with a negative number when it gives up. */
    private boolean namesLastTurn() {
        return run.answer().isPresent()
                && (run.answer().getAsLong() >= 0 || reading.clock().isPresent());
    }

    private boolean isRightWhileBothLast() {
        return IntStream.range(0, Math.min(steps.size(), run.right().size()))
                .allMatch(step -> steps.get(step).turn()
                                == run.right().get(step).turn()
                        && !steps.get(step).differsIn(facts.main(), run.right().get(step)));
    }

    private ObservedStep last() {
        return steps.get(steps.size() - 1);
    }

    private static boolean sharesACell(ObservedStep step) {
        return Arrays.stream(step.cells())
                        .filter(cell -> cell != WorldView.NO_CELL)
                        .distinct()
                        .count()
                < step.sharksLeft();
    }
}
