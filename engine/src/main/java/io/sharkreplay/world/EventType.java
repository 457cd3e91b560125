package io.sharkreplay.world;

import static io.sharkreplay.world.EventField.AT;
import static io.sharkreplay.world.EventField.BY;
import static io.sharkreplay.world.EventField.COL;
import static io.sharkreplay.world.EventField.EATEN;
import static io.sharkreplay.world.EventField.FACING;
import static io.sharkreplay.world.EventField.FISH;
import static io.sharkreplay.world.EventField.FISH_SIZE;
import static io.sharkreplay.world.EventField.FROM;
import static io.sharkreplay.world.EventField.POINTS;
import static io.sharkreplay.world.EventField.SHARK;
import static io.sharkreplay.world.EventField.SIZE;
import static io.sharkreplay.world.EventField.TO;
import static io.sharkreplay.world.EventField.TURNS;

import io.sharkreplay.proto.Event;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The types of event, and their fields. {@link EventSink} says what each means. Printers, pages and the replay file work
 * from this table. A later version may add types at its end.
 */
public enum EventType {
    MOVED(1, "Moved", SHARK, FROM, TO, FACING),
    ATE(2, "Ate", SHARK, AT, FISH_SIZE),
    GREW(3, "Grew", SHARK, SIZE, EATEN),
    EVICTED(4, "Evicted", SHARK, BY, AT),
    SMELL_DECAYED(5, "SmellDecayed", SHARK, AT),
    SMELL_LAID(6, "SmellLaid", SHARK, AT, TURNS),
    TURNED(7, "Turned", SHARK, FACING),
    CAUGHT(8, "Caught", SHARK, AT),
    SHARK_EATEN(9, "SharkEaten", SHARK, BY, AT),
    VANISHED(10, "Vanished", SHARK),
    FISH_MOVED(11, "FishMoved", FISH, FROM, TO, FACING),
    FISH_DISPLACED(12, "FishDisplaced", FISH, FROM, TO),
    FISH_EATEN(13, "FishEaten", SHARK, FISH, AT),
    ANGLER_MOVED(14, "AnglerMoved", COL),
    SCORED(15, "Scored", POINTS);

    private static final EventType[] ALL = values();

    private final int code;
    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    private final List<EventField> fields;

    EventType(int code, String label, EventField... fields) {
        this.code = code;
        this.label = label;
        this.fields = List.of(fields);
    }

    /** The type of this event. */
    public static EventType of(Event event) {
        if (event.getTypeCase() == Event.TypeCase.TYPE_NOT_SET) {
            throw new IllegalArgumentException("an event without a type");
        }
        return ofCode(event.getTypeCase().getNumber() - 1);
    }

    /** The type with this {@link #code()}. */
    public static EventType ofCode(int code) {
        if (code < 1 || code > ALL.length) {
            throw WorldErrors.because("world.noEventType", code);
        }
        return ALL[code - 1];
    }

    /** The six types that a game has unless it declares others, and that format version 1 can hold. */
    public static Set<EventType> standard() {
        return EnumSet.range(MOVED, SMELL_LAID);
    }

    /** Its number in replay files. Its field in the message {@code Event} has the next one. */
    public int code() {
        return code;
    }

    /** The name of its protobuf message, which is also its name in JSON. */
    public String label() {
        return label;
    }

    /** Its fields, in the order of its protobuf message. */
    public List<EventField> fields() {
        return fields;
    }

    /** Gives an event of this type to a sink, from the numbers that an {@link EventCollector} makes of it. */
    public void send(EventSink sink, int subject, int first, int second, int facing) {
        switch (this) {
            case MOVED -> sink.moved(subject, first, second, Direction.ofCode(facing));
            case ATE -> sink.ate(subject, first, second);
            case GREW -> sink.grew(subject, first, second);
            case EVICTED -> sink.evicted(subject, first, second);
            case SMELL_DECAYED -> sink.smellDecayed(subject, first);
            case SMELL_LAID -> sink.smellLaid(subject, first, second);
            case TURNED -> sink.turned(subject, Heading.ofCode(facing));
            case CAUGHT -> sink.caught(subject, first);
            case SHARK_EATEN -> sink.sharkEaten(subject, first, second);
            case VANISHED -> sink.vanished(subject);
            case FISH_MOVED -> sink.fishMoved(subject, first, second, Heading.ofCode(facing));
            case FISH_DISPLACED -> sink.fishDisplaced(subject, first, second);
            case FISH_EATEN -> sink.fishEaten(subject, first, second);
            case ANGLER_MOVED -> sink.anglerMoved(first);
            case SCORED -> sink.scored(first);
        }
    }
}
