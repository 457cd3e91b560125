package io.sharkreplay.internal.judge.diagnosis;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.judge.search.CaseBook;
import io.sharkreplay.internal.judge.search.Exercise;
import io.sharkreplay.internal.judge.search.Trial;
import io.sharkreplay.internal.judge.search.Verdict;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/** A known mistake, as a prediction of what a program does on any board. Thread-safe. */
public final class Suspect {
    private final CaseBook book;
    private final Solver solver;
    private final Map<Scenario, OptionalLong> predictions = new ConcurrentHashMap<>();

    Suspect(CaseBook book, Solver solver) {
        this.book = book;
        this.solver = solver;
    }

    public Solver solver() {
        return solver;
    }

    /** Whether this mistake makes a program fail on that board in this way. */
    public boolean failsWith(Verdict kind, Exercise exercise) {
        return kind.isRunaway()
                ? hangsOn(exercise)
                : kind == Verdict.WRONG_ANSWER && !hangsOn(exercise) && errsOn(exercise);
    }

    /** Empty if the run would never end. */
    OptionalLong answerTo(Exercise exercise) {
        OptionalLong answer = predictions.get(exercise.scenario());
        if (answer == null) {
            answer = book.simulate(solver, exercise.scenario()).finish().answer();
            predictions.put(exercise.scenario(), answer);
        }
        return answer;
    }

    boolean hangsOn(Exercise exercise) {
        return answerTo(exercise).isEmpty();
    }

    boolean errsOn(Exercise exercise) {
        return !answerTo(exercise).equals(OptionalLong.of(exercise.expected()));
    }

    boolean predicts(Trial trial) {
        OptionalLong answer = answerTo(trial.exercise());
        return answer.isEmpty()
                ? trial.verdict().isRunaway()
                : trial.verdict().isAnswer() && trial.got().equals(Long.toString(answer.getAsLong()));
    }
}
