package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.Shrinker;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Compares by the answers alone, since watching a program costs far more than running it. */
record AnswerPairing(Contender a, Contender b) implements Pairing {
    /** A takes a page and then B does, so what A has done when time runs out is lost. */
    @Override
    public int pageSize() {
        return 50;
    }

    @Override
    public List<BoardResult> play(List<TestCase> boards, Predicate<BoardResult> enough, Deadline deadline)
            throws IOException {
        List<SideResult> ofA = a.attempt(boards, deadline);
        // A hang that A has just been waited for must not be lost to the deadline.
        boolean hung = ofA.stream().anyMatch(SideResult::hangs);
        List<SideResult> ofB = b.attempt(boards.subList(0, ofA.size()), hung ? Deadline.NEVER : deadline);
        return IntStream.range(0, ofB.size())
                .mapToObj(i -> BoardResult.ofAnswers(boards.get(i), ofA.get(i), ofB.get(i)))
                .toList();
    }

    @Override
    public BoardResult confirm(BoardResult result) throws IOException {
        TestCase board = result.testCase();
        return BoardResult.ofAnswers(board, a.confirm(board), b.confirm(board));
    }

    @Override
    public Shrinker.Effort effort() {
        return Shrinker.Effort.ON_PROGRAM;
    }
}
