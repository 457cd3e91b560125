package io.sharkreplay.cli.check;

import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.program.Solution;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What became of each solution in one call of {@code check}, in the order given. */
public final class ClassResults {
    private final List<CheckReport> reports = new ArrayList<>();
    private final Map<Solution, String> unchecked = new LinkedHashMap<>();

    public void add(CheckReport report) {
        reports.add(report);
    }

    public void addUnchecked(Solution solution, String reason) {
        unchecked.put(solution, reason);
    }

    public List<CheckReport> reports() {
        return reports;
    }

    /** Those that could not be tried, with the reason. */
    public Map<Solution, String> unchecked() {
        return unchecked;
    }
}
