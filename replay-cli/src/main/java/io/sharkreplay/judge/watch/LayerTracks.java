package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where a program keeps one layer.
 *
 * @param best tracks of the ends of steps that did equally well on the examples, the plainest first
 * @param closers tracks at the end of the loop, which supply a last step that a track at its start does not see
 * @param copies other tracks that start with the same pieces, and may show a fault that the best ones hide
 * @param trustedAtEnd the tracks whose variables still hold the state when the program exits
 */
record LayerTracks(
        List<Track> best,
        List<Track> closers,
        List<Track> copies,
        Set<Track> trustedAtEnd,
        Trust trust,
        List<Witness> witnesses) {
    /** How far the examples show that a difference from the correct run is a fault. */
    enum Trust {
        /** It followed many changes, and never differed where the answer was right. */
        RELIABLE,

        /** It holds the starting board or followed many changes, but differed at times. */
        DOUBTFUL,

        /** It differed on most boards where the answer was right, as a habit would. */
        SUSPECT
    }

    /**
     * A reading of the state after one phase.
     *
     * @param tracks one for each phase that the examples left possible, the earliest first
     *
     */
    record Witness(List<Track> tracks) {}

    /**
     * The layer in one run. Where the tracks disagree, the one that finds least fault counts, unless another variable goes wrong
     * just one step before it: that one has carried the fault into the next step.
     */
    Series read(WatchedRun run) {
        ReferenceRun right = run.right();
        List<Series> all = best.stream().map(track -> follow(track, run)).toList();
        Series chosen = Collections.max(
                all,
                Comparator.comparingInt((Series series) -> right.agreement(series.states()))
                        .thenComparingInt(series -> Math.min(series.size(), right.steps())));
        return all.stream()
                .filter(series -> trust == Trust.RELIABLE
                        && !(series.layer() instanceof Counter)
                        && series.track().offset() == 0)
                .filter(series -> !chosen.isRight(right) && series.firstWrong(right) == chosen.firstWrong(right) - 1)
                .findFirst()
                .orElse(chosen);
    }

    /** The steps of one track, with the last one from wherever that can be seen. */
    Series follow(Track track, WatchedRun run) {
        Series own = Series.of(track, run);
        if (own.isBroken() || run.isCutOff(track.site())) {
            return own;
        }
        Series closed = closers.stream()
                .filter(closer -> closer.layer().equals(track.layer()))
                .map(closer -> Series.of(closer, run))
                .filter(longer -> longer.size() == own.size() + 1 && longer.isLike(own))
                .findFirst()
                .map(longer -> own.then(longer.sightings().get(own.size()), run))
                .orElse(own);
        return run.atEnd(track)
                .map(end -> withEnd(closed, new Series.Sighting(track, Series.Sighting.AT_END, end), run))
                .orElse(closed);
    }

    /** A program may leave its last step from inside a loop, and may skip steps in which nothing happens. */
    private Series withEnd(Series seen, Series.Sighting end, WatchedRun run) {
        ReferenceRun right = run.right();
        boolean hasExited = run.log().run().succeeded();
        boolean hasChanged = !end.raw()
                .equals(
                        seen.size() == 0
                                ? right.at(0, seen.layer())
                                : seen.sightings().get(seen.size() - 1).raw());
        Series whole = seen;
        while (whole.size() < right.steps() && (hasExited || whole.size() == right.steps() - 1)) {
            Series longer = whole.then(end, run);
            boolean isNewState = hasChanged && whole.size() == seen.size();
            if (!longer.isRight(right) || (!isNewState && endsInSkippedChange(longer, run))) {
                break;
            }
            whole = longer;
        }
        if (hasChanged && hasExited && whole.size() == seen.size() && trustedAtEnd.contains(seen.track())) {
            return seen.then(end, run);
        }
        return hasChanged || hasExited ? whole : seen;
    }

    /** A step that empties a cell, and that the program never began, looks as if it had merely left the value behind. */
    private static boolean endsInSkippedChange(Series series, WatchedRun run) {
        int step = series.size();
        return series.layer() instanceof Grid grid
                && series.track().offset() == 0
                && step > run.hits(series.track().site())
                && !run.right().afterStep(step - 1, grid).equals(run.right().afterStep(step, grid));
    }

    /** Whether a variable that is read within a step has turned wrong as the next begins, before this step. */
    boolean isSpoiledBefore(int step, Track track, WatchedRun run) {
        return track.offset() > 0
                && copies.stream()
                        .filter(track::hasVariableOf)
                        .map(copy -> Series.of(new Track(copy.site(), track.reading(), 0), run))
                        .anyMatch(series -> series.withoutAttributes().firstWrong(run.right()) < step);
    }

    Stream<Track> stepTracks() {
        return Stream.of(best, closers, copies).flatMap(List::stream);
    }

    LayerTracks with(List<Witness> found) {
        return new LayerTracks(best, closers, copies, trustedAtEnd, trust, found);
    }
}
