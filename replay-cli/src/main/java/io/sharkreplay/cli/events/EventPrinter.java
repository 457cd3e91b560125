package io.sharkreplay.cli.events;

import io.sharkreplay.world.TurnEvents;
import java.io.Flushable;
import java.io.IOException;

/** Prints events in one form. It may hold some back until it is flushed. */
public interface EventPrinter extends Flushable {
    /** Prints the event at this position among those of a turn. {@link Phases} gives its phase. */
    void print(TurnEvents events, int index, int phase) throws IOException;
}
