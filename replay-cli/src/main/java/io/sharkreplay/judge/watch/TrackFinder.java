package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Answer;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Learns from the examples where a program keeps a layer from step to step. A false turn is worse than none, so a track must have
 * followed the correct runs for too long to be chance, or else hold every starting board and lead to the program's own answers.
 */
final class TrackFinder {
    private static final int MOST_TRACKS = 4;

    private final Examples examples;
    private final Layer layer;
    private final int phases;

    /** A track of the ends of steps, and on how many judged examples it loses the cells or ends early, and differs at all. */
    private record Rated(Track track, boolean isProven, boolean isAnchored, long lost, long wrong) {}

    TrackFinder(Examples examples, Layer layer) {
        this.examples = examples;
        this.layer = layer;
        phases = examples.phases();
    }

    /** Empty if no track can be believed. {@code main} is empty for the main layer itself. */
    Optional<LayerTracks> find(Optional<LayerTracks> main) {
        List<Track> proposals = examples.sites().parallelStream()
                .filter(site -> main.stream()
                        .allMatch(other ->
                                examples.overlap(site, other.best().get(0).site())))
                .flatMap(site -> examples.proposalsAt(site, layer).stream())
                .toList();
        List<Rated> rated = proposals.stream()
                .flatMap(proposal -> Stream.of(proposal.at(0), proposal.at(phases))
                        .filter(track -> showsEndsOfSteps(track) && isBelievable(track))
                        .limit(1))
                .map(this::rate)
                .toList();
        List<Rated> ranked = rated.stream().sorted(rank()).toList();
        Predicate<Rated> isCoherent = rating -> main.isPresent() || isCoherent(tracksOf(List.of(rating), rated));
        return ranked.stream().filter(isCoherent).findFirst().map(first -> {
            // One variable is read where a step begins, or else where it ends last.
            Set<Reading> readings = new HashSet<>();
            List<Rated> best = ranked.stream()
                    .filter(rating -> rank().compare(rating, first) == 0)
                    .sorted(Comparator.comparingInt(
                                    (Rated rating) -> rating.track().reading().complexity())
                            .thenComparing(rating -> main.stream()
                                    .noneMatch(beside -> beside.best()
                                            .get(0)
                                            .site()
                                            .equals(rating.track().site())))
                            .thenComparingInt(rating ->
                                    examples.sites().indexOf(rating.track().site()) * (rating.isAnchored() ? 1 : -1)))
                    .filter(rating -> !readings.contains(rating.track().reading())
                            && isCoherent.test(rating)
                            && readings.add(rating.track().reading()))
                    .limit(MOST_TRACKS)
                    .toList();
            LayerTracks tracks = tracksOf(best, rated);
            return tracks.with(new WitnessFinder(examples, layer, tracks, main).find(proposals));
        });
    }

    /**
     * False if it fits a moment within a step better. A mistake may do that by chance, so a track that holds the starting boards is
     * given up only for a moment that fits nearly every right answer.
     */
    private boolean showsEndsOfSteps(Track track) {
        Function<List<WatchedRun>, Stream<Track>> better = runs -> {
            int own = Examples.score(track, runs);
            return examples.offsets().mapToObj(track::at).filter(other -> Examples.score(other, runs) > own);
        };
        return isAnchored(track)
                ? !examples.hasRightAnswers()
                        || better.apply(examples.judged()).allMatch(other -> wrongExamples(other) > 1)
                : Stream.of(examples.judged(), examples.all())
                        .flatMap(better)
                        .findAny()
                        .isEmpty();
    }

    /** Small numbers are often right by chance for a step or two, so a counter must also be mostly right, or be the answer. */
    private boolean isBelievable(Track track) {
        boolean needsProof = layer instanceof Grid && !examples.subject().isKeptAsDeclared();
        return (examples.prove(track) || (isAnchored(track) && !needsProof))
                && (!(layer instanceof Counter)
                        || 2 * wrongExamples(track) <= examples.judged().size()
                        || isPrinted(track));
    }

    /**
     * Whether it holds every starting board, and so carries the state from step to step. Many numbers start at 0, so a counter
     * must also have been right at length, or be the answer that the program prints.
     */
    private boolean isAnchored(Track track) {
        boolean startsRight = track.offset() == 0
                && examples.all().stream().allMatch(run -> run.hits(track.site()) == 0 || run.agreement(track) > 0);
        return startsRight && (!(layer instanceof Counter) || examples.prove(track) || isPrinted(track));
    }

    private boolean isPrinted(Track counter) {
        return examples.mostly(run -> {
            List<LayerState> seen = run.raw(counter);
            return run.right()
                            .answer()
                            .equals(Optional.of(Answer.of(run.right()
                                    .at(run.right().lastMoment(), layer)
                                    .get(0))))
                    && Stream.concat(seen.stream().skip(Math.max(seen.size() - 1, 0)), run.atEnd(counter).stream())
                            .anyMatch(last -> run.firstNumber().equals(OptionalLong.of(last.get(0))));
        });
    }

