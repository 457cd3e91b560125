package io.sharkreplay.judge;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.watch.Observation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One way in which a solution fails.
 *
 * @param got the line that it printed as its answer or, if it crashed or did not compile, the error message
 * @param exitCode of a crash
 * @param example absent only if it did not compile
 * @param cause present only where the evidence leaves no other
 * @param wrongRun what the program did, turn by turn, where that is known and differs from the correct run
 * @param observation what was seen of the program on the example; absent if it was not watched
 * @param recordedTurn present if its wrong turn was seen in its variables
 */
public record SolutionFailure(
        TrialResult kind,
        String got,
        OptionalInt exitCode,
        Optional<Example> example,
        Optional<Diagnosis> cause,
        Optional<WrongRun> wrongRun,
        Optional<Observation> observation,
        Optional<RecordedTurn> recordedTurn) {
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
     * @param isOwn whether it was observed; if not, it is the run of the cause's solver
     * @param rules the rules that its first wrong turn may break: one where the observations exclude the others
     * @param phaseLine the program's line at which the wrong phase was seen
     * @param phaseFunction the program's function that plays that phase
     * @param rightReplay in a search of many lines of play: the same line by the rules, which it is compared with
     */
    public record WrongRun(
            Path replay,
            int firstTurn,
            boolean isOwn,
            List<BrokenRule> rules,
            OptionalInt phaseLine,
            Optional<String> phaseFunction,
            Optional<Path> rightReplay) {}

    static SolutionFailure ofCompilation(CompileException error) {
        return new SolutionFailure(
                TrialResult.COMPILE_ERROR,
                String.valueOf(error.getMessage()),
                OptionalInt.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    SolutionFailure watched(Observation seen, Optional<WrongRun> run, Optional<RecordedTurn> turn) {
        Optional<Example> compared = example.map(saved -> new Example(
                saved.testCase(),
                saved.input(),
                run.flatMap(WrongRun::rightReplay).orElse(saved.referenceReplay())));
        return new SolutionFailure(kind, got, exitCode, compared, cause, run, Optional.of(seen), turn);
    }

    public Optional<String> causeName() {
        return cause.map(diagnosis -> diagnosis.mistake().name());
    }

    public OptionalInt firstTurn() {
        return wrongRun.stream().mapToInt(WrongRun::firstTurn).findFirst();
    }

    public List<BrokenRule> rules() {
        return wrongRun.map(WrongRun::rules).orElse(List.of());
    }

    /** The broken rule, if only one is possible. */
    public Optional<BrokenRule> rule() {
        return rules().size() == 1 ? Optional.of(rules().get(0)) : Optional.empty();
    }

    /** The program's own steps on the example. */
    public Optional<Trace> trace() {
        return observation.flatMap(Observation::trace);
    }

    /** The last turn that a program was seen to finish before it crashed. One that had to be stopped may have got further. */
    public OptionalInt turnReached() {
        return trace().filter(seen -> !kind.isAnswer()).stream()
                .mapToInt(Trace::lastTurn)
                .findFirst();
    }

    /** The line at which it crashed, or was when it was stopped. */
    public OptionalInt line() {
        return observation.map(Observation::stoppedAt).orElse(OptionalInt.empty());
    }

    /** The number that the program gives to the first row and column. */
    public int base() {
        return trace().map(seen -> seen.observed().base()).orElse(0);
    }
}
