package io.sharkreplay.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A failure is laid to whoever caused it: the listener, the solver or the file. */
class BlameTest {
    private static final String SAMPLE = "adult/six-sharks";

    @TempDir
    Path folder;

    private final RuntimeException own = new IllegalArgumentException("the listener's own");
    private final EventSink failing = new EventSink() {
        @Override
        public void smellLaid(int shark, int at, int turns) {
            throw own;
        }
    };

    @Test
    void aListenersExceptionComesOutOfASimulationAndACursorUnchanged() throws IOException {
        try (Replay replay = Replay.open(Runs.record(Runs.reference(SAMPLE), folder.resolve("run")))) {
            for (Timeline run : List.of(Runs.reference(SAMPLE), replay.cursor())) {
                assertThatThrownBy(() -> run.advance(failing)).isSameAs(own);
                assertThatIllegalStateException()
                        .as("half a turn has been played")
                        .isThrownBy(run::finish);
            }
        }
    }

    @Test
    void aSolverThatSwallowsAListenersExceptionFails() {
        Simulation run = forgiving(sink -> sink.smellLaid(1, 0, 1));

        assertThatExceptionOfType(SolverException.class)
                .isThrownBy(() -> run.advance(failing))
                .withMessageContaining("an event was lost");
    }

    @Test
    void anEventThatTheWorldRejectedIsNotInTheFile() throws IOException {
        Path file = Runs.record(forgiving(sink -> sink.moved(1, 0, -7, Direction.UP)), folder.resolve("run"));

        try (Replay replay = Replay.open(file)) {
            assertThat(replay.eventsAt(0)).map(EventType::of).containsExactly(EventType.GREW);
            assertThat(new Verifier(replay).verifyFile().failures()).isEmpty();
        }
    }

    /** A run whose solver ignores the failure of one event, and then emits another. */
    private static Simulation forgiving(Consumer<EventSink> event) {
        Consumer<EventSink> turn = sink -> {
            assertThatIllegalArgumentException().isThrownBy(() -> event.accept(sink));
            sink.grew(1, 3, 0);
        };
        return Runs.scripted(Samples.scenario(SAMPLE), List.of(turn), Outcome.NO_END);
    }
}
