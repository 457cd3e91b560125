package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.judge.probe.ProbeLog;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the readings that show a program's run. A false turn is worse than none, so a reading must have followed the
 * correct run for too long to be chance, and must be coherent on most examples, also where the program is wrong.
 */
final class ReadingMatcher {
    /** Cells of sharks that were right, over all examples. */
    private static final int FEWEST_RIGHT_CELLS = 12;

    /** Steps in which a detail changed, and was right. A size is right for a while in any variable that holds a 2. */
    private static final int FEWEST_RIGHT_CHANGES = 4;

    private static final int FEWEST_WHOLLY_RIGHT_DETAILS = 2;

    private static final int MOST_PER_VIEWPOINT = 3;
    private static final int MOST_SITES = 3;

    private final WatchFacts facts;
    private final List<WatchedRun> examples;
    private final List<Viewpoint> viewpoints;
    private final List<Reading> clocks;
    private final List<Reading> smells;

    private record Grade(long coherentExamples, int rightSteps) implements Comparable<Grade> {
        @Override
        public int compareTo(Grade other) {
            return Comparator.comparingLong(Grade::coherentExamples)
                    .thenComparingInt(Grade::rightSteps)
                    .compare(this, other);
        }
    }

    ReadingMatcher(WatchFacts facts, List<ProbeLog.Site> sites, List<WatchedRun> examples) {
        this.facts = facts;
        this.examples = examples;
        viewpoints = sites.parallelStream()
                .flatMap(site -> Viewpoint.at(site, examples, facts).stream())
                .toList();
        clocks = facts.main() != Aspect.MEALS
                ? List.of()
                : viewpoints.parallelStream()
                        .flatMap(MealReadings::clocks)
                        .filter(clock -> clock.startsRight(ReadingMatcher::turn))
                        .toList();
        smells = !facts.details().contains(Aspect.SMELLS)
                ? List.of()
                : Reading.best(viewpoints.parallelStream().flatMap(SmellReadings::at), ObservedStep::smells);
    }

    /** All that did equally well, those with the most details first; none if the best is not good enough. */
    List<RunReading> best() {
        TreeMap<Grade, List<RunReading>> byGrade = viewpoints.parallelStream()
                .flatMap(viewpoint -> bestAt(viewpoint).stream())
                .collect(Collectors.groupingBy(this::grade, TreeMap::new, Collectors.toList()));
        if (byGrade.isEmpty() || 4 * byGrade.lastKey().coherentExamples() < 3L * examples.size()) {
            return List.of();
        }
        List<RunReading> best = byGrade.lastEntry().getValue().stream()
                .filter(reading -> reading.examples().stream()
                                .mapToInt(RunOutline::rightCells)
                                .sum()
                        >= FEWEST_RIGHT_CELLS)
                .map(this::withDetails)
                .sorted(Comparator.comparingInt((RunReading reading) -> -detailScore(reading))
                        .thenComparingInt(ReadingMatcher::length))
                .toList();
        List<ProbeLog.Site> sites = best.stream()
                .map(reading -> reading.cells().viewpoint().site())
                .distinct()
                .limit(MOST_SITES)
                .toList();
        return best.stream()
                .filter(reading -> sites.contains(reading.cells().viewpoint().site()))
                .toList();
    }

    private List<RunReading> bestAt(Viewpoint viewpoint) {
        boolean byMeals = facts.main() == Aspect.MEALS;
        Stream<Reading> guesses = byMeals ? MealReadings.cells(viewpoint) : new SharkReadings(viewpoint, facts).cells();
        Stream<RunReading> readings = byMeals
                ? Reading.best(guesses, ObservedStep::cells).stream()
                        .limit(MOST_PER_VIEWPOINT)
                        .flatMap(cells -> withClock(cells).stream())
                : guesses.filter(cells -> cells.startsRight(ObservedStep::cells))
                        .map(cells -> new RunReading(facts, cells, Optional.empty(), Map.of()))
                        .filter(this::blamesFairly);
        TreeMap<Grade, List<RunReading>> byGrade =
                readings.collect(Collectors.groupingBy(this::grade, TreeMap::new, Collectors.toList()));
        Map<String, RunReading> byVariable = new LinkedHashMap<>();
        if (!byGrade.isEmpty()) {
            byGrade.lastEntry()
                    .getValue()
                    .forEach(reading -> byVariable.putIfAbsent(
                            reading.cells().variables().get(0).label(), reading));
        }
        return byVariable.values().stream().limit(MOST_PER_VIEWPOINT).toList();
    }

