package io.sharkreplay.cli.events;

import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;

/** Tells in which phase each event of a turn happens. */
public final class Phases {
    /** Stands for the phase of an event that is in none: in turn 0, or in a game without phases. */
    public static final int NONE = -1;

    private Phases() {}

    /** The phase of the event at this position, given that of the event before it. */
    public static int next(TurnEvents events, int index, int previous) {
        return events.type(index) == EventType.PHASE_BEGAN ? events.value(index, 0) : previous;
    }

    /** For each event, the position of its phase in the schema. */
    public static int[] of(TurnEvents events) {
        int[] phases = new int[events.size()];
        for (int i = 0; i < phases.length; i++) {
            phases[i] = next(events, i, i == 0 ? NONE : phases[i - 1]);
        }
        return phases;
    }
}
