package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.reading.ReadingSearch;
import io.sharkreplay.judge.reading.Sample;
import io.sharkreplay.judge.trace.LayerState;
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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A program's variables on the small boards, and how well a track follows them. Each site is used by one thread at a time. */
final class Examples {
    /** Over all examples: the pieces that were right just after a change. A changed grid or counter counts as three. */
    private static final int FEWEST_RIGHT_CHANGES = 12;

    private static final int WEIGHT_OF_A_CHANGE = 3;

    private final Subject subject;
    private final List<ProbeLog.Site> sites;
    private final List<WatchedRun> all;
    private final List<WatchedRun> right;
    private final int phases;
    private final Map<ProbeLog.Site, ReadingSearch> searches = new ConcurrentHashMap<>();

    /** Runs that were logged at these sites, which are in the order of execution. */
    Examples(Subject subject, List<ProbeLog.Site> sites, List<WatchedRun> all) {
        this.subject = subject;
        this.sites = sites;
        this.all = all;
        right = all.stream().filter(WatchedRun::hasRightAnswer).toList();
        phases = all.get(0).right().phases();
    }

    Subject subject() {
        return subject;
    }

    List<ProbeLog.Site> sites() {
        return sites;
    }

    List<WatchedRun> all() {
        return all;
    }

    int phases() {
        return phases;
    }

    boolean hasRightAnswers() {
        return right.size() >= 2;
    }

    /** The runs with a right answer or, if there are too few, all. */
    List<WatchedRun> judged() {
        return hasRightAnswers() ? right : all;
    }

    boolean mostly(Predicate<WatchedRun> test) {
        return 4 * all.stream().filter(test).count() >= 3L * all.size();
    }

    /** Whether a site's hits exceed the steps by one constant. A site in a branch may come close to that by chance. */
    boolean keepPace(ProbeLog.Site site) {
        return judged().stream()
                        .map(run -> run.hits(site) - run.right().steps())
                        .distinct()
                        .count()
                == 1;
    }

    /** False for two loops that run one after the other, as the one that reads the input and the one that plays. */
    boolean overlap(ProbeLog.Site one, ProbeLog.Site other) {
        return all.stream().anyMatch(run -> {
            List<ProbeLog.Site> order =
                    run.log().inOrder().stream().map(ProbeLog.Hit::site).toList();
            return order.indexOf(one) < order.lastIndexOf(other) && order.indexOf(other) < order.lastIndexOf(one);
        });
    }

    /** Whether a phase, counted from 0, changes a layer in some correct run. */
    boolean writes(int phase, Layer layer) {
        return all.stream().anyMatch(run -> run.right().everChanges(phase, layer));
    }

    /** The moments that the first hit of a site may show. */
    IntStream offsets() {
        return IntStream.range(1 - phases, 2 * phases);
    }

    ReadingSearch searchAt(ProbeLog.Site site) {
        return searches.computeIfAbsent(
                site,
                first -> new ReadingSearch(
                        all.stream().map(run -> run.log().at(site)).toList(), subject.hasUniqueSizes()));
    }

