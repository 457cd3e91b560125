package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the sites that are hit once a step, give or take a constant. */
final class StepSites {
    private static final int FEWEST_EXTRA_HITS = -1;
    private static final int MOST_EXTRA_HITS = 2;
    private static final int MOST_SITES = 40;

    private StepSites() {}

    /**
     * Those that fit best. If they are too many, they are spread evenly over the program.
     *
     * @param steps for each log, how many steps the program took
     * @param mostHits the logs have no more hits of any site
     */
    static List<ProbeLog.Site> choose(List<ProbeLog> logs, List<Integer> steps, int mostHits) {
        Map<Boolean, List<Integer>> areWhole = IntStream.range(0, logs.size())
                .boxed()
                .collect(Collectors.partitioningBy(i -> steps.get(i) + MOST_EXTRA_HITS < mostHits));
        List<Integer> whole = areWhole.getOrDefault(true, List.of());
        return whole.size() < 2
                ? chooseInEndlessRuns(
                        areWhole.getOrDefault(false, List.of()).stream()
                                .map(logs::get)
                                .toList(),
                        mostHits)
                : choose(
                        whole.stream().map(logs::get).toList(),
                        whole.stream().map(steps::get).toList());
    }

    private static List<ProbeLog.Site> choose(List<ProbeLog> logs, List<Integer> steps) {
        List<ProbeLog.Site> all = logs.stream()
                .flatMap(log -> log.hits().keySet().stream())
                .distinct()
                .toList();
        ToIntFunction<ProbeLog.Site> fitting = site -> (int) IntStream.range(0, logs.size())
                .map(i -> logs.get(i).at(site).size() - steps.get(i))
                .filter(extra -> extra >= FEWEST_EXTRA_HITS && extra <= MOST_EXTRA_HITS)
                .count();
        boolean stepsVary = new HashSet<>(steps).size() > 1;
        List<ProbeLog.Site> varying = all.stream()
                .filter(site -> !stepsVary
                        || logs.stream()
                                        .map(log -> log.at(site).size())
                                        .distinct()
                                        .count()
                                > 1)
                .toList();
        int most = varying.stream().mapToInt(fitting).max().orElse(0);
        List<ProbeLog.Site> sites = varying.stream()
                .filter(site -> fitting.applyAsInt(site) >= Math.max(most, 1))
                .toList();
        List<ProbeLog.Site> nearly = varying.stream()
                .filter(site -> most > 1 && fitting.applyAsInt(site) == most - 1)
                .toList();
        return Stream.concat(spread(sites, MOST_SITES), spread(nearly, Math.max(MOST_SITES / 2 - sites.size(), 0)))
                .toList();
    }

    private static Stream<ProbeLog.Site> spread(List<ProbeLog.Site> sites, int most) {
        return sites.size() <= most
                ? sites.stream()
                : IntStream.range(0, most).mapToObj(i -> sites.get((sites.size() - 1) * i / Math.max(most - 1, 1)));
    }

    /**
     * For runs that go on and on, so that all sites in their loop have had all the hits that are logged. Those that are hit only
     * once a step get there last.
     */
    private static List<ProbeLog.Site> chooseInEndlessRuns(List<ProbeLog> logs, int mostHits) {
        List<ProbeLog.Site> sites = new ArrayList<>(logs.get(0).hits().keySet());
        sites.removeIf(site -> logs.stream().anyMatch(log -> log.at(site).size() < mostHits));
        return sites.subList(Math.max(sites.size() - MOST_SITES, 0), sites.size());
    }

    /** The sites in the order of their first hits in a log. */
    static List<ProbeLog.Site> inOrder(List<ProbeLog.Site> sites, ProbeLog log) {
        return Stream.concat(log.inOrder().stream().map(ProbeLog.Hit::site).filter(sites::contains), sites.stream())
                .distinct()
                .toList();
    }
}
