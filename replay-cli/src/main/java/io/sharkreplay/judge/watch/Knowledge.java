package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.reading.Overrun;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was learnt about a program from the examples.
 *
 * @param unions those of the examples' sites that stand for several
 * @param layers the tracks of the layers that were found, the main one first
 */
record Knowledge(Examples examples, List<SiteUnion> unions, List<LayerTracks> layers) {
    /** Empty unless the required layers are found. */
    static Optional<Knowledge> learn(Examples examples, List<SiteUnion> unions) {
        List<Layer> wanted = examples.subject().layers();
        List<LayerTracks> layers = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i++) {
            Optional<LayerTracks> tracks = new TrackFinder(examples, wanted.get(i))
                    .find(layers.stream().findFirst());
            if (tracks.isEmpty() && i < examples.subject().requiredLayers()) {
                return Optional.empty();
            }
            tracks.ifPresent(layers::add);
        }
        return Optional.of(new Knowledge(examples, unions, layers));
    }

    Subject subject() {
        return examples.subject();
    }

    Stream<Track> stepTracks() {
        return layers.stream().flatMap(LayerTracks::stepTracks);
    }

    Stream<LayerTracks.Witness> witnesses() {
        return layers.stream().flatMap(layer -> layer.witnesses().stream());
    }

    /** Whether one of the first steps only seems right, as when a shark leaves the board where it should be evicted. */
    boolean hasStrayPiece(WatchedRun run, int steps) {
        return stepTracks()
                .filter(track -> track.layer() instanceof Pieces)
                .anyMatch(track -> !isHabit(run.overruns(track, steps), track.layer()));
    }

    /** Whether the program also keeps pieces off the board in these ways after right steps, such as at -1 when they are gone. */
    boolean isHabit(Stream<Overrun> overruns, Layer layer) {
        return overruns.distinct()
                .allMatch(overrun -> stepTracks()
                        .filter(track -> track.layer().name().equals(layer.name()))
                        .flatMap(track -> examples.judged().stream()
                                .flatMap(run -> run.overruns(track, run.right().steps())))
                        .anyMatch(overrun::equals));
    }

    /** The most steps that a run has begun, going by the sites whose hits kept pace with the steps on every right example. */
    int stepsBegun(WatchedRun run) {
        int most = 0;
        for (ProbeLog.Site site : examples.sites()) {
            List<Integer> extras = examples.all().stream()
                    .filter(WatchedRun::hasRightAnswer)
                    .map(example -> example.hits(site) - example.right().steps())
                    .toList();
            if (extras.size() > 2 && new HashSet<>(extras).size() == 1 && run.hits(site) > 0) {
                most = Math.max(most, run.hits(site) - extras.get(0));
            }
        }
        return most;
    }
}
