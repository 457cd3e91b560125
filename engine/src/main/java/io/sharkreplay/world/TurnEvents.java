package io.sharkreplay.world;

import io.sharkreplay.proto.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Collects the events of one turn without allocating, to compare them or to give them out as protobuf messages. */
public final class TurnEvents extends EventCollector {
    // An event is three ints: subject << 9 | facing << 5 | type, and its two other fields. An event of a declared
    // layer is its type, and where its values start and end in layerValues.
    private static final int WIDTH = 3;
    private static final int SUBJECT_SHIFT = 9;
    private static final int FACING_SHIFT = 5;
    private static final int FACING_MASK = 15;
    private static final int TYPE_MASK = 31;

    private static final int FACING_SLOT = 3;

    private final int boardSize;
    private int[] data = new int[16 * WIDTH];
    private int length;
    private int[] layerValues = {};
    private int layerLength;
    private int turn;

    /** An empty collection for a board with this many columns. */
    public TurnEvents(int boardSize) {
        this.boardSize = boardSize;
    }

    /** These messages as the events of one turn, on a board with this many columns. */
    public static TurnEvents of(List<Event> messages, int columns) {
        TurnEvents events = new TurnEvents(columns);
        for (Event message : messages) {
            EventType type = EventType.of(message);
            int[] values = EventMessages.values(message, columns);
            events.turn = message.getTurn();
            if (type.isLayered()) {
                events.add(type, values, values.length);
                continue;
            }
            int[] slots = new int[FACING_SLOT + 1];
            for (int position = 0; position < values.length; position++) {
                slots[slot(type, position)] = values[position];
            }
            events.add(type, slots[0], slots[1], slots[2], slots[FACING_SLOT]);
        }
        return events;
    }

    /** The turn of its events. */
    public int turn() {
        return turn;
    }

    /** How many columns the board has whose cells its events name. */
    public int columns() {
        return boardSize;
    }

    /** Forgets all events. Those that follow belong to {@code turn}. */
    public void reset(int turn) {
        this.turn = turn;
        length = 0;
        layerLength = 0;
    }

    /** The number of events. */
    public int size() {
        return length / WIDTH;
    }

    /** The type of the event at this position. */
    public EventType type(int index) {
        return EventType.ofCode(data[offset(index)] & TYPE_MASK);
    }

    /** The shark that the event at this position is about, or 0 if it is about none. */
    public int shark(int index) {
        return type(index).fields().get(0) == EventField.SHARK ? data[offset(index)] >> SUBJECT_SHIFT : 0;
    }

    /** A field of the event at this position, by its place among its type's {@link EventType#fields() fields}. */
    public int value(int index, int position) {
        int at = offset(index);
        EventType type = type(index);
        if (type.isLayered()) {
            return layerValues[
                    data[at + 1] + Objects.checkIndex(position, type.fields().size())];
        }
        int slot = slot(type, position);
        if (slot == 0) {
            return data[at] >> SUBJECT_SHIFT;
        }
        return slot == FACING_SLOT ? (data[at] >> FACING_SHIFT) & FACING_MASK : data[at + slot];
    }

    /** The attributes of the piece that the event at this position puts on the board; empty for any other event. */
    public int[] attributes(int index) {
        int at = offset(index);
        return type(index) == EventType.PIECE_PUT
                ? Arrays.copyOfRange(
                        layerValues, data[at + 1] + EventType.PIECE_PUT.fields().size(), data[at + 2])
                : new int[0];
    }

    /** The cell where the event at this position happens or, for a move, ends; {@link WorldView#NO_CELL} if it has none. */
    public int cell(int index) {
        List<EventField> fields = type(index).fields();
        int position = Math.max(fields.indexOf(EventField.TO), fields.indexOf(EventField.AT));
        return position < 0 ? WorldView.NO_CELL : value(index, position);
    }

