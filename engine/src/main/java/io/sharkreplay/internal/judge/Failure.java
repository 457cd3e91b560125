package io.sharkreplay.internal.judge;

import io.sharkreplay.internal.judge.diagnosis.Diagnosis;
import io.sharkreplay.internal.judge.run.CompileException;
import io.sharkreplay.internal.judge.search.Exercise;
import io.sharkreplay.internal.judge.search.Verdict;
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
public record Failure(
        Verdict kind,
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
    public record Example(Exercise exercise, Path input, Path referenceReplay) {}

    /**
     * A saved run that differs from the correct one.
     *
     * @param traceAssumptions how the program's trace was read; empty if the run is that of the cause's solver
     */
    public record WrongRun(Path replay, int firstTurn, Optional<String> traceAssumptions) {}

    static Failure ofCompilation(CompileException error) {
        return new Failure(
                Verdict.COMPILE_ERROR,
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
