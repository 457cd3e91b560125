package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Answer;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.reading.ReadingSearch;
import io.sharkreplay.judge.reading.Sample;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns from the examples where a program keeps a layer. A false turn is worse than none, so a track must have followed the
 * correct run for too long to be chance, or else hold every starting board and lead to the program's own answers.
 */
final class TrackFinder {
    /** Over all examples: the pieces that were right just after a change. A changed grid or counter counts as three. */
    private static final int FEWEST_RIGHT_CHANGES = 12;

    private static final int WEIGHT_OF_A_CHANGE = 3;
    private static final int MOST_TRACKS = 4;

    private final Subject subject;
    private final List<ProbeLog.Site> sites;
    private final List<WatchedRun> examples;
    private final int phases;
    private final Map<ProbeLog.Site, ReadingSearch> searches = new ConcurrentHashMap<>();

    /** The examples with a right answer or, if fewer than two have one, all. */
    private final List<WatchedRun> judged;

    private final boolean hasRightAnswers;

    /** A track of the ends of steps, and on how many judged examples it differs in its cells and at all. */
    private record Rated(Track track, boolean isProven, boolean isAnchored, long wrongCells, long wrong) {}

    /** Looks at these sites, which are in the order of execution. */
    TrackFinder(Subject subject, List<ProbeLog.Site> sites, List<WatchedRun> examples) {
        this.subject = subject;
        this.sites = sites;
        this.examples = examples;
        phases = examples.get(0).right().phases();
        List<WatchedRun> right =
                examples.stream().filter(WatchedRun::hasRightAnswer).toList();
        hasRightAnswers = right.size() >= 2;
        judged = hasRightAnswers ? right : examples;
    }

    /** Empty if no track can be believed. {@code main} is empty for the main layer itself. */
    Optional<LayerTracks> find(Layer layer, Optional<LayerTracks> main) {
        Layer cells = layer instanceof Pieces pieces ? pieces.narrowedTo(List.of()) : layer;
        List<Track> proposals = sites.parallelStream()
                .flatMap(site -> proposalsAt(site, cells).stream())
                .toList();
        List<Rated> rated = proposals.stream()
                .flatMap(proposal -> Stream.of(proposal.at(0), proposal.at(phases))
                        .filter(this::showsEndsOfSteps)
                        .limit(1))
                .map(track -> rate(track, layer))
                .filter(rating -> rating.isProven() || rating.isAnchored())
                .toList();
        List<Rated> believed = rated.stream()
                .filter(rating -> main.isPresent() || isCoherent(tracksOf(List.of(rating), rated, List.of())))
                .sorted(rank())
                .toList();
        if (believed.isEmpty()) {
            return Optional.empty();
        }
        // One variable is read where a step begins, or else where it ends last.
        Set<Reading> readings = new HashSet<>();
        List<Rated> best = believed.stream()
                .filter(rating -> rank().compare(rating, believed.get(0)) == 0)
                .sorted(Comparator.comparingInt(
                                (Rated rating) -> rating.track().reading().complexity())
                        .thenComparingInt(
                                rating -> sites.indexOf(rating.track().site()) * (rating.isAnchored() ? 1 : -1)))
                .filter(rating -> readings.add(rating.track().reading()))
                .limit(MOST_TRACKS)
                .toList();
        LayerTracks tracks = tracksOf(best, rated, List.of());
        ToIntFunction<WatchedRun> firstWrong = run -> Stream.concat(Stream.of(tracks), main.stream())
                .mapToInt(own -> own.read(run).firstWrong(run.right()))
                .min()
                .orElseThrow();
        List<LayerTracks.Witness> witnesses = proposals.stream()
                .filter(proposal -> phases > 1)
                .flatMap(proposal -> witness(proposal, layer, firstWrong).stream())
                .toList();
        return Optional.of(tracksOf(best, rated, witnesses));
    }

