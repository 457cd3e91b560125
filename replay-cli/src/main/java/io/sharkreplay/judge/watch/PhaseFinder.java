package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Narrows a wrong step down to the phases after the last state that was seen right, and up to the first that was seen wrong. */
final class PhaseFinder {
    private final Knowledge known;
    private final WatchedRun run;
    private final ReferenceRun right;
    private final List<Series> layers;
    private final int step;
    private final int start;
    private final Map<ProbeLog.Site, List<Integer>> positions = new HashMap<>();
    private final List<Testimony> rightOnes = new ArrayList<>();
    private final List<Testimony> wrongOnes = new ArrayList<>();

    /** The earliest state that was seen wrong. */
    private final Testimony wrong;

    /** How many phases, from the first on, were seen right. */
    private final int cleared;

    /** A state that was seen to be, or not to be, that of a moment. */
    private record Testimony(Track track, int hit, int moment, LayerState state) {
        String layer() {
            return state.layer().name();
        }
    }

    PhaseFinder(Knowledge known, WatchedRun run, List<Series> layers, List<LayerTracks.Witness> witnesses, int step) {
        this.known = known;
        this.run = run;
        this.layers = layers;
        this.step = step;
        right = run.right();
        start = (step - 1) * right.phases();
        for (int at = 0; at < run.log().inOrder().size(); at++) {
            positions
                    .computeIfAbsent(run.log().inOrder().get(at).site(), site -> new ArrayList<>())
                    .add(at);
        }
        for (Series series : layers) {
            if (series.firstWrong(right) == step) {
                Series.Sighting end = series.sightings().get(step - 1);
                wrongOnes.add(new Testimony(
                        end.track(),
                        end.hit(),
                        start + right.phases(),
                        series.states().get(step - 1)));
            }
        }
        witnesses.forEach(this::hear);
        // A phase's result may be right in a scratch variable, and then be copied wrongly.
        rightOnes.removeIf(seen -> wrongOnes.stream()
                .anyMatch(other -> other.layer().equals(seen.layer()) && other.moment() <= seen.moment()));
        wrong = Collections.min(
                wrongOnes, Comparator.comparingInt(Testimony::moment).thenComparingInt(this::position));
        cleared = (int) IntStream.range(0, wrong.moment() - start - 1)
                .takeWhile(this::isCleared)
                .count();
    }

    /** By phase, the states as it began: up to the first phase that was not seen right, and after the first that was seen wrong. */
    SortedMap<Integer, List<LayerState>> statesBeforePhases() {
        SortedMap<Integer, List<LayerState>> before = new TreeMap<>();
        IntStream.rangeClosed(0, cleared)
                .forEach(phase -> before.put(
                        phase,
                        layers.stream()
                                .map(series -> right.at(start + phase, series.layer()))
                                .toList()));
        if (wrong.moment() < start + right.phases()
                && layers.stream()
                        .anyMatch(series -> series.layer().equals(wrong.state().layer()))) {
            before.put(wrong.moment() - start, List.of(wrong.state()));
        }
        return before;
    }

    private void hear(LayerTracks.Witness witness) {
        Track latest = witness.tracks().get(witness.tracks().size() - 1);
        int hit = Math.floorDiv(start + right.phases() - latest.offset(), right.phases());
        if (hit < 0
                || hit >= run.raw(latest).size()
                || witness.tracks().stream().allMatch(track -> run.agreement(track) < hit)) {
            return;
        }
        Optional<Track> fitting = witness.tracks().stream()
                .filter(track -> run.agreement(track) > hit)
                .findFirst();
        Track track = fitting.orElse(latest);
        Testimony seen = new Testimony(
                track, hit, track.moment(hit, right), run.states(track).get(hit));
        if (fitting.isEmpty()) {
            wrongOnes.add(seen);
        } else if (seen.moment() > start
                && showsAllAttributes(track)
                && known.isHabit(run.overrunsAt(track, hit), track.layer())) {
            rightOnes.add(seen);
        }
    }

    private boolean showsAllAttributes(Track track) {
        return !(track.layer() instanceof Pieces seen)
                || layers.stream()
                        .noneMatch(series -> series.layer().name().equals(seen.name())
                                && !seen.attributes().containsAll(((Pieces) series.layer()).attributes()));
    }

