package io.sharkreplay.internal.judge.search;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.judge.run.Run;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is kept of a run once its output has been judged.
 *
 * @param got the line that was taken for the answer
 * @param symptom tells apart failures of one kind: which exception, or whether the answer was a number at all
 */
public record Trial(
        Exercise exercise,
        Verdict verdict,
        String got,
        String symptom,
        boolean hasExtraOutput,
        boolean hasTrace,
        Duration time) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b[A-Z]\\w*(Error|Exception)\\b");

    static Trial skipped(Exercise exercise) {
        return new Trial(exercise, Verdict.SKIPPED, "", "", false, false, Duration.ZERO);
    }

    static Trial of(Exercise exercise, Run run) {
        String got = run.answerLine();
        Verdict verdict = switch (run.end()) {
            case TIMED_OUT -> Verdict.TIME_LIMIT;
            case FLOODED -> Verdict.OUTPUT_LIMIT;
            case EXITED -> {
                if (!run.succeeded()) {
                    yield Verdict.CRASH;
                }
                yield got.equals(Long.toString(exercise.expected())) ? Verdict.CORRECT : Verdict.WRONG_ANSWER;
            }
        };
        return new Trial(
                exercise,
                verdict,
                verdict.isRunaway() ? "" : got,
                symptom(verdict, run),
                verdict.isAnswer() && run.hasExtraOutput(),
                run.hasTrace(),
                run.time());
    }

    private static String symptom(Verdict verdict, Run run) {
        if (verdict == Verdict.CRASH) {
            Matcher exception = EXCEPTION.matcher(run.errorExcerpt());
            return exception.find() ? exception.group() : "exit " + run.exitCode();
        }
        return verdict == Verdict.WRONG_ANSWER && run.answer().isEmpty() ? "no number" : "";
    }

    public Scenario scenario() {
        return exercise.scenario();
    }

    /** Which limit a runaway breaks first depends on how long it is given, so the two count as one here. */
    public boolean failsLike(Trial other) {
        return verdict.isRunaway()
                ? other.verdict.isRunaway()
                : verdict == other.verdict && symptom.equals(other.symptom);
    }
}