    /** For each variable the reading that fits best, whatever its offset. */
    private List<Track> proposalsAt(ProbeLog.Site site, Layer layer) {
        ReadingSearch search = searches.computeIfAbsent(
                site,
                first -> new ReadingSearch(
                        examples.stream().map(example -> example.log().at(site)).toList(), subject.hasUniqueSizes()));
        Set<Reading> readings = new LinkedHashSet<>();
        for (int offset = 0; offset <= phases + 1; offset++) {
            int moment = offset;
            boolean isRepeat = offset > phases && phases == 1;
            if (offset == 0
                    || (!isRepeat
                            && examples.stream()
                                    .anyMatch(example -> example.right().changes(moment, layer)))) {
                readings.addAll(
                        search.propose(layer, samples(site, offset, layer, false), samples(site, offset, layer, true)));
            }
        }
        Map<Track, Integer> scores = new LinkedHashMap<>();
        for (Reading reading : readings) {
            Track track = new Track(site, reading, 0);
            if (examples.stream()
                            .filter(example -> new HashSet<>(example.raw(track)).size() > 1)
                            .count()
                    > 1) {
                scores.put(
                        track,
                        offsets()
                                .map(offset -> score(track.at(offset), judged))
                                .max()
                                .orElseThrow());
            }
        }
        Set<List<Object>> variables = new HashSet<>();
        return scores.keySet().stream()
                .sorted(Comparator.comparingInt((Track track) -> -scores.getOrDefault(track, 0))
                        .thenComparingInt(track -> track.reading().complexity()))
                .filter(track -> variables.add(List.of(
                        track.reading().variables().get(0).label(),
                        track.reading().isIncrement())))
                .toList();
    }

    /** The first or the last hit of each example. */
    private List<Sample> samples(ProbeLog.Site site, int offset, Layer layer, boolean isLast) {
        List<Sample> samples = new ArrayList<>();
        for (WatchedRun example : examples) {
            int hits =
                    Math.min(example.hits(site), Math.floorDiv(example.right().lastMoment() - offset, phases) + 1);
            int hit = isLast ? hits - 1 : 0;
            if (hits > 0) {
                samples.add(new Sample(
                        example.log().at(site).get(hit),
                        example.right().board(),
                        example.right().at(offset + hit * phases, layer)));
            }
        }
        return samples;
    }

    private IntStream offsets() {
        return IntStream.range(1 - phases, 2 * phases);
    }

    /** The hits before the first wrong one. */
    private static int score(Track track, List<WatchedRun> runs) {
        return runs.stream().mapToInt(run -> run.agreement(track)).sum();
    }

    /** False if it fits a moment within a step better. A program that skips a phase does that on wrong answers only. */
    private boolean showsEndsOfSteps(Track track) {
        Predicate<List<WatchedRun>> fitsBest =
                runs -> offsets().allMatch(offset -> errors(track.at(offset), runs) >= errors(track, runs));
        return isAnchored(track)
                ? !hasRightAnswers || fitsBest.test(judged)
                : fitsBest.test(judged) && fitsBest.test(examples);
    }

    /** The hits from the first wrong one on. */
    private static int errors(Track track, List<WatchedRun> runs) {
        return runs.stream()
                .mapToInt(run -> run.hitsWithin(track) - run.agreement(track))
                .sum();
    }

    private Rated rate(Track cells, Layer layer) {
        Track track = withAttributes(cells, layer);
        return new Rated(track, isProven(cells), isAnchored(cells), wrongExamples(cells), wrongExamples(track));
    }

    private Track withAttributes(Track cells, Layer layer) {
        List<List<Sample>> runs = examples.stream()
                .map(run -> IntStream.range(0, run.agreement(cells))
                        .mapToObj(hit -> new Sample(
                                run.log().at(cells.site()).get(hit),
                                run.right().board(),
                                run.right().at(cells.moment(hit, run.right()), layer)))
                        .toList())
                .toList();
        return new Track(
                cells.site(),
                Objects.requireNonNull(searches.get(cells.site())).withAttributes(cells.reading(), layer, runs),
                cells.offset());
    }

