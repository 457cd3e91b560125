package io.sharkreplay.judge.search;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.run.ProgramRun;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is kept of a run once its output has been judged.
 *
 * @param got the output that was taken for the answer, on one line
 * @param answer its numbers, if it has the form of an answer
 * @param symptom tells apart failures of one kind: which exception, or whether the answer was a number at all
 * @param time the processor time that it used
 */
public record Trial(
        TestCase testCase,
        TrialResult result,
        String got,
        Optional<Answer> answer,
        String symptom,
        boolean hasExtraOutput,
        boolean hasTrace,
        Duration time) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b[A-Z]\\w*(Error|Exception)\\b");

    static Trial skipped(TestCase testCase) {
        return new Trial(testCase, TrialResult.SKIPPED, "", Optional.empty(), "", false, false, Duration.ZERO);
    }

    public static Trial of(TestCase testCase, ProgramRun run) {
        int length = testCase.answer().numbers().size();
        Optional<Answer> answer = run.answer(length);
        TrialResult result = switch (run.end()) {
            case TIMED_OUT -> TrialResult.TIME_LIMIT;
            case FLOODED -> TrialResult.OUTPUT_LIMIT;
            case EXITED -> {
                if (!run.succeeded()) {
                    yield TrialResult.CRASH;
                }
                yield answer.equals(Optional.of(testCase.answer())) ? TrialResult.CORRECT : TrialResult.WRONG_ANSWER;
            }
        };
        return new Trial(
                testCase,
                result,
                result.brokeALimit() ? "" : run.answerLine(length),
                answer,
                symptom(result, run, answer),
                result.isAnswer() && run.hasExtraOutput(length),
                run.hasTrace(),
                run.cpuTime());
    }

    private static String symptom(TrialResult result, ProgramRun run, Optional<Answer> answer) {
        if (result == TrialResult.CRASH) {
            Matcher exception = EXCEPTION.matcher(run.errorExcerpt());
            return exception.find() ? exception.group() : "exit " + run.exitCode();
        }
        return result == TrialResult.WRONG_ANSWER && answer.isEmpty() ? "no number" : "";
    }

    /** How many of these were not skipped. */
    public static int countRun(List<Trial> trials) {
        return (int) trials.stream()
                .filter(trial -> trial.result() != TrialResult.SKIPPED)
                .count();
    }

    public Scenario scenario() {
        return testCase.scenario();
    }

    /** Whether both runs came to the same end, with the same last line. */
    public boolean endsLike(Trial other) {
        return result == other.result && got.equals(other.got);
    }

    /** Which limit an endless loop breaks first depends on how long it is given, so the two count as one here. */
    public boolean failsLike(Trial other) {
        return result.brokeALimit()
                ? other.result.brokeALimit()
                : result == other.result && symptom.equals(other.symptom);
    }
}
