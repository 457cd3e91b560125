package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the sites that are hit once a step, give or take a constant. */
final class StepSites {
    private static final int MOST_EXTRA_HITS = 2;
    private static final int FIRST_OF_A_GROUP = 4;
    private static final int MOST_AT_ONCE = 16;

    private StepSites() {}

    /**
     * A few sites that are spread over the loop, and then a second choice.
     *
     * @param steps for each log, how many steps the program took
     */
    static List<List<ProbeLog.Site>> choose(List<ProbeLog> logs, List<Integer> steps) {
        List<ProbeLog.Site> all = logs.stream()
                .flatMap(log -> log.hits().keySet().stream())
                .distinct()
                .toList();
        ToIntFunction<ProbeLog.Site> fitting = site -> (int) IntStream.range(0, logs.size())
                .map(i -> logs.get(i).at(site).size() - steps.get(i))
                .filter(extra -> extra >= 0 && extra <= MOST_EXTRA_HITS)
                .count();
        int most = all.stream().mapToInt(fitting).max().orElse(0);
        List<ProbeLog.Site> sites = all.stream()
                .filter(site -> most > 0 && fitting.applyAsInt(site) >= Math.max(most - 1, 1))
                .sorted(Comparator.comparingInt(site -> -fitting.applyAsInt(site)))
                .toList();

        // Sites of one function with the same counts differ only in how far the step has got.
        Map<List<Object>, List<ProbeLog.Site>> groups = sites.stream()
                .collect(Collectors.groupingBy(
                        site -> List.of(
                                site.scope(),
                                logs.stream().map(log -> log.at(site).size()).toList()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<ProbeLog.Site> first = groups.values().stream()
                .flatMap(group -> IntStream.range(0, FIRST_OF_A_GROUP)
                        .mapToObj(i -> group.get((group.size() - 1) * i / (FIRST_OF_A_GROUP - 1))))
                .distinct()
                .limit(MOST_AT_ONCE)
                .toList();
        List<ProbeLog.Site> second = sites.stream()
                .filter(site -> !first.contains(site))
                .limit(2 * MOST_AT_ONCE)
                .toList();
        return Stream.of(first, second).filter(choice -> !choice.isEmpty()).toList();
    }

    /**
     * For runs that go on to the turn limit, so that all sites in its loop have had all the hits that are logged.
     * Those that are hit only once a step get there last.
     */
    static List<List<ProbeLog.Site>> chooseInEndlessRuns(List<ProbeLog> logs, int mostHits) {
        List<ProbeLog.Site> sites = new ArrayList<>(logs.get(0).hits().keySet());
        sites.removeIf(site -> logs.stream().anyMatch(log -> log.at(site).size() < mostHits));
        return sites.isEmpty()
                ? List.of()
                : List.of(sites.subList(Math.max(sites.size() - 2 * MOST_AT_ONCE, 0), sites.size()));
    }
}
