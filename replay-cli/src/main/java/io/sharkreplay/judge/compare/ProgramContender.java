package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.Counterexample.Account;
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
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;

/** A user's program, run as {@code check} runs it. */
final class ProgramContender implements Contender {

    private final String side;
    private final CaseGenerator generator;
    private final Solution solution;
    private final Workspace workspace;
    private final Program program;
    private final SearchPlan plan;
    private final RunnerPool pool;
    private final FailureSearch search;

    private ProgramContender(
            String side, CaseGenerator generator, Solution solution, SearchPlan plan, Workspace workspace)
            throws IOException, CompileException {
        this.side = side;
        this.generator = generator;
        this.solution = solution;
        this.plan = plan;
        this.workspace = workspace;
        program = Program.build(solution, workspace, ProgramObserver.canWatch(generator.game()));
        pool = new RunnerPool(generator.game(), program, plan.timeLimit(), new AtomicInteger());
        search = new FailureSearch(pool);
    }

    /** A program that does not compile is bad input, since there is no board to show for it. */
    static ProgramContender build(String side, CaseGenerator generator, Solution solution, SearchPlan plan)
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
                .map(trial -> resultOf(trial, trial.symptom()))
                .toList();
    }

    @Override
    public SideResult confirm(TestCase board) throws IOException {
        return resultOf(search.confirm(board));
    }

    @Override
    public Account examine(TestCase board, ReplayWriter replay) throws IOException {
        Confirmation alone = search.confirm(board);
        List<String> notes = new ArrayList<>();
        Observation seen = new ProgramObserver(generator, program, solution, plan.settings())
                .observe(board.scenario(), alone.run(), plan.timeLimit(), notes::add);
        seen.obstacle().ifPresent(obstacle -> notes.add(Messages.get("compare.unseen", obstacle)));
        seen.evidence().ifPresent(evidence -> notes.add(evidence.text()));
        seen.trace().ifPresent(trace -> notes.addAll(trace.notes()));
        Trace trace = seen.trace().orElse(null);
        Path file = trace == null ? null : replay.write(trace.play(generator.turnLimit(), generator.reference()));
        return new Account(side, resultOf(alone), Optional.ofNullable(file), notes);
    }

    @Override
    public void close() {
        pool.close();
        workspace.close();
    }

    private SideResult resultOf(Confirmation alone) {
        ProgramRun run = alone.run();
        return resultOf(
                alone.trial(), Messages.get("compare.fault.exitCode", run.exitCode()) + "\n" + run.errorExcerpt());
    }

    private SideResult resultOf(Trial trial, String crash) {
        long waited = RunnerPool.confirmationLimit(plan.timeLimit()).toMillis();
        return switch (trial.result()) {
            case CRASH -> fault(FaultKind.CRASH, crash);
            case TIME_LIMIT -> fault(FaultKind.TIME_LIMIT, Messages.get("compare.fault.timedOut", waited));
            case OUTPUT_LIMIT ->
                fault(FaultKind.OUTPUT_LIMIT, Messages.get("compare.fault.flooded", ProgramRun.MAX_OUTPUT_BYTES >> 20));
            default ->
                trial.answer().isPresent()
                        ? SideResult.of(trial.answer())
                        : fault(FaultKind.NO_ANSWER, Messages.get("compare.fault.noAnswer", trial.got()));
        };
    }

    private SideResult fault(FaultKind kind, String text) {
        return SideResult.of(new RunFault(side, kind, OptionalInt.empty(), text));
    }
}