    private long wrongExamples(Track track) {
        return judged.stream()
                .filter(run -> run.agreement(track) < run.hitsWithin(track))
                .count();
    }

    private boolean isProven(Track track) {
        int weight = 0;
        for (WatchedRun run : examples) {
            for (int hit = run.agreement(track) - 1; hit >= 0; hit--) {
                int moment = track.moment(hit, run.right());
                LayerState state = run.right().at(moment, track.layer());
                if (!state.equals(run.right().at(moment - phases, track.layer()))) {
                    weight += track.layer() instanceof Pieces ? state.size() : WEIGHT_OF_A_CHANGE;
                }
            }
        }
        return weight >= FEWEST_RIGHT_CHANGES;
    }

    /**
     * Whether it holds every starting board, and so carries the state from step to step. Many numbers start at 0, so a counter
     * must also have been right at length, or be the answer that the program prints.
     */
    private boolean isAnchored(Track track) {
        boolean startsRight = track.offset() == 0
                && examples.stream().allMatch(run -> run.hits(track.site()) == 0 || run.agreement(track) > 0);
        return startsRight && (!(track.layer() instanceof Counter) || isProven(track) || isPrinted(track));
    }

    private boolean isPrinted(Track counter) {
        return mostly(run -> {
            long due = run.right().at(run.right().lastMoment(), counter.layer()).get(0);
            return run.right().answer().equals(Optional.of(Answer.of(due)))
                    && Stream.concat(
                                    run.raw(counter).stream()
                                            .skip(Math.max(run.raw(counter).size() - 1, 0)),
                                    run.atEnd(counter).stream())
                            .anyMatch(last -> run.firstNumber().equals(OptionalLong.of(last.get(0))));
        });
    }

    private boolean isCoherent(LayerTracks tracks) {
        return mostly(run -> {
            Series series = tracks.follow(tracks.best().get(0), run);
            Series played = series.upTo(subject.stepsPlayed(List.of(series.states()), run));
            return (played.isRight(run.right()) && played.size() >= run.right().steps() - 1)
                    || run.isCutOff(series.track().site())
                    || subject.isCoherent(played.states(), run);
        });
    }

    private boolean mostly(Predicate<WatchedRun> test) {
        return 4 * examples.stream().filter(test).count() >= 3L * examples.size();
    }

    private boolean isSuspect(long wrong) {
        return hasRightAnswers && 3 * wrong > 2L * judged.size();
    }

    /** A variable that carries the state into the next step comes before one that only leads to it. */
    private Comparator<Rated> rank() {
        return Comparator.comparing((Rated rating) -> isSuspect(rating.wrongCells()))
                .thenComparing(rating -> rating.track().reading().isIncrement())
                .thenComparing(rating -> hasRightAnswers && 2 * rating.wrongCells() > judged.size())
                .thenComparing(rating -> !rating.isAnchored())
                .thenComparingLong(Rated::wrongCells)
                .thenComparingInt(rating -> rating.track().layer() instanceof Pieces pieces
                        ? -pieces.attributes().size()
                        : 0)
                .thenComparingLong(Rated::wrong);
    }

    private LayerTracks tracksOf(List<Rated> best, List<Rated> rated, List<LayerTracks.Witness> witnesses) {
        List<Track> tracks = best.stream().map(Rated::track).toList();
        List<Track> closers = tracks.stream()
                .filter(track -> track.offset() == 0)
                .flatMap(track -> closer(track, rated).stream())
                .distinct()
                .toList();
        Rated first = best.get(0);
        LayerTracks.Trust trust = first.isProven() && first.wrong() == 0
                ? LayerTracks.Trust.RELIABLE
                : isSuspect(first.wrong()) ? LayerTracks.Trust.SUSPECT : LayerTracks.Trust.DOUBTFUL;
        LayerTracks untrusting = new LayerTracks(tracks, closers, Set.of(), trust, witnesses);
        Set<Track> trustedAtEnd = tracks.stream()
                .filter(track -> holdsStateAtEnd(track, untrusting))
                .collect(Collectors.toSet());
        return new LayerTracks(tracks, closers, trustedAtEnd, trust, witnesses);
    }

