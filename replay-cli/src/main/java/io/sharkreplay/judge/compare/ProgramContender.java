package io.sharkreplay.judge.compare;

import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.RunFault.FaultKind;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.search.Confirmation;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.FailureSearch;
import io.sharkreplay.judge.search.RunnerPool;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.trace.Trace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;

/** A user's program, run as {@code check} runs it. */
final class ProgramContender implements Contender {
    private final String side;
    private final CaseGenerator generator;
    private final Solution solution;
    private final Workspace workspace;
    private final Program program;
    private final ComparePlan plan;
    private final RunnerPool pool;
    private final FailureSearch search;
    private Optional<String> note = Optional.empty();

    private ProgramContender(
            String side, CaseGenerator generator, Solution solution, ComparePlan plan, Workspace workspace)
            throws IOException, CompileException {
        this.side = side;
        this.generator = generator;
        this.solution = solution;
        this.plan = plan;
        this.workspace = workspace;
        program = Program.build(solution, workspace);
        pool = new RunnerPool(generator.game(), program, plan.timeLimit(), new AtomicInteger());
        search = new FailureSearch(pool);
    }

    /** A program that does not compile is bad input, since there is no board to show for it. */
    static ProgramContender build(String side, CaseGenerator generator, Solution solution, ComparePlan plan)
            throws IOException {
        Workspace workspace = new Workspace();
        try {
            return new ProgramContender(side, generator, solution, plan, workspace);
        } catch (CompileException e) {
            workspace.close();
            throw new IOException(
                    Messages.get("compare.compileError", solution.name(), String.valueOf(e.getMessage())), e);
        } catch (IOException | RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    @Override
    public List<SideResult> attempt(List<TestCase> boards, Deadline deadline) throws IOException {
        return search
                .attemptEvery(boards, board -> true, trial -> trial.result().brokeALimit(), deadline)
                .stream()
                .map(trial -> attemptOf(trial, trial.symptom()))
                .toList();
    }

    @Override
    public SideResult confirm(TestCase board) throws IOException {
        Confirmation alone = search.confirm(board);
        return attemptOf(
                alone.trial(),
                Messages.get("compare.fault.exitCode", alone.run().exitCode()) + "\n"
                        + alone.run().errorExcerpt());
    }

    @Override
    public Optional<Timeline> run(TestCase board, SideResult attempt) throws IOException {
        Optional<Trace> trace = observe(board);
        note = Optional.of(trace.map(Trace::assumptions).orElse(Messages.get("compare.unseen")));
        return trace.map(seen -> seen.play(generator.game().turnLimit(), generator.reference()));
    }

    @Override
    public Optional<String> note() {
        return note;
    }

    @Override
    public void close() {
        pool.close();
        workspace.close();
    }

    private Optional<Trace> observe(TestCase board) throws IOException {
        ProgramRun run = search.confirm(board).run();
        try {
            return run.hasTrace()
                    ? Optional.of(Trace.read(generator.game(), board.scenario(), solution, run, plan.settings()))
                    : Optional.empty();
        } catch (InputException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private SideResult attemptOf(Trial trial, String crash) {
        long waited =
                plan.timeLimit().multipliedBy(RunnerPool.CONFIRMATION_FACTOR).toMillis();
        return switch (trial.result()) {
            case CRASH -> fault(FaultKind.CRASH, crash);
            case TIME_LIMIT -> fault(FaultKind.TIME_LIMIT, Messages.get("compare.fault.timedOut", waited));
            case OUTPUT_LIMIT ->
                fault(FaultKind.OUTPUT_LIMIT, Messages.get("compare.fault.flooded", ProgramRun.MAX_OUTPUT_BYTES >> 20));
            // A trial has a symptom here only if its last line is no number.
            default ->
                trial.symptom().isEmpty()
                        ? SideResult.of(OptionalLong.of(Long.parseLong(trial.got())))
                        : fault(FaultKind.NO_ANSWER, Messages.get("compare.fault.noAnswer", trial.got()));
        };
    }

    private SideResult fault(FaultKind kind, String text) {
        return SideResult.of(new RunFault(side, kind, OptionalInt.empty(), text));
    }
}
