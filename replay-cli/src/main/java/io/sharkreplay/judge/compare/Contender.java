package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.compare.Counterexample.Account;
import io.sharkreplay.judge.search.Deadline;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An {@link Entrant} that is ready to run. Not thread-safe. */
interface Contender extends Closeable {
    /** Writes a run to its replay, and gives the file. */
    interface ReplayWriter {
        Path write(Timeline run) throws IOException;
    }

    /** Its results on the boards in order, up to and including the first hang. */
    List<SideResult> attempt(List<TestCase> boards, Deadline deadline) throws IOException;

    /** Its result with nothing running beside it: the only kind that is reported. */
    SideResult confirm(TestCase board) throws IOException;

    /** As {@link #confirm}, and saves its run as far as that can be seen. */
    Account examine(TestCase board, ReplayWriter replay) throws IOException;
}
