package io.sharkreplay.world;

import io.sharkreplay.proto.Event;

/** The six types of event, in the order in which the reference solvers emit them within a turn. */
public enum EventType {
    MOVED("Moved"),
    ATE("Ate"),
    GREW("Grew"),
    EVICTED("Evicted"),
    SMELL_DECAYED("SmellDecayed"),
    SMELL_LAID("SmellLaid");

    private final String label;

    EventType(String label) {
        this.label = label;
    }

    /** The type of this event. */
    public static EventType of(Event event) {
        return switch (event.getTypeCase()) {
            case MOVED -> MOVED;
            case ATE -> ATE;
            case GREW -> GREW;
            case EVICTED -> EVICTED;
            case SMELL_DECAYED -> SMELL_DECAYED;
            case SMELL_LAID -> SMELL_LAID;
            case TYPE_NOT_SET -> throw new IllegalArgumentException("an event without a type");
        };
    }

    /** The name of its protobuf message, which is also its name in JSON. */
    public String label() {
        return label;
    }
}
