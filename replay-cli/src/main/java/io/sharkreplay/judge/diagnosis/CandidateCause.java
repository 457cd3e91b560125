package io.sharkreplay.judge.diagnosis;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A known mistake, as a prediction of what a program does on any board. Thread-safe. */
public final class CandidateCause {
    private final CaseGenerator generator;
    private final Solver solver;
    private final Map<Scenario, Optional<Answer>> predictions = new ConcurrentHashMap<>();

    CandidateCause(CaseGenerator generator, Solver solver) {
        this.generator = generator;
        this.solver = solver;
    }

    public Solver solver() {
        return solver;
    }

    /** Whether this mistake makes a program fail on that board in this way. */
    public boolean failsWith(TrialResult kind, TestCase testCase) {
        return kind.brokeALimit()
                ? hangsOn(testCase)
                : kind == TrialResult.WRONG_ANSWER && !hangsOn(testCase) && errsOn(testCase);
    }

    /** Empty if the run would never end. */
    Optional<Answer> answerTo(TestCase testCase) {
        Optional<Answer> answer = predictions.get(testCase.scenario());
        if (answer == null) {
            answer = generator.simulate(solver, testCase.scenario()).finish().wholeAnswer();
            predictions.put(testCase.scenario(), answer);
        }
        return answer;
    }

    boolean hangsOn(TestCase testCase) {
        return answerTo(testCase).isEmpty();
    }

    boolean errsOn(TestCase testCase) {
        return !answerTo(testCase).equals(Optional.of(testCase.answer()));
    }

    boolean predicts(Trial trial) {
        Optional<Answer> answer = answerTo(trial.testCase());
        return answer.isEmpty() ? trial.result().brokeALimit() : trial.answer().equals(answer);
    }
}
