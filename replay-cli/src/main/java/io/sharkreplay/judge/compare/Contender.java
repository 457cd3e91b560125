package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.search.Deadline;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** An {@link Entrant} that is ready to run. Not thread-safe. */
interface Contender extends Closeable {
    /** Its attempts at the boards in order, up to and including the first hang. */
    List<SideResult> attempt(List<TestCase> boards, Deadline deadline) throws IOException;

    /** An attempt with nothing beside it: the only kind that is reported. */
    SideResult confirm(TestCase board) throws IOException;

    /** The run behind a confirmed attempt, as far as it can be seen. */
    Optional<Timeline> run(TestCase board, SideResult attempt) throws IOException;

    /** What the user should know about how that run was obtained, or why there is none. */
    default Optional<String> note() {
        return Optional.empty();
    }
}
