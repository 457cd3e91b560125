package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.world.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way to get one part of each step, such as the sharks' cells, out of a program's variables.
 *
 * @param base the number that these variables give to the first row and column
 */
record Reading(Viewpoint viewpoint, List<VariablePath> variables, int base, StepDecoder decoder) {
    /** What a decoder gives for variables that show no step. */
    static final int[] UNREADABLE = {};

    /** Turns variables into the numbers of an {@link ObservedStep}. */
    interface StepDecoder {
        int[] decode(Value scope, Board board, List<int[]> earlierSteps);
    }

    /** A value for each step, up to the first that is unreadable. */
    List<int[]> values(WatchedRun run) {
        List<int[]> values = new ArrayList<>();
        for (Value scope : viewpoint.scopes(run)) {
            int[] value = decoder.decode(scope, run.board(), values);
            if (value.length == 0) {
                break;
            }
            values.add(value);
        }
        return values;
    }

    boolean startsRight(Function<ObservedStep, int[]> part) {
        return viewpoint.mostlyAtFirstStep(
                (scope, board, right) -> Arrays.equals(decoder.decode(scope, board, List.of()), part.apply(right)));
    }

    /** In how many steps of all examples it follows the correct run. The right beginning of a wrong run counts too. */
    int score(Function<ObservedStep, int[]> part) {
        return viewpoint.examples().stream()
                .mapToInt(example -> example.agreement(values(example), part))
                .sum();
    }

    /** Those that start right and have the highest score, in their order. */
    static List<Reading> best(Stream<Reading> guesses, Function<ObservedStep, int[]> part) {
        TreeMap<Integer, List<Reading>> byScore = guesses.filter(guess -> guess.startsRight(part))
                .collect(Collectors.groupingBy(guess -> guess.score(part), TreeMap::new, Collectors.toList()));
        return byScore.isEmpty() ? List.of() : byScore.lastEntry().getValue();
    }
}
