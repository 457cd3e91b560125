package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.reading.ReadingSearch;
import io.sharkreplay.judge.reading.Sample;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Layer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns where a program holds one layer between the phases of a step. */
final class WitnessFinder {
    /** In how many steps the later phases must have changed a state into the program's own end of the step. */
    private static final int FEWEST_CONTINUATIONS = 2;

    private static final int MOST_READINGS_OF_A_SITE = 4;

    private final Examples examples;
    private final Layer layer;
    private final LayerTracks tracks;
    private final Map<WatchedRun, Series> own = new HashMap<>();
    private final Map<WatchedRun, Integer> firstWrong = new HashMap<>();

    /** {@code main} is empty if the layer is the main one. */
    WitnessFinder(Examples examples, Layer layer, LayerTracks tracks, Optional<LayerTracks> main) {
        this.examples = examples;
        this.layer = layer;
        this.tracks = tracks;
        for (WatchedRun run : examples.all()) {
            Series series = tracks.read(run);
            own.put(run, series);
            firstWrong.put(
                    run,
                    Math.min(
                            series.firstWrong(run.right()),
                            main.orElse(tracks).read(run).firstWrong(run.right())));
        }
    }

    List<LayerTracks.Witness> find(List<Track> proposals) {
        if (examples.phases() == 1) {
            return List.of();
        }
        Stream<LayerTracks.Witness> wrongOnes =
                tracks.trust() == LayerTracks.Trust.RELIABLE && examples.hasRightAnswers()
                        ? Stream.empty()
                        : examples.sites().stream().flatMap(this::continuedAt);
        return Stream.concat(proposals.stream().flatMap(proposal -> followed(proposal).stream()), wrongOnes)
                .distinct()
                .toList();
    }

    /** A proposal at the phases that it fits best, if it has followed them at length and was never wrong in a right step. */
    private Optional<LayerTracks.Witness> followed(Track proposal) {
        ToIntFunction<Track> score = track -> Examples.score(track, examples.all());
        int highest =
                examples.offsets().mapToObj(proposal::at).mapToInt(score).max().orElseThrow();
        List<Track> fitting = examples.offsets()
                .filter(offset -> examples.writes(Math.floorMod(offset - 1, examples.phases()), layer))
                .mapToObj(proposal::at)
                .filter(track -> score.applyAsInt(track) == highest && examples.prove(track))
                .map(track -> examples.withAttributes(track, layer))
                .toList();
        // Phases that leave the cells alone may still differ in the attributes.
        Comparator<Track> better = Comparator.comparingInt((Track track) -> -track.attributeCount())
                .thenComparingInt(track -> -score.applyAsInt(track));
        return fitting.stream()
                .min(better)
                .filter(this::isNeverWrongAlone)
                .map(first -> new LayerTracks.Witness(fitting.stream()
                        .filter(track -> better.compare(track, first) == 0)
                        .map(track -> first.at(track.offset()))
                        .toList()));
    }

    private boolean isNeverWrongAlone(Track track) {
        return examples.all().stream()
                .allMatch(run -> run.agreement(track) == run.hitsWithin(track)
                        || firstWrong.getOrDefault(run, 0)
                                <= Math.floorDiv(track.moment(run.agreement(track), run.right()) - 1, examples.phases())
                                        + 1);
    }

    /**
     * A phase that is nearly always wrong follows no correct run. Its result is known instead as the state from which the later
     * phases, played by the rules, lead to the program's own end of the step.
     */
    private Stream<LayerTracks.Witness> continuedAt(ProbeLog.Site site) {
        Reading known = tracks.best().get(0).reading();
        List<List<Sample>> ends = examples.all().stream()
                .map(run -> IntStream.range(
                                0, Math.min(run.hits(site), ownOf(run).size()))
                        .mapToObj(
                                hit -> run.sample(site, hit, ownOf(run).states().get(hit)))
                        .toList())
                .filter(samples -> !samples.isEmpty())
                .toList();
        Layer cells = Series.cellsOf(known.layer());
        List<Sample> first = ends.stream()
                .map(samples -> new Sample(
                        samples.get(0).scope(),
                        samples.get(0).board(),
                        samples.get(0).expected().narrowedTo(cells)))
                .toList();
        ReadingSearch search = examples.searchAt(site);
        Set<String> variables = new HashSet<>();
        Stream<Reading> alike = search.propose(cells, first, List.of()).stream()
                .sorted(Comparator.comparingInt(Reading::complexity))
                .filter(reading -> variables.add(reading.variables().get(0).label()))
                .limit(MOST_READINGS_OF_A_SITE)
                .map(reading -> search.withAttributes(reading, known.layer(), ends));
        return Stream.concat(Stream.of(known), alike)
                .distinct()
                .filter(reading -> reading.layer().equals(known.layer()))
                .map(reading -> new LayerTracks.Witness(IntStream.range(1, examples.phases())
                        .filter(offset -> examples.writes(offset - 1, layer))
                        .mapToObj(offset -> new Track(site, reading, offset))
                        .filter(this::isContinued)
                        .toList()))
                .filter(witness -> !witness.tracks().isEmpty());
    }

    /** Other layers are taken from the correct run, so only the steps up to the first wrong one have to fit. */
    private boolean isContinued(Track track) {
        int continuations = 0;
        for (WatchedRun run : examples.all()) {
            List<LayerState> states = run.states(track);
            List<LayerState> ends = ownOf(run).states();
            for (int hit = 0; hit < Math.min(run.hitsWithin(track), Math.min(states.size(), ends.size())); hit++) {
                boolean fits = examples.subject()
                        .playOn(
                                run.right(),
                                track.moment(hit, run.right()),
                                List.of(states.get(hit)),
                                (hit + 1) * examples.phases())
                        .equals(Optional.of(ends.get(hit)));
                if (!fits && hit < firstWrong.getOrDefault(run, 0)) {
                    return false;
                }
                continuations += fits && !states.get(hit).equals(ends.get(hit)) ? 1 : 0;
            }
        }
        return continuations >= FEWEST_CONTINUATIONS;
    }

    private Series ownOf(WatchedRun run) {
        return Objects.requireNonNull(own.get(run));
    }
}
