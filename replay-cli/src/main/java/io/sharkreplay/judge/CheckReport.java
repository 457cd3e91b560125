package io.sharkreplay.judge;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.TrialResult;
import java.util.List;
import java.util.Map;

/**
 * The result of checking one solution.
 *
 * @param cases how many generated cases it was run on, not counting those for shrinking and diagnosis
 * @param savedCases how many boards from earlier runs it was run on before them
 * @param situations in how many of the generated cases each situation arose; empty if the solution failed
 * @param failures one example of each kind
 */
public record CheckReport(
        Solution solution,
        int cases,
        int savedCases,
        Map<Situation, Integer> situations,
        List<SolutionFailure> failures,
        List<Warning> warnings) {
    /**
     * Something that the author should know, though it is no failure here.
     *
     * @param code its name in JSON
     */
    public record Warning(String code, String text) {
        static Warning of(String code, Object... details) {
            return new Warning(code, Messages.get("judge.warning." + code, details));
        }
    }

    public boolean passed() {
        return failures.isEmpty();
    }

    /** The failures to show a learner. Speed is no concern while a wrong answer stands. */
    public List<SolutionFailure> pressingFailures() {
        boolean isWrong = failures.stream().anyMatch(failure -> failure.kind() == TrialResult.WRONG_ANSWER);
        return failures.stream()
                .filter(failure -> !isWrong || failure.kind() != TrialResult.TIME_LIMIT)
                .toList();
    }

    /** Whether it did different things on one board, so that a pass may hide a failure that did not come again. */
    public boolean isUnsteady() {
        return warnings.stream().anyMatch(warning -> warning.code().equals(FailureSearch.Doubt.UNSTEADY.name()));
    }
}
