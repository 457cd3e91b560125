package io.sharkreplay.judge;

import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.search.Trial;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the cases in which each situation arose. */
public final class Coverage {
    private final Examiner examiner;
    private final Map<Situation, Integer> counts = new LinkedHashMap<>();

    public Coverage(Examiner examiner) {
        this.examiner = examiner;
        examiner.situations().forEach(situation -> counts.put(situation, 0));
    }

    void add(List<Trial> trials) {
        addBoards(trials.stream().map(Trial::scenario).toList());
    }

    public void addBoards(List<Scenario> boards) {
        boards.parallelStream()
                .map(examiner::situationsIn)
                .toList()
                .forEach(situations -> situations.forEach(situation -> counts.merge(situation, 1, Integer::sum)));
    }

    /** Every situation, also those that never arose, in the examiner's order. */
    public Map<Situation, Integer> counts() {
        return Collections.unmodifiableMap(counts);
    }
}
