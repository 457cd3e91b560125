package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.reading.Overrun;
import io.sharkreplay.world.Layer;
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

    /**
     * Whether a piece lies off the board in a way that the program never showed after a right step of the examples. Otherwise
     * that is a habit, such as -1 for a piece that is gone.
     */
    boolean hasStrayPiece(Series.Sighting seen, WatchedRun run) {
        return seen.overruns(run)
                .distinct()
                .anyMatch(overrun -> habitualOverruns(seen.track().layer()).noneMatch(overrun::equals));
    }

    private Stream<Overrun> habitualOverruns(Layer layer) {
        return layers.stream()
                .filter(tracks -> tracks.best().get(0).layer().name().equals(layer.name()))
                .flatMap(tracks -> tracks.best().stream()
                        .flatMap(track -> examples.judged().stream().flatMap(example -> {
                            Series series = tracks.follow(track, example);
                            return series.sightings().stream()
                                    .limit(example.right().agreement(series.states()))
                                    .flatMap(sighting -> sighting.overruns(example));
                        })));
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