    /** Whether this cell is the {@code from}, {@code to} or {@code at} of the event at this position. */
    public boolean touches(int index, int cell) {
        int from = type(index).fields().indexOf(EventField.FROM);
        return cell(index) == cell || (from >= 0 && value(index, from) == cell);
    }

    /** The event at this position, as a new message. */
    public Event get(int index) {
        return EventMessages.message(this, index);
    }

    /** All events in their order, as new messages. */
    public List<Event> toList() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    /** Gives the event at this position to a sink. */
    public void send(int index, EventSink sink) {
        int at = offset(index);
        if (type(index).isLayered()) {
            type(index).send(sink, layerValues, data[at + 1], data[at + 2]);
            return;
        }
        type(index)
                .send(
                        sink,
                        data[at] >> SUBJECT_SHIFT,
                        data[at + 1],
                        data[at + 2],
                        (data[at] >> FACING_SHIFT) & FACING_MASK);
    }

    /** Whether any event is of one of these types. */
    public boolean hasAny(Set<EventType> types) {
        for (int index = 0; index < size(); index++) {
            if (types.contains(type(index))) {
                return true;
            }
        }
        return false;
    }

    /** Whether both hold the same events in the same order. */
    public boolean sameSequenceAs(TurnEvents other) {
        return Arrays.equals(data, 0, length, other.data, 0, other.length)
                && Arrays.equals(layerValues, 0, layerLength, other.layerValues, 0, other.layerLength);
    }

    /** The positions, ascending, of the events of these types that {@code other} lacks. Order does not count. */
    public List<Integer> missingFrom(TurnEvents other, Set<EventType> types) {
        List<Integer> theirs = other.sorted(types);
        List<Integer> missing = new ArrayList<>();
        int next = 0;
        for (int index : sorted(types)) {
            while (next < theirs.size() && compare(index, other, theirs.get(next)) > 0) {
                next++;
            }
            if (next < theirs.size() && compare(index, other, theirs.get(next)) == 0) {
                next++;
            } else {
                missing.add(index);
            }
        }
        missing.sort(null);
        return missing;
    }

    private List<Integer> sorted(Set<EventType> types) {
        List<Integer> positions = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            if (types.contains(type(index))) {
                positions.add(index);
            }
        }
        positions.sort((left, right) -> compare(left, this, right));
        return positions;
    }

    private int compare(int index, TurnEvents other, int otherIndex) {
        int mine = index * WIDTH;
        int theirs = otherIndex * WIDTH;
        if (data[mine] == other.data[theirs] && type(index).isLayered()) {
            return Arrays.compare(
                    layerValues,
                    data[mine + 1],
                    data[mine + 2],
                    other.layerValues,
                    other.data[theirs + 1],
                    other.data[theirs + 2]);
        }
        return Arrays.compare(data, mine, mine + WIDTH, other.data, theirs, theirs + WIDTH);
    }

    private int offset(int index) {
        return Objects.checkIndex(index, size()) * WIDTH;
    }

    /** Which of the four numbers of {@link #add} holds a field. */
    private static int slot(EventType type, int position) {
        List<EventField> fields = type.fields();
        boolean hasSubject = fields.get(0) == EventField.SHARK || fields.get(0) == EventField.FISH;
        return fields.get(position) == EventField.FACING ? FACING_SLOT : position + (hasSubject ? 0 : 1);
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        if (length == data.length) {
            data = Arrays.copyOf(data, (size() + size() / 2) * WIDTH);
        }
        data[length] = subject << SUBJECT_SHIFT | facing << FACING_SHIFT | type.code();
        data[length + 1] = first;
        data[length + 2] = second;
        length += WIDTH;
    }

    @Override
    protected void add(EventType type, int[] values, int count) {
        if (layerLength + count > layerValues.length) {
            layerValues = Arrays.copyOf(layerValues, layerLength + layerLength / 2 + count + 64);
        }
        System.arraycopy(values, 0, layerValues, layerLength, count);
        add(type, 0, layerLength, layerLength + count, 0);
        layerLength += count;
    }
}