    FaultDetails details(int side) {
        List<String> phases = known.subject().phases();
        Set<String> excluded = IntStream.range(0, phases.size())
                .filter(phase ->
                        start + phase + 1 > wrong.moment() || (start + phase + 1 < wrong.moment() && isCleared(phase)))
                .mapToObj(phases::get)
                .collect(Collectors.toSet());
        Optional<Testimony> from = rightOnes.stream()
                .filter(seen -> seen.moment() <= start + cleared && position(seen) < position(wrong))
                .min(Comparator.comparingInt((Testimony seen) -> -seen.moment()).thenComparingInt(this::position))
                .or(() -> startOfStep());
        Optional<ProbeLog.Site> entry = from.map(seen -> entryOfPhase(seen, wrong));
        Recording.Span span = new Recording.Span(
                from.map(this::momentOf)
                        .orElse(new Recording.Moment(wrong.track().site(), 0)),
                momentOf(wrong),
                side);
        return new FaultDetails(
                excluded,
                Optional.empty(),
                phases.stream()
                        .skip(cleared)
                        .findFirst()
                        .filter(phase -> from.map(Testimony::moment).orElse(start) == start + cleared),
                entry.stream().mapToInt(ProbeLog.Site::line).findFirst(),
                entry.map(ProbeLog.Site::scope).filter(name -> name.matches("\\p{L}.*|_.*")),
                Optional.of(focus(span)),
                Optional.empty());
    }

    /** Whether all that a phase writes was seen right after it, or the main layer after a later phase. */
    private boolean isCleared(int phase) {
        int moment = start + phase + 1;
        List<Layer> written = known.subject().layers().stream()
                .filter(layer -> known.examples().writes(phase, layer))
                .toList();
        return rightOnes.stream()
                        .anyMatch(seen -> seen.moment() > moment
                                && seen.layer().equals(layers.get(0).layer().name()))
                || (!written.isEmpty()
                        && written.stream()
                                .allMatch(layer -> rightOnes.stream()
                                        .anyMatch(seen -> seen.moment() == moment
                                                && seen.layer().equals(layer.name()))));
    }

    /** The first hit at which some layer was as the step before left it. */
    private Optional<Testimony> startOfStep() {
        return layers.stream()
                .map(Series::track)
                .filter(track -> step - 2 + track.delay() >= 0 && step - 2 + track.delay() < run.hits(track.site()))
                .map(track -> new Testimony(track, step - 2 + track.delay(), start, right.at(start, track.layer())))
                .filter(seen -> position(seen) < position(wrong))
                .findFirst();
    }

    /** The first site of the one function that is called between two hits, or else the last site before any work is done. */
    private ProbeLog.Site entryOfPhase(Testimony from, Testimony to) {
        List<ProbeLog.Site> between = IntStream.range(position(from), position(to))
                .mapToObj(at -> run.momentAt(at).site())
                .toList();
        String left = between.get(0).scope();
        String reached = momentOf(to).site().scope();
        List<ProbeLog.Site> rest = between.stream()
                .dropWhile(site -> site.scope().equals(left) && !left.equals(reached))
                .toList();
        String outer = layers.get(0).track().site().scope();
        List<ProbeLog.Site> called =
                rest.stream().filter(site -> !site.scope().equals(outer)).toList();
        if (called.stream().map(ProbeLog.Site::scope).distinct().count() == 1) {
            return called.get(0);
        }
        return rest.isEmpty() ? momentOf(to).site() : rest.get(0);
    }

    private int position(Testimony seen) {
        return seen.hit() == Series.Sighting.AT_END
                ? run.log().inOrder().size()
                : positions.getOrDefault(seen.track().site(), List.of()).get(seen.hit());
    }

    private Recording.Moment momentOf(Testimony seen) {
        return seen.hit() == Series.Sighting.AT_END
                ? new Recording.Moment(seen.track().site(), Integer.MAX_VALUE)
                : run.momentAt(position(seen));
    }

    private Focus focus(Recording.Span span) {
        Reading reading = wrong.track().reading();
        return Focus.of(
                span,
                reading,
                reading.isGrid() ? reading : layers.get(0).track().reading(),
                wrong.state(),
                right.at(wrong.moment(), wrong.state().layer()),
                new Series.Sighting(wrong.track(), wrong.hit(), wrong.state()).scope(run.log()),
                right.board());
    }
}
