package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.world.Layer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was learnt about a program from the examples.
 *
 * @param sites those that are hit about once a step, in the order of execution
 * @param layers the tracks of the layers that were found, the main one first
 */
record Knowledge(Subject subject, List<ProbeLog.Site> sites, List<WatchedRun> examples, List<LayerTracks> layers) {
    /** Empty unless the required layers are found. */
    static Optional<Knowledge> learn(Subject subject, List<ProbeLog.Site> sites, List<WatchedRun> examples) {
        TrackFinder finder = new TrackFinder(subject, sites, examples);
        List<LayerTracks> layers = new ArrayList<>();
        for (Layer layer : subject.layers()) {
            boolean isRequired = subject.layers().indexOf(layer) < subject.requiredLayers();
            Optional<LayerTracks> tracks = finder.find(layer, layers.stream().findFirst())
                    .filter(found -> isRequired || found.trust() != LayerTracks.Trust.SUSPECT);
            if (tracks.isEmpty() && isRequired) {
                return Optional.empty();
            }
            tracks.ifPresent(layers::add);
        }
        return Optional.of(new Knowledge(subject, sites, examples, layers));
    }

    Stream<Track> stepTracks() {
        return layers.stream().flatMap(LayerTracks::stepTracks);
    }

    Stream<LayerTracks.Witness> witnesses() {
        return layers.stream().flatMap(layer -> layer.witnesses().stream());
    }

    boolean hasWrongAnswers() {
        return !examples.stream().allMatch(WatchedRun::hasRightAnswer);
    }

    /** The layers that a phase changes on some example. */
    List<Layer> writtenBy(int phase) {
        return subject.layers().stream()
                .filter(layer -> examples.stream().anyMatch(run -> run.right().everChanges(phase, layer)))
                .toList();
    }

    /** The most steps that a run has begun, going by the sites whose hits kept pace with the steps on every right example. */
    int stepsBegun(WatchedRun run) {
        int most = 0;
        for (ProbeLog.Site site : sites) {
            List<Integer> extras = examples.stream()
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
