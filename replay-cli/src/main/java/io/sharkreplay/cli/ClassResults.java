package io.sharkreplay.cli;

import io.sharkreplay.internal.judge.Report;
import io.sharkreplay.internal.judge.run.Solution;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What became of each solution in one call of {@code check}, in the order given. */
final class ClassResults {
    private final List<Report> reports = new ArrayList<>();
    private final Map<Solution, String> unchecked = new LinkedHashMap<>();

    void add(Report report) {
        reports.add(report);
    }

    void addUnchecked(Solution solution, String reason) {
        unchecked.put(solution, reason);
    }

    List<Report> reports() {
        return reports;
    }

    /** Those that could not be tried, with the reason. */
    Map<Solution, String> unchecked() {
        return unchecked;
    }
}