    /** For each variable at a site, the reading of a layer's cells that fits best, whatever its offset. */
    List<Track> proposalsAt(ProbeLog.Site site, Layer whole) {
        Layer layer = Series.cellsOf(whole);
        Set<Reading> readings = new LinkedHashSet<>();
        IntStream.rangeClosed(0, phases == 1 ? 1 : phases + 1)
                .filter(offset ->
                        offset == 0 || all.stream().anyMatch(run -> run.right().changes(offset, layer)))
                .forEach(offset -> readings.addAll(searchAt(site)
                        .propose(layer, samples(site, offset, layer, false), samples(site, offset, layer, true))));
        if (all.stream().allMatch(run -> run.hits(site) > run.right().steps())) {
            // The head of a loop may be the only site after a step, and the start may not show the form in which pieces
            // are kept.
            List<Sample> second = all.stream()
                    .map(run -> run.sample(site, 1, run.right().afterStep(1, layer)))
                    .toList();
            readings.addAll(searchAt(site).propose(layer, second, samples(site, 0, layer, true)));
        }
        Map<Track, Integer> scores = new LinkedHashMap<>();
        for (Reading reading : readings) {
            Track track = new Track(site, reading, 0);
            if (all.stream()
                            .filter(run -> new HashSet<>(run.raw(track)).size() > 1)
                            .count()
                    > 1) {
                scores.put(
                        track,
                        offsets()
                                .map(offset -> score(track.at(offset), judged()))
                                .max()
                                .orElseThrow());
            }
        }
        Map<List<Object>, List<Track>> byVariable = scores.keySet().stream()
                .sorted(Comparator.comparingInt(track -> track.reading().complexity()))
                .collect(Collectors.groupingBy(
                        track -> List.of(
                                track.reading().variables().get(0).label(),
                                track.reading().isIncrement()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Track> proposals = new ArrayList<>();
        for (List<Track> tracks : byVariable.values()) {
            Track best = Collections.max(tracks, Comparator.comparingInt(track -> scores.getOrDefault(track, 0)));
            proposals.add(tracks.stream()
                    .takeWhile(plainer -> !plainer.equals(best))
                    .filter(plainer -> playsItsExtraPieces(plainer, best, whole))
                    .findFirst()
                    .orElse(best));
        }
        return proposals;
    }

    /**
     * Whether the pieces that one reading has beyond another's go on moving by the rules. They are then not dead entries, and to
     * leave them out would hide a fault: a fireball of mass 0 that flies on.
     */
    private boolean playsItsExtraPieces(Track wider, Track narrower, Layer whole) {
        if (!(whole instanceof Pieces) || !subject.isKeptAsDeclared()) {
            return false;
        }
        List<Boolean> played = new ArrayList<>();
        Track full = null;
        for (WatchedRun run : all) {
            int hits = Math.min(run.raw(wider).size(), run.raw(narrower).size());
            for (int hit = 0; hit + 1 < hits; hit++) {
                if (!run.raw(narrower)
                        .get(hit)
                        .rowsNotIn(run.raw(wider).get(hit))
                        .isEmpty()) {
                    return false;
                }
                if (run.raw(wider).get(hit).size() > run.raw(narrower).get(hit).size()) {
                    full = full == null ? withAttributes(wider.at(nearestOffset(narrower)), whole) : full;
                    played.add(isPlayedOn(full, hit, run));
                }
            }
        }
        return !played.isEmpty() && !played.contains(false);
    }

    private int nearestOffset(Track track) {
        return offsets()
                .filter(offset -> offset >= 0)
                .boxed()
                .max(Comparator.comparingInt(offset -> score(track.at(offset), judged())))
                .orElseThrow();
    }

    /** Whether the next hit has all the pieces that the rules make of this one. */
    private boolean isPlayedOn(Track track, int hit, WatchedRun run) {
        List<LayerState> states = run.raw(track);
        return hit + 1 < states.size()
                && subject.playOn(
                                run.right(),
                                track.moment(hit, run.right()),
                                List.of(states.get(hit)),
                                track.moment(hit + 1, run.right()))
                        .filter(due -> due.rowsNotIn(states.get(hit + 1)).isEmpty())
                        .isPresent();
    }

    /** The first or the last hit of each run. */
    private List<Sample> samples(ProbeLog.Site site, int offset, Layer layer, boolean isLast) {
        List<Sample> samples = new ArrayList<>();
        for (WatchedRun run : all) {
            int hits = Math.min(run.hits(site), Math.floorDiv(run.right().lastMoment() - offset, phases) + 1);
            int hit = isLast ? hits - 1 : 0;
            if (hits > 0) {
                samples.add(run.sample(site, hit, run.right().at(offset + hit * phases, layer)));
            }
        }
        return samples;
    }

    /** A track of a layer's cells, with those attributes of the whole layer that the variables show. */
    Track withAttributes(Track cells, Layer whole) {
        List<List<Sample>> runs = all.stream()
                .map(run -> IntStream.range(0, run.agreement(cells))
                        .mapToObj(hit ->
                                run.sample(cells.site(), hit, run.right().at(cells.moment(hit, run.right()), whole)))
                        .toList())
                .toList();
        return new Track(
                cells.site(), searchAt(cells.site()).withAttributes(cells.reading(), whole, runs), cells.offset());
    }

    /** Over some runs, the hits before the first wrong one. */
    static int score(Track track, List<WatchedRun> runs) {
        return runs.stream().mapToInt(run -> run.agreement(track)).sum();
    }

    /** Whether a track has followed the correct runs for too long to be chance. */
    boolean prove(Track track) {
        int weight = 0;
        for (WatchedRun run : all) {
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
}
