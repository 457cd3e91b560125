package io.sharkreplay.internal.events;

import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import org.jspecify.annotations.Nullable;

/** Joins a listener to a world. The same listener comes every turn, so the joined sink is made only once. */
public final class ListenerCache {
    private final World world;
    private @Nullable EventSink listener;
    private EventSink joined;

    public ListenerCache(World world) {
        this.world = world;
        joined = world;
    }

    /** A sink that gives each event to the listener, and then to the world. */
    @SuppressWarnings("ReferenceEquality") // An equal listener would still be another one.
    public EventSink beforeWorld(EventSink next) {
        if (next != listener) {
            listener = next;
            joined = next.andThen(world);
        }
        return joined;
    }
}
