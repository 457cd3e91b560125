package io.sharkreplay.judge.search;

import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.internal.exam.TestCase;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the boards on which each situation arises. */
public final class Coverage {
    private final Examiner examiner;
    private final int mostBoards;
    private final int largestSize;
    private final Map<Situation, Integer> counts = new LinkedHashMap<>();
    private int surveyed;

    /** Counts on at most so many boards, of at most this size. */
    public Coverage(Examiner examiner, int mostBoards, int largestSize) {
        this.examiner = examiner;
        this.mostBoards = mostBoards;
        this.largestSize = largestSize;
        examiner.situations().forEach(situation -> counts.put(situation, 0));
    }

    void add(List<TestCase> boards) {
        List<TestCase> sample = boards.stream()
                .filter(board -> board.size() <= largestSize)
                .limit(mostBoards - surveyed)
                .toList();
        surveyed += sample.size();
        sample.parallelStream()
                .map(board -> examiner.situationsIn(board.scenario()))
                .toList()
                .forEach(situations -> situations.forEach(situation -> counts.merge(situation, 1, Integer::sum)));
    }

    /** On how many boards the counts were taken. */
    public int surveyed() {
        return surveyed;
    }

    /** Every situation, also those that never arose, in the examiner's order. Empty if no board was surveyed. */
    public Map<Situation, Integer> counts() {
        return surveyed == 0 ? Map.of() : Collections.unmodifiableMap(counts);
    }
}
