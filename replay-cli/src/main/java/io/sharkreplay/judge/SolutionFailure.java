package io.sharkreplay.judge;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.search.TrialResult;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One way in which a solution fails.
 *
 * @param got the line that it printed as its answer or, if it crashed or did not compile, the error message
 * @param exitCode of a crash
 * @param example absent only if it did not compile
 * @param cause present only where the evidence leaves no other
 * @param wrongRun what the program did, turn by turn, where a trace or the cause tells
 */
public record SolutionFailure(
        TrialResult kind,
        String got,
        OptionalInt exitCode,
        Optional<Example> example,
        Optional<Diagnosis> cause,
        Optional<WrongRun> wrongRun) {
    /**
     * A saved board.
     *
     * @param input its file, beside which the right answer lies as {@code .out}
     * @param referenceReplay a correct run of it
     */
    public record Example(TestCase testCase, Path input, Path referenceReplay) {}

    /**
     * A saved run that differs from the correct one.
     *
     * @param traceAssumptions how the program's trace was read; empty if the run is that of the cause's solver
     */
    public record WrongRun(Path replay, int firstTurn, Optional<String> traceAssumptions) {}

    static SolutionFailure ofCompilation(CompileException error) {
        return new SolutionFailure(
                TrialResult.COMPILE_ERROR,
                String.valueOf(error.getMessage()),
                OptionalInt.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public Optional<String> causeName() {
        return cause.map(diagnosis -> diagnosis.mistake().name());
    }

    public OptionalInt firstTurn() {
        return wrongRun.stream().mapToInt(WrongRun::firstTurn).findFirst();
    }
}