    /** The last site of the loop at which the same variables, or else others, show at once what a track shows at its next hit. */
    private Optional<Track> closer(Track track, List<Rated> rated) {
        List<Track> candidates = new ArrayList<>();
        rated.stream()
                .map(Rated::track)
                .filter(other -> other.offset() == phases && other.layer().equals(track.layer()))
                .forEach(other -> candidates.add(0, other));
        sites.forEach(site -> candidates.add(0, new Track(site, track.reading(), phases)));
        return candidates.stream()
                .filter(other -> examples.stream().allMatch(run -> {
                    Series own = Series.of(track, run);
                    Series closing = Series.of(other, run);
                    return closing.size() >= own.size()
                            && closing.upTo(run.right().steps()).isLike(own);
                }))
                .filter(other -> mostly(run ->
                        Series.of(other, run).size() > Series.of(track, run).size()))
                .findFirst();
    }

    /** Not where a program wipes its grid as it works out the answer. */
    private boolean holdsStateAtEnd(Track track, LayerTracks tracks) {
        int confirmed = 0;
        for (WatchedRun run : examples) {
            Series seen = tracks.follow(track, run);
            int steps = run.right().steps();
            if (run.log().run().succeeded()
                    && seen.isRight(run.right())
                    && (run.hasRightAnswer() || seen.size() == steps)) {
                boolean isKept = run.atEnd(track)
                        .map(end ->
                                seen.upTo(steps - 1).then(new Series.Sighting(track, Series.Sighting.AT_END, end), run))
                        .filter(ended -> ended.size() < steps || ended.isRight(run.right()))
                        .isPresent();
                if (!isKept && run.hasRightAnswer()) {
                    return false;
                }
                confirmed += isKept ? 1 : -1;
            }
        }
        return confirmed >= 2
                || (confirmed >= 0 && !hasRightAnswers && tracks.closers().isEmpty());
    }

    /** A proposal at the phases that it fits best, if it has followed them for too long to be chance, and was never wrong in a right step. */
    private Optional<LayerTracks.Witness> witness(Track proposal, Layer layer, ToIntFunction<WatchedRun> firstWrong) {
        int fewest = offsets()
                .map(offset -> errors(proposal.at(offset), examples))
                .min()
                .orElseThrow();
        List<Track> fitting = offsets()
                .filter(offset -> examples.stream()
                        .anyMatch(run -> run.right().everChanges(Math.floorMod(offset - 1, phases), layer)))
                .mapToObj(proposal::at)
                .filter(track -> errors(track, examples) <= fewest && isProven(track))
                .toList();
        if (fitting.isEmpty()) {
            return Optional.empty();
        }
        // Phases that leave the cells alone may still differ in the attributes.
        List<Track> whole =
                fitting.stream().map(track -> withAttributes(track, layer)).toList();
        Comparator<Track> better = Comparator.comparingInt((Track track) -> track.layer() instanceof Pieces pieces
                        ? -pieces.attributes().size()
                        : 0)
                .thenComparingInt(track -> errors(track, examples));
        Track first = Collections.min(whole, better);
        boolean isConsistent = examples.stream()
                .allMatch(run -> run.agreement(first) == run.hitsWithin(first)
                        || firstWrong.applyAsInt(run)
                                <= Math.floorDiv(first.moment(run.agreement(first), run.right()) - 1, phases) + 1);
        return Optional.of(new LayerTracks.Witness(whole.stream()
                        .filter(track -> better.compare(track, first) == 0)
                        .map(track -> first.at(track.offset()))
                        .toList()))
                .filter(any -> isConsistent);
    }
}
