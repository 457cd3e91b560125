package io.sharkreplay.game;

import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.io.IOException;

/** A run that is played one turn at a time, live or from a file. Any timeline can be recorded and compared. */
public interface Timeline {
    /** The run's header. */
    RunHeader header();

    /** The world after the last turn that was played. Always the same object. */
    WorldView world();

    /**
     * Plays the next turn; from the start, that is turn 0. The listener gets each event after the world has checked it,
     * and before the world applies it; see {@link World#listen}.
     *
     * @return false if there is no next turn
     */
    boolean advance(EventSink listener) throws IOException;

    /**
     * How the run ended.
     *
     * @throws IllegalStateException until {@link #advance} has returned false
     */
    Outcome outcome();

    /** Plays all remaining turns, with no listener. */
    Outcome finish() throws IOException;
}
