package io.sharkreplay.judge.compare;

import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.Deadline;
import io.sharkreplay.judge.search.Shrinker;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** A way to compare two contenders, board by board. */
interface Pairing extends Closeable {
    /** How many boards are worth handing over at once. */
    int pageSize();

    /** The results in order. They end at a hang or at the deadline, and may end early once one is enough. */
    List<BoardResult> play(List<TestCase> boards, Predicate<BoardResult> enough, Deadline deadline) throws IOException;

    /** What is to be believed of a result that {@link #play} gave. */
    BoardResult confirm(BoardResult result) throws IOException;

    /** How many boards shrinking can afford, where none has to be waited for. */
    Shrinker.Effort effort();

    @Override
    default void close() {}
}
