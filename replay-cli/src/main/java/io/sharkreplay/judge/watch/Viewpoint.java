package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.probe.VariablePath;
import io.sharkreplay.world.Board;
import java.util.List;

/**
 * A site that is hit once a step, with the examples that were logged there.
 *
 * @param delay how many hits come before the one that shows the first step
 * @param paths all that lead to a number at this site
 * @param mostWrongStarts on how many examples a guess may fail at the first step
 */
record Viewpoint(
        ProbeLog.Site site, int delay, List<VariablePath> paths, List<WatchedRun> examples, int mostWrongStarts) {
    /** Whether some variables show what a correct step leads to. */
    interface StepTest {
        boolean holds(Value scope, Board board, ObservedStep right);
    }

    /** A site shows a step at once if it stands at the end of the loop, and at its next hit if it stands at the start. */
    static List<Viewpoint> at(ProbeLog.Site site, List<WatchedRun> examples, WatchFacts facts) {
        // A score ties even wrong steps to the program, so fewer right ones will do there.
        int mostWrongStarts = facts.scoring().isPresent() ? 3 * examples.size() / 4 : examples.size() / 2;
        List<VariablePath> paths = VariablePath.allIn(examples.stream()
                .flatMap(example -> example.log().at(site).stream())
                .toList());
        return List.of(
                new Viewpoint(site, 0, paths, examples, mostWrongStarts),
                new Viewpoint(site, 1, paths, examples, mostWrongStarts));
    }

    List<VariablePath> pathsWith(int openIndexes) {
        return paths.stream().filter(path -> path.openIndexes() == openIndexes).toList();
    }

    /** The cheap first test of every guess. Not all examples need pass, since the program may be wrong at once. */
    boolean mostlyAtFirstStep(StepTest test) {
        int failed = 0;
        for (WatchedRun example : examples) {
            List<Value> scopes = scopes(example);
            if ((scopes.isEmpty()
                            || !test.holds(
                                    scopes.get(0),
                                    example.board(),
                                    example.right().get(0)))
                    && ++failed > mostWrongStarts) {
                return false;
            }
        }
        return true;
    }

    /** The variables after each step. */
    List<Value> scopes(WatchedRun run) {
        List<Value> hits = run.log().at(site);
        return hits.subList(Math.min(delay, hits.size()), hits.size());
    }
}