    private Rated rate(Track cells) {
        Track whole = examples.withAttributes(cells, layer);
        long wrongCells = wrongExamples(cells);
        boolean keepsAttributes =
                examples.subject().isKeptAsDeclared() || !isSuspect(wrongExamples(whole) - wrongCells);
        Track track = keepsAttributes ? whole : cells;
        long lost = examples.judged().stream()
                .filter(run -> run.agreement(cells)
                        < Math.max(run.hitsWithin(cells), run.right().steps() - 1 + cells.delay()))
                .count();
        return new Rated(track, examples.prove(cells), isAnchored(cells), lost, wrongExamples(track));
    }

    private long wrongExamples(Track track) {
        return examples.judged().stream()
                .filter(run -> run.agreement(track) < run.hitsWithin(track))
                .count();
    }

    private boolean isCoherent(LayerTracks tracks) {
        return examples.mostly(run -> {
            Series series = tracks.follow(tracks.best().get(0), run);
            Series played = series.upTo(examples.subject().stepsPlayed(List.of(series.states()), run));
            return (played.isRight(run.right()) && played.size() >= run.right().steps() - 1)
                    || run.isCutOff(series.track().site())
                    || examples.subject().isCoherent(played.states(), run);
        });
    }

    private boolean isSuspect(long wrong) {
        return examples.hasRightAnswers() && 2 * wrong > examples.judged().size();
    }

    /** A variable that carries the state into the next step comes before one that only leads to it. */
    private Comparator<Rated> rank() {
        return Comparator.comparing((Rated rating) -> rating.track().reading().isIncrement())
                .thenComparing(rating -> !examples.keepPace(rating.track().site()))
                .thenComparing(rating -> isSuspect(rating.lost()))
                .thenComparing(rating -> !rating.isAnchored())
                .thenComparingLong(Rated::lost)
                .thenComparingInt(rating -> -rating.track().attributeCount())
                .thenComparingLong(Rated::wrong)
                .thenComparingInt(
                        rating -> examples.hasRightAnswers() ? 0 : -Examples.score(rating.track(), examples.all()));
    }

    private LayerTracks tracksOf(List<Rated> best, List<Rated> rated) {
        List<Track> tracks = best.stream().map(Rated::track).toList();
        List<Track> closers = tracks.stream()
                .filter(track -> track.offset() == 0 && mayMissLastStep(track))
                .flatMap(track -> closer(track, rated).stream())
                .distinct()
                .toList();
        List<Track> copies = rated.stream()
                .filter(rating -> layer instanceof Pieces && rating.isAnchored() && !best.contains(rating))
                .map(Rated::track)
                .filter(track -> track.site().equals(tracks.get(0).site()) || track.hasVariableOf(tracks.get(0)))
                .toList();
        Rated first = best.get(0);
        LayerTracks.Trust trust = first.isProven() && first.wrong() == 0
                ? LayerTracks.Trust.RELIABLE
                : examples.hasRightAnswers()
                                && 3 * first.wrong() > 2L * examples.judged().size()
                        ? LayerTracks.Trust.SUSPECT
                        : LayerTracks.Trust.DOUBTFUL;
        LayerTracks untrusting = new LayerTracks(tracks, closers, copies, Set.of(), trust, List.of());
        Set<Track> trustedAtEnd = tracks.stream()
                .filter(track -> holdsStateAtEnd(track, untrusting))
                .collect(Collectors.toSet());
        return new LayerTracks(tracks, closers, copies, trustedAtEnd, trust, List.of());
    }

    /** Otherwise any further step that another variable shows is only the search for a next one. */
    private boolean mayMissLastStep(Track track) {
        return !examples.hasRightAnswers()
                || examples.judged().stream()
                        .anyMatch(run ->
                                Series.of(track, run).size() < run.right().steps());
    }

    /** The last site of the loop at which the same variables, or else others, show at once what a track shows at its next hit. */
    private Optional<Track> closer(Track track, List<Rated> rated) {
        Deque<Track> candidates = new ArrayDeque<>();
        rated.stream()
                .map(Rated::track)
                .filter(other -> other.offset() == phases && other.layer().equals(track.layer()))
                .forEach(candidates::push);
        examples.sites().forEach(site -> candidates.push(new Track(site, track.reading(), phases)));
        return candidates.stream()
                .filter(other -> examples.all().stream().allMatch(run -> {
                    Series own = Series.of(track, run);
                    Series closing = Series.of(other, run);
                    return closing.size() >= own.size()
                            && closing.upTo(run.right().steps()).isLike(own);
                }))
                .filter(other -> examples.mostly(run ->
                        Series.of(other, run).size() > Series.of(track, run).size()))
                .findFirst();
    }

    /** Not where a program wipes its grid as it works out the answer. */
    private boolean holdsStateAtEnd(Track track, LayerTracks tracks) {
        int confirmed = 0;
        for (WatchedRun run : examples.all()) {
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
                if (!isKept && run.hasRightAnswer() && seen.size() == steps) {
                    return false;
                }
                confirmed += isKept ? 1 : -2;
            }
        }
        return confirmed >= 2
                || (confirmed >= 0
                        && !examples.hasRightAnswers()
                        && tracks.closers().isEmpty());
    }
}
