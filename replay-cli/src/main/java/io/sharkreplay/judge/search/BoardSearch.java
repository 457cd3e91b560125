package io.sharkreplay.judge.search;

import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Goes through the boards of a plan a page at a time, so that a long search needs no more memory than a short one. */
public final class BoardSearch {
    private final List<TestCase> boards;
    private final Examinee examinee;
    private final Coverage coverage;
    private int next;

    /** What is tried on the boards: one program against the right answers, or two contenders against each other. */
    public interface Examinee {
        /** How many boards are worth handing over at once. */
        int pageSize();

        /** Runs boards from the start of the page, and returns those that it got through. */
        List<TestCase> run(List<TestCase> page, Deadline deadline) throws IOException;

        /** Whether a counterexample has been found. Coverage is reported only without one. */
        boolean hasCounterexample();
    }

    public BoardSearch(CaseGenerator generator, SearchPlan plan, Examinee examinee, Coverage coverage) {
        boards = plan.generatesBoards()
                ? generator.first(plan.cases())
                : plan.givenBoards().parallelStream().map(generator::solve).toList();
        this.examinee = examinee;
        this.coverage = coverage;
    }

    /**
     * Goes on until {@code count} boards have been run in all, the deadline passes, or {@code isDone} holds after a page. The
     * first board is run whatever the deadline, so that every verdict rests on at least one.
     */
    public void runUpTo(int count, Deadline deadline, BooleanSupplier isDone) throws IOException {
        int end = Math.min(count, boards.size());
        if (next == 0) {
            run(1, Deadline.NEVER);
        }
        while (next < end && !deadline.hasPassed() && !isDone.getAsBoolean()) {
            run(Math.min(examinee.pageSize() - next % examinee.pageSize(), end - next), deadline);
        }
    }

    private void run(int count, Deadline deadline) throws IOException {
        List<TestCase> done = examinee.run(boards.subList(next, next + count), deadline);
        next += done.size();
        if (!examinee.hasCounterexample()) {
            coverage.add(done);
        }
    }
}
