package io.sharkreplay.cli.check;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.TrialResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What became of each solution in one call of {@code check}, in the order given.
 *
 * @param unchecked those that could not be tried, with the reason
 */
public record ClassResults(List<CheckReport> reports, Map<Solution, String> unchecked) {
    /** Results that are yet to be filled in. */
    public ClassResults() {
        this(new ArrayList<>(), new LinkedHashMap<>());
    }

    List<CheckReport> passed() {
        return reports.stream().filter(CheckReport::passed).toList();
    }

    String summary(CheckSetup setup) {
        return Messages.get(
                "check.summary",
                passed().size(),
                reports.size() + unchecked.size(),
                setup.plan().seed());
    }

    /** The failures under their rule or else their cause, the largest group first: that is the one to go over with the class. */
    List<Map.Entry<String, List<FailureWords>>> groups(CheckSetup setup) {
        Map<String, List<FailureWords>> groups = new TreeMap<>();
        for (CheckReport report : reports) {
            for (SolutionFailure failure : report.pressingFailures()) {
                FailureWords words = new FailureWords(failure, report.solution(), setup);
                boolean lacksCause = failure.kind() == TrialResult.WRONG_ANSWER && !setup.hint();
                String heading = failure.rule()
                        .map(BrokenRule::text)
                        .or(words::causeTitle)
                        .orElse(lacksCause ? Messages.get("check.unknownGroup", words.kind()) : words.kind());
                groups.computeIfAbsent(heading, key -> new ArrayList<>()).add(words);
            }
        }
        return groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .toList();
    }
}
