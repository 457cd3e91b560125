package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sites that share the steps between them, as in a program that has a loop of its own for each direction. In a log they become
 * one site, which is the first of them.
 */
record SiteUnion(List<ProbeLog.Site> members) {
    private static final int MOST_BLOCKS = 5;
    private static final int MOST_CANDIDATES = 24;

    /**
     * Finds blocks of code whose runs add up to the steps of every log, and unites their first sites, and also their last.
     *
     * @param steps for each log, how many steps the program took
     */
    static List<SiteUnion> find(List<ProbeLog> logs, List<Integer> steps) {
        ProbeLog longest = logs.get(steps.indexOf(Collections.max(steps)));
        List<List<ProbeLog.Site>> blocks = new ArrayList<>();
        for (ProbeLog.Site site :
                longest.inOrder().stream().map(ProbeLog.Hit::site).distinct().toList()) {
            if (longest.at(site).size() > 1
                    && IntStream.range(0, logs.size())
                            .allMatch(i -> logs.get(i).at(site).size() < steps.get(i))) {
                blocks.stream()
                        .filter(block -> logs.stream().allMatch(log -> alternate(block.get(0), site, log)))
                        .findFirst()
                        .ifPresentOrElse(block -> block.add(site), () -> blocks.add(new ArrayList<>(List.of(site))));
            }
        }
        blocks.sort(Comparator.comparingInt(block -> -longest.at(block.get(0)).size()));
        List<List<ProbeLog.Site>> candidates = blocks.subList(0, Math.min(blocks.size(), MOST_CANDIDATES));
        return IntStream.rangeClosed(2, MOST_BLOCKS)
                .boxed()
                .flatMap(count -> subsets(candidates, count)
                        .filter(chosen -> addUp(chosen, logs, steps))
                        .limit(1))
                .limit(2)
                .flatMap(chosen -> Stream.of(
                        new SiteUnion(chosen.stream().map(block -> block.get(0)).toList()),
                        new SiteUnion(chosen.stream()
                                .map(block -> block.get(block.size() - 1))
                                .toList())))
                .collect(ArrayList::new, SiteUnion::addIfDisjoint, ArrayList::addAll);
    }

    private static void addIfDisjoint(List<SiteUnion> unions, SiteUnion union) {
        if (unions.stream().allMatch(other -> Collections.disjoint(other.members, union.members))) {
            unions.add(union);
        }
    }

    /** Whether each hit of one site is followed by one of the other, as in straight code. */
    private static boolean alternate(ProbeLog.Site one, ProbeLog.Site other, ProbeLog log) {
        List<ProbeLog.Site> hits = log.inOrder().stream()
                .map(ProbeLog.Hit::site)
                .filter(site -> site.equals(one) || site.equals(other))
                .toList();
        return hits.size() % 2 == 0
                && IntStream.range(0, hits.size()).allMatch(i -> hits.get(i).equals(i % 2 == 0 ? one : other));
    }

    private static <T> Stream<List<T>> subsets(List<T> items, int size) {
        return size == 0
                ? Stream.of(List.of())
                : IntStream.range(0, items.size())
                        .boxed()
                        .flatMap(first -> subsets(items.subList(first + 1, items.size()), size - 1)
                                .map(rest -> Stream.concat(Stream.of(items.get(first)), rest.stream())
                                        .toList()));
    }

    /** A loop may begin one step more than it plays. */
    private static boolean addUp(List<List<ProbeLog.Site>> blocks, List<ProbeLog> logs, List<Integer> steps) {
        return IntStream.rangeClosed(0, 1)
                .anyMatch(extra -> IntStream.range(0, logs.size())
                        .allMatch(i -> blocks.stream()
                                        .mapToInt(block ->
                                                logs.get(i).at(block.get(0)).size())
                                        .sum()
                                == steps.get(i) + extra));
    }

    ProbeLog.Site site() {
        return members.get(0);
    }

    /** A log in which each union is one site. Every hit keeps its place in the order of execution. */
    static ProbeLog united(ProbeLog log, List<SiteUnion> unions) {
        Map<ProbeLog.Site, ProbeLog.Site> standsFor = new HashMap<>();
        unions.forEach(union -> union.members.forEach(member -> standsFor.put(member, union.site())));
        List<ProbeLog.Hit> inOrder = log.inOrder().stream()
                .map(hit -> new ProbeLog.Hit(standsFor.getOrDefault(hit.site(), hit.site()), hit.variables()))
                .toList();
        Map<ProbeLog.Site, List<Value>> hits = inOrder.stream()
                .collect(Collectors.groupingBy(
                        ProbeLog.Hit::site, Collectors.mapping(ProbeLog.Hit::variables, Collectors.toList())));
        return new ProbeLog(log.run(), inOrder, hits, log.end(), log.stoppedAt(), log.finalScopes());
    }
}
