package io.sharkreplay.internal.exam;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.Set;

/** A trace that has been checked and understood. Immutable, so it can be played any number of times. */
public interface TracedTurns {
    /** What the trace shows. Any other event that it emits is only there to make the board readable. */
    Set<Aspect> observed();

    /** How the trace was read, a phrase for each setting that applies to it. */
    List<String> assumptions();

    /** Whether it builds on events of turn 0 that it does not show, so that a solver has to supply them. */
    default boolean needsOpening() {
        return false;
    }

    int lastTurn();

    /** Emits what happened in the world's turn, which has just begun. */
    void emit(WorldView world, EventSink sink);
}
