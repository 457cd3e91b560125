package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One layer after each step of one run.
 *
 * @param track where most of it was read
 * @param states without harmless habits
 * @param isBroken whether a later hit could not be read, so that the run may have more steps
 */
record Series(Track track, List<Sighting> sightings, List<LayerState> states, boolean isBroken) {
    /**
     * A state, and where it was seen.
     *
     * @param hit counted from 0, or {@link #AT_END}
     */
    record Sighting(Track track, int hit, LayerState raw) {
        static final int AT_END = Integer.MAX_VALUE - 1;

        Value scope(ProbeLog log) {
            return hit == AT_END
                    ? log.atEnd(track.site()).orElseThrow()
                    : log.at(track.site()).get(hit);
        }
    }

    static Series of(Track track, List<Sighting> sightings, boolean isBroken, WatchedRun run) {
        List<LayerState> raw = sightings.stream().map(Sighting::raw).toList();
        return new Series(
                track, sightings, run.habits().removedFrom(raw, run.right().phases()), isBroken);
    }

    /** What the hits of a track at the ends of steps show. */
    static Series of(Track track, WatchedRun run) {
        List<LayerState> raw = run.raw(track);
        List<Sighting> sightings = IntStream.range(track.delay(), raw.size())
                .mapToObj(hit -> new Sighting(track, hit, raw.get(hit)))
                .toList();
        return of(track, sightings, raw.size() < run.hits(track.site()), run);
    }

    Series then(Sighting next, WatchedRun run) {
        return of(track, Stream.concat(sightings.stream(), Stream.of(next)).toList(), isBroken, run);
    }

    int size() {
        return states.size();
    }

    Series upTo(int steps) {
        int size = Math.min(steps, size());
        return new Series(track, sightings.subList(0, size), states.subList(0, size), isBroken);
    }

    Layer layer() {
        return states.isEmpty() ? track.layer() : states.get(0).layer();
    }

    /** A view of a layer without any attributes. */
    static Layer cellsOf(Layer layer) {
        return layer instanceof Pieces pieces ? pieces.narrowedTo(List.of()) : layer;
    }

    Series withoutAttributes() {
        Layer view = cellsOf(layer());
        return new Series(
                track,
                sightings,
                states.stream().map(state -> state.narrowedTo(view)).toList(),
                isBroken);
    }

    /** The first step within the correct run at which it differs, or {@link Integer#MAX_VALUE}. */
    int firstWrong(ReferenceRun right) {
        int agreement = right.agreement(states);
        return agreement < Math.min(size(), right.steps()) ? agreement + 1 : Integer.MAX_VALUE;
    }

    boolean isRight(ReferenceRun right) {
        return firstWrong(right) == Integer.MAX_VALUE;
    }

    /** Whether both show the same for as long as both last. */
    boolean isLike(Series other) {
        int shared = Math.min(size(), other.size());
        return states.subList(0, shared).equals(other.states.subList(0, shared));
    }
}