    /** Steps may lead to the right score and still show sharks that the program knows to be dead, or a grid of every other turn. */
    private boolean blamesFairly(RunReading reading) {
        if (facts.scoring().isEmpty()) {
            return true;
        }
        List<RunOutline> outlines = reading.examples();
        boolean neverErrs = examples.stream().allMatch(WatchedRun::hasRightAnswer);
        return outlines.stream().noneMatch(RunOutline::keepsLosers)
                && outlines.stream().anyMatch(outline -> outline.agreement() > 1)
                && (!neverErrs
                        || 4 * outlines.stream().filter(RunOutline::isRight).count() >= 3L * outlines.size());
    }

    /** The program's clock is the one that it prints. Another variable may well hold the right distances. */
    private Optional<RunReading> withClock(Reading cells) {
        return clocks.stream()
                .sorted(Comparator.comparing(clock -> !isBeside(clock, cells)))
                .map(clock -> new RunReading(facts, cells, Optional.of(clock), Map.of()))
                .map(reading -> Map.entry(
                        new Grade(
                                reading.examples().stream()
                                        .filter(RunOutline::endsAtAnswer)
                                        .count(),
                                reading.clock().orElseThrow().score(ReadingMatcher::turn)),
                        reading))
                .max(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue);
    }

    private Grade grade(RunReading reading) {
        List<RunOutline> outlines = reading.examples();
        return new Grade(
                outlines.stream().filter(RunOutline::isCoherent).count(),
                outlines.stream().mapToInt(RunOutline::agreement).sum());
    }

    /** Size, score and facing are looked for only beside the cells: elsewhere in the loop they may be a step ahead or behind. */
    private RunReading withDetails(RunReading reading) {
        Viewpoint viewpoint = reading.cells().viewpoint();
        Map<Aspect, Reading> details = new EnumMap<>(Aspect.class);
        for (Aspect aspect : facts.details()) {
            Stream<Reading> guesses = switch (aspect) {
                case SIZES, SCORE -> MealReadings.numbers(viewpoint);
                case FACINGS -> new SharkReadings(viewpoint, facts).facings(reading.cells());
                case SMELLS -> smells.stream().sorted(Comparator.comparing(guess -> !isBeside(guess, reading.cells())));
                case EVENTS, LAYERS, MEALS, SHARKS -> Stream.empty();
            };
            Reading.best(guesses, step -> step.part(aspect)).stream()
                    .findFirst()
                    .filter(detail -> isProven(aspect, detail))
                    .ifPresent(detail -> details.put(aspect, detail));
        }
        return new RunReading(facts, reading.cells(), reading.clock(), details);
    }

    private boolean isProven(Aspect aspect, Reading detail) {
        int changes = 0;
        int whollyRight = 0;
        for (WatchedRun example : examples) {
            List<int[]> values = detail.values(example);
            int agreed = example.agreement(values, step -> step.part(aspect));
            changes += (int) IntStream.range(1, agreed)
                    .filter(step -> !Arrays.equals(values.get(step), values.get(step - 1)))
                    .count();
            // Smells that are laid at the start of the next turn are never seen for the last.
            whollyRight += agreed
                            >= Math.max(
                                    Math.min(values.size(), example.right().size()),
                                    example.right().size() - 1)
                    ? 1
                    : 0;
        }
        return changes >= FEWEST_RIGHT_CHANGES && whollyRight >= FEWEST_WHOLLY_RIGHT_DETAILS;
    }

    private static int detailScore(RunReading reading) {
        return reading.details().entrySet().stream()
                .mapToInt(detail -> detail.getValue().score(step -> step.part(detail.getKey())))
                .sum();
    }

    /** Plain variables on one line are more likely the program's state than parts of a list, and are easier to find. */
    private static int length(RunReading reading) {
        return reading.readings(reading.details().keySet())
                .mapToInt(part -> part.variables().stream()
                                .mapToInt(path -> path.parts().size())
                                .max()
                                .orElseThrow()
                        + (isBeside(part, reading.cells()) ? 0 : 2))
                .sum();
    }

    private static boolean isBeside(Reading one, Reading other) {
        return one.viewpoint().site().equals(other.viewpoint().site());
    }

    private static int[] turn(ObservedStep step) {
        return new int[] {step.turn()};
    }
}
