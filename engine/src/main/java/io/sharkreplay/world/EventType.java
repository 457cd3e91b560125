package io.sharkreplay.world;

import static io.sharkreplay.world.EventField.AT;
import static io.sharkreplay.world.EventField.ATTRIBUTE;
import static io.sharkreplay.world.EventField.BEFORE;
import static io.sharkreplay.world.EventField.BY;
import static io.sharkreplay.world.EventField.COL;
import static io.sharkreplay.world.EventField.EATEN;
import static io.sharkreplay.world.EventField.FACING;
import static io.sharkreplay.world.EventField.FISH;
import static io.sharkreplay.world.EventField.FISH_SIZE;
import static io.sharkreplay.world.EventField.FROM;
import static io.sharkreplay.world.EventField.LAYER;
import static io.sharkreplay.world.EventField.PHASE;
import static io.sharkreplay.world.EventField.PIECE;
import static io.sharkreplay.world.EventField.POINTS;
import static io.sharkreplay.world.EventField.SHARK;
import static io.sharkreplay.world.EventField.SIZE;
import static io.sharkreplay.world.EventField.TO;
import static io.sharkreplay.world.EventField.TURNS;
import static io.sharkreplay.world.EventField.VALUE;

import io.sharkreplay.proto.Event;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The types of event, and their fields. {@link EventSink} says what each means. Printers, pages and the replay file work
 * from this table. The types from {@link #PHASE_BEGAN} on serve every game that declares layers.
 */
public enum EventType {
    /** The event of {@link EventSink#moved}. */
    MOVED(1, "Moved", SHARK, FROM, TO, FACING),
    /** The event of {@link EventSink#ate}. */
    ATE(2, "Ate", SHARK, AT, FISH_SIZE),
    /** The event of {@link EventSink#grew}. */
    GREW(3, "Grew", SHARK, SIZE, EATEN),
    /** The event of {@link EventSink#evicted}. */
    EVICTED(4, "Evicted", SHARK, BY, AT),
    /** The event of {@link EventSink#smellDecayed}. */
    SMELL_DECAYED(5, "SmellDecayed", SHARK, AT),
    /** The event of {@link EventSink#smellLaid}. */
    SMELL_LAID(6, "SmellLaid", SHARK, AT, TURNS),
    /** The event of {@link EventSink#turned}. */
    TURNED(7, "Turned", SHARK, FACING),
    /** The event of {@link EventSink#caught}. */
    CAUGHT(8, "Caught", SHARK, AT),
    /** The event of {@link EventSink#sharkEaten}. */
    SHARK_EATEN(9, "SharkEaten", SHARK, BY, AT),
    /** The event of {@link EventSink#vanished}. */
    VANISHED(10, "Vanished", SHARK),
    /** The event of {@link EventSink#fishMoved}. */
    FISH_MOVED(11, "FishMoved", FISH, FROM, TO, FACING),
    /** The event of {@link EventSink#fishDisplaced}. */
    FISH_DISPLACED(12, "FishDisplaced", FISH, FROM, TO),
    /** The event of {@link EventSink#fishEaten}. */
    FISH_EATEN(13, "FishEaten", SHARK, FISH, AT),
    /** The event of {@link EventSink#anglerMoved}. */
    ANGLER_MOVED(14, "AnglerMoved", COL),
    /** The event of {@link EventSink#scored}. */
    SCORED(15, "Scored", POINTS),
    /** The event of {@link EventSink#phaseBegan}. */
    PHASE_BEGAN(16, "PhaseBegan", PHASE),
    /** The event of {@link EventSink#cellSet}. */
    CELL_SET(17, "CellSet", LAYER, AT, BEFORE, VALUE),
    /** The event of {@link EventSink#numberSet}. */
    NUMBER_SET(18, "NumberSet", LAYER, BEFORE, VALUE),
    /** The event of {@link EventSink#piecePut}. */
    PIECE_PUT(19, "PiecePut", LAYER, PIECE, AT),
    /** The event of {@link EventSink#pieceMoved}. */
    PIECE_MOVED(20, "PieceMoved", LAYER, PIECE, FROM, TO, FACING),
    /** The event of {@link EventSink#pieceChanged}. */
    PIECE_CHANGED(21, "PieceChanged", LAYER, PIECE, AT, ATTRIBUTE, BEFORE, VALUE),
    /** The event of {@link EventSink#pieceTaken}. */
    PIECE_TAKEN(22, "PieceTaken", LAYER, PIECE, AT);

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

    /** The types that a game with declared layers emits. */
    public static Set<EventType> layered() {
        return EnumSet.range(PHASE_BEGAN, PIECE_TAKEN);
    }

    /** Whether it is one of the {@link #layered()} types. */
    public boolean isLayered() {
        return code >= PHASE_BEGAN.code;
    }

    /** Its number in replay files. Its field number in the protobuf message {@code Event} is one higher. */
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

    /** Gives an event of this type of a shark game to a sink, from the numbers that an {@link EventCollector} makes of it. */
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
            default -> throw new IllegalArgumentException(label + " is an event of a declared layer");
        }
    }

    /** Gives an event of this {@link #layered()} type to a sink, from the values between two positions of an array. */
    public void send(EventSink sink, int[] values, int from, int to) {
        int first = values[from];
        switch (this) {
            case PHASE_BEGAN -> sink.phaseBegan(first);
            case CELL_SET -> sink.cellSet(first, values[from + 1], values[from + 2], values[from + 3]);
            case NUMBER_SET -> sink.numberSet(first, values[from + 1], values[from + 2]);
            case PIECE_PUT ->
                sink.piecePut(first, values[from + 1], values[from + 2], Arrays.copyOfRange(values, from + 3, to));
            case PIECE_MOVED ->
                sink.pieceMoved(
                        first, values[from + 1], values[from + 2], values[from + 3], Heading.ofCode(values[from + 4]));
            case PIECE_CHANGED ->
                sink.pieceChanged(
                        first,
                        values[from + 1],
                        values[from + 2],
                        values[from + 3],
                        values[from + 4],
                        values[from + 5]);
            case PIECE_TAKEN -> sink.pieceTaken(first, values[from + 1], values[from + 2]);
            default -> throw new IllegalArgumentException(label + " is an event of a shark game");
        }
    }
}
